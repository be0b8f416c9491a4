"""Exporting in a child process, where drawing cannot hold up the window and Cancel is instant."""

import multiprocessing
import pickle
import traceback
from contextlib import suppress
from dataclasses import fields, is_dataclass
from io import BytesIO
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from algorithms.atomic import draft_path
from algorithms.problems import Notice, Refusal
from algorithms.progress import checkpoint, watched
from gui.export.formats import export
from gui.export.snapshot import Snapshot
from gui.i18n import language, set_language
from gui.quick_start import skip_matplotlib_help

_POLL_SECONDS = 0.02
_CHUNK_BYTES = 1 << 20


def export_in_child(snapshot: Snapshot, path: Path) -> list[Notice]:
    """Like `export`, for a worker thread. Its checkpoints cancel it."""
    spawning = multiprocessing.get_context("spawn")  # a fork would inherit Qt's threads
    pipe, far_end = spawning.Pipe()
    child = spawning.Process(target=_serve, args=(far_end, path, language()), daemon=True)
    with pipe:
        with far_end:
            child.start()
        try:
            _receive(pipe, child)  # now it is listening, so that sending never blocks for long
            _FieldPickler(_Sender(pipe), protocol=5).dump(snapshot)
            pipe.send_bytes(b"")
            outcome = _receive(pipe, child)
        except (EOFError, OSError) as error:
            child.join()
            raise Refusal("export.stopped", code=child.exitcode) from error
        finally:
            child.kill()
            child.join()
            with suppress(OSError):
                draft_path(path, child.pid or 0).unlink()
    match outcome:
        case Notice():
            raise Refusal(outcome.kind, **outcome.fields)
        case str():
            raise RuntimeError(f"The export failed in its own process:\n{outcome}")
    return list(outcome)


def _receive(pipe: Connection, child: BaseProcess) -> Any:
    """The child's next message that is not a share of the work done."""
    while True:
        # On Windows the pipe stays open if the child dies while it is starting.
        if not child.is_alive() and not pipe.poll():
            raise EOFError
        message = pipe.recv() if pipe.poll(_POLL_SECONDS) else None
        if not isinstance(message, float | None):
            return message
        checkpoint(message)


class _FieldPickler(pickle.Pickler):
    """Leaves out a dataclass's cached properties, which other threads may be adding meanwhile."""

    def reducer_override(self, value: Any) -> Any:
        if not (is_dataclass(type(value)) and hasattr(value, "__dict__")):
            return NotImplemented
        state = {field.name: getattr(value, field.name) for field in fields(value)}
        return object.__new__, (type(value),), state


class _Sender:
    """A file for pickle. It is written to piece by piece, and the window runs between pieces."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def write(self, data: bytes) -> None:
        content = pickle.PickleBuffer(data).raw()
        for start in range(0, len(content), _CHUNK_BYTES):
            checkpoint()
            self._pipe.send_bytes(content[start : start + _CHUNK_BYTES])


def _serve(pipe: Connection, path: Path, spoken: str) -> None:
    """The child. It answers with the notices, a refusal's notice, or the text of a traceback."""
    set_language(spoken)
    skip_matplotlib_help()
    with suppress(EOFError, OSError):  # the window has gone
        pipe.send("ready")
        try:
            with watched(lambda done: pipe.send(None if done is None else float(done))):
                pipe.send(export(_read_snapshot(pipe), path))
        except Refusal as refusal:
            pipe.send(refusal.notice)
        except Exception:
            pipe.send(traceback.format_exc())


def _read_snapshot(pipe: Connection) -> Snapshot:
    with BytesIO() as file:
        file.writelines(iter(pipe.recv_bytes, b""))
        file.seek(0)
        snapshot: Snapshot = pickle.load(file)
    return snapshot
