"""Spares the start-up the work that libraries do on import and that the window has no use for."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """What is made while loading lives to the end, so there is no garbage to look for in it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def skip_qt_feature_scan() -> None:
    """PySide reads the source of each module imported after it, in search of `__feature__`."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def skip_matplotlib_help() -> None:
    """Half of matplotlib's import goes into writing help texts for its hundred artist classes."""
    from matplotlib import artist

    vars(artist)["kwdoc"] = lambda _: ""
    setattr(artist.Artist, "_update_set_signature_and_docstring", lambda: None)  # noqa: B010
