"""An unexpected exception gets a message and a log file, instead of vanishing into stderr."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QStandardPaths

from algorithms.problems import Notice

_LARGEST_LOG = 1_000_000


def log_path() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(folder, "chalkstep", "errors.log")


def report_crashes(tell: Callable[[Notice], None]) -> None:
    earlier_hook = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        earlier_hook(kind, error, trace)
        with suppress(OSError):
            _append(log_path(), "".join(traceback.format_exception(kind, error, trace)))
        tell(Notice("window.unexpected", error=kind.__name__, log=str(log_path())))

    sys.excepthook = hook


def _append(path: Path, details: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    is_full = path.exists() and path.stat().st_size > _LARGEST_LOG
    with path.open("w" if is_full else "a", encoding="utf-8") as log:
        log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
