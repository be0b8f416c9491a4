"""Users' cells inside our sentences."""

from collections.abc import Iterable

_MOST_CHARACTERS = 40


def brief(cell: str) -> str:
    """On one short line, without characters that a terminal would obey."""
    shown = "".join(c if c.isprintable() else " " for c in cell[:_MOST_CHARACTERS])
    return shown + "…" if len(cell) > _MOST_CHARACTERS else shown


def quoted(cells: Iterable[str]) -> str:
    return ", ".join(f"“{brief(cell)}”" for cell in cells)
