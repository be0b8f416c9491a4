"""How to read a file. Whatever is left at None is worked out from the file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DecimalMark = Literal[".", ","]
DateOrder = Literal["ymd", "dmy", "mdy"]
ReadAs = Literal["number", "category", "date"]

SPACED, ALIGNED = " ", "  "  # any run of spaces, or only one of two or more
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
SEPARATORS |= {"spaces": SPACED, "aligned": ALIGNED}
NO_SEPARATOR = "\x1f"  # for a file of one column: a character that text doesn't hold
NO_HEADER = 0


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    korean_first: bool = False  # in doubt, Korean rather than Western
    sheet: str | None = None
    separator: str | None = None
    header: int | None = None  # the line of the column names, or NO_HEADER
    decimal: DecimalMark | None = None
    dates: DateOrder | None = None
    missing: tuple[str, ...] = ("?",)  # besides the empty cell
    kinds: Mapping[str, ReadAs] = field(default_factory=dict)
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # declared, by column
    exact_labels: bool = False  # keep labels apart that differ in case or surrounding spaces
    keep_rows: bool = False  # set no totals, units or repeated header aside
    keep_columns: tuple[str, ...] = ()  # never left out of the features
