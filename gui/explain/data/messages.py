"""One function for each kind of notice and refusal about tables and files."""

from gui.explain.data.column_notices import *  # noqa: F403
from gui.explain.data.file_notices import *  # noqa: F403
from gui.explain.data.refusals import *  # noqa: F403
