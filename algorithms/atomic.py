"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from algorithms.problems import Refusal


def draft_path(path: Path, process: int) -> Path:
    """Where the process with this id writes `path` before moving it into place."""
    return path.with_name(f".{path.stem}.{process}.part{path.suffix}")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` if the block succeeds."""
    draft = draft_path(path, os.getpid())
    try:
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("data.unwritable", path=str(path), reason=error.strerror or "") from error
