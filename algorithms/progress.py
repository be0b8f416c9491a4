"""How long work reports its progress and gets cancelled, without an argument in every function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """Nobody is waiting for the result any more."""


def checkpoint(done: float | None = None) -> None:
    """Report the share of the work that is done, if it is known. May raise `Cancelled`."""
    if watcher := _watcher.get():
        watcher(done)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Send the checkpoints inside the block to `watcher`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def stage(start: float, end: float) -> Iterator[None]:
    """Make the checkpoints inside the block count from `start` to `end` of the whole."""
    outer = _watcher.get()

    def rescale(done: float | None) -> None:
        if outer:
            outer(None if done is None else start + done * (end - start))

    checkpoint(start)
    with watched(rescale):
        yield
