"""Independent pieces of array work on several cores. Numpy and Arrow run without the GIL."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from algorithms.progress import checkpoint

T = TypeVar("T")

_THREADS = min(4, os.cpu_count() or 1)  # more would mostly wait for the interpreter
_WORTH_THREADS = 150_000


def in_parallel(tasks: Sequence[Callable[[], T]], cells: int) -> list[T]:
    """The results, in order, of tasks that work through `cells` numbers between them."""

    def run(task: Callable[[], T]) -> T:
        checkpoint()
        return task()

    if cells < _WORTH_THREADS:
        return list(map(run, tasks))
    context = copy_context()  # it holds the watcher of checkpoints
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(lambda task: context.copy().run(run, task), tasks))
