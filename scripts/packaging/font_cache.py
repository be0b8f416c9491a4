"""Runs first in the bundle. matplotlib lists the machine's fonts once, not at every start."""

import os
import sys
from pathlib import Path


def _cache_folder():
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches"
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return Path(os.environ.get(variable) or Path.home() / ".cache")


# If it cannot be written, matplotlib falls back on a temporary folder.
os.environ["MPLCONFIGDIR"] = str(_cache_folder() / "chalkstep" / "matplotlib")
