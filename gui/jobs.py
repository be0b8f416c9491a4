"""Work off the GUI thread. The newest request wins."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from algorithms.problems import Refusal
from algorithms.progress import Cancelled, watched

T = TypeVar("T")

_TURN_SECONDS = 0.002


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    deliver: Callable[[Any], None]
    cancelled: threading.Event = field(default_factory=threading.Event)
    done: float | None = None
    _gave_way: float = field(default_factory=time.perf_counter)

    def watch(self, done: float | None) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        if done is not None:
            self.done = done
        # Small numpy calls let go of the interpreter too briefly for the window to take it, and
        # too often for Python to step in on its behalf.
        if time.perf_counter() - self._gave_way > _TURN_SECONDS:
            time.sleep(1e-6)
            self._gave_way = time.perf_counter()


class Runner(QObject):
    """Runs one job at a time. Its signals and `deliver` arrive on the GUI thread."""

    busy_changed = Signal(bool)
    refused = Signal(object)  # the Notice of a Refusal
    _ended = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "chalkstep")
        self._job: _Job | None = None
        self._closed = False
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> float | None:
        """The share of the current job that is done, if it says."""
        return self._job.done if self._job else None

    def submit(self, work: Callable[[], T], deliver: Callable[[T], None]) -> None:
        if not self._closed:
            job = _Job(work, deliver)
            self._replace_job(job)
            self._pool.submit(self._run, job)

    def cancel(self) -> None:
        self._replace_job(None)

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self._pool.shutdown(cancel_futures=True)

    def _replace_job(self, job: _Job | None) -> None:
        old, self._job = self._job, job
        if old:
            old.cancelled.set()
        if (old is None) != (job is None):
            self.busy_changed.emit(job is not None)

    def _run(self, job: _Job) -> None:
        try:
            with watched(job.watch):
                job.watch(None)
                self._ended.emit(job, job.work(), None)
        except Cancelled:
            pass
        except Exception as error:
            self._ended.emit(job, None, error)

    def _finish(self, job: _Job, result: object, error: Exception | None) -> None:
        if job is not self._job:
            return
        self._replace_job(None)
        if isinstance(error, Refusal):
            self.refused.emit(error.notice)
        elif error:
            raise error  # for the excepthook, which logs it and tells the user
        else:
            job.deliver(result)
