"""The formats, and writing a snapshot in the one that a file's name asks for."""

from importlib import import_module
from pathlib import Path

from algorithms.atomic import replacing
from algorithms.problems import Notice, Refusal
from algorithms.progress import stage
from gui.export.snapshot import Snapshot

# The module with the function of that name. Each is loaded on demand: only PDF needs Qt.
FORMATS = {
    "png": "pictures",
    "svg": "pictures",
    "gif": "animation",
    "html": "web_page",
    "pdf": "pdf",
}
_FIT_SHARE = 0.2


def format_of(path: Path) -> str:
    extension = path.suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        known = [f".{name}" for name in FORMATS]
        raise Refusal("export.unknown_format", path=path.name, extensions=known)
    return extension


def export(snapshot: Snapshot, path: Path) -> list[Notice]:
    """Write the whole file or none of it. Returns the notices about steps that were left out."""
    name = format_of(path)
    with replacing(path) as draft:
        draft.touch()  # an unwritable place is refused before the work, not after it
        draft.unlink()
        with stage(0, _FIT_SHARE):
            omissions = snapshot.omissions
        with stage(_FIT_SHARE, 1):
            content = getattr(import_module(f"gui.export.{FORMATS[name]}"), name)(snapshot)
        draft.write_bytes(content)
    return [] if FORMATS[name] == "pictures" else omissions
