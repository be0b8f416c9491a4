"""The files that were opened or saved last."""

from pathlib import Path

from gui.preferences import recall_list, remember

_MOST = 8


def recent_files() -> list[str]:
    return recall_list("recent", str)


def note_recent(path: str) -> None:
    remember("recent", [path, *(other for other in recent_files() if other != path)][:_MOST])


def last_folder() -> str:
    return next((str(Path(path).parent) for path in recent_files()), str(Path.home()))
