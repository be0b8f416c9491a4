"""The sentence for a notice or a refusal."""

from importlib import import_module

from algorithms.problems import Notice


def sentence(notice: Notice) -> str:
    """The kind `area.name` is worded by the function `name` in `gui/explain/area/messages.py`."""
    area, name = notice.kind.split(".")
    words: str = getattr(import_module(f"gui.explain.{area}.messages"), name)(**notice.fields)
    return words
