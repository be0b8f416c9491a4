"""Keeping a spreadsheet from running a saved cell as a formula, by an apostrophe in front."""

import numpy as np

from algorithms.arrays import Mask
from algorithms.data.cells import Cells

# Both patterns skip leading apostrophes, so that a cell which had one of its own keeps it.
_RISKY = r"(?s)'*\s*[-+=@].*"
_HARMLESS = r"'*\s*(?:[-+]+|[-+] ?[$€£¥₩]?[\d.,'\p{Zs}]*(?:[eE][-+]?\d+)?\p{Zs}?[%€원]?)'?\s*"


def guarded(cells: Cells) -> Cells:
    rows = np.flatnonzero(_could_run(cells))
    return cells.put(rows, cells.take(rows).substituted("(?s)^(.+)", r"'\1"))


def unguarded(cells: Cells) -> Cells:
    rows = np.flatnonzero(cells.occurrences("'"))
    rows = rows[cells.take(rows).matches("(?s)'.*") & _could_run(cells.take(rows))]
    return cells.put(rows, cells.take(rows).substituted("(?s)^'(.+)", r"\1"))


def _could_run(cells: Cells) -> Mask:
    risky = cells.matches(_RISKY)
    risky[risky] = ~cells.where(risky).matches(_HARMLESS)
    return risky
