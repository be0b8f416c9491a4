"""What is said about one step, as data. All its strings are plain text, already translated."""

from dataclasses import dataclass
from typing import Literal

from gui.explain.formula import Formula


@dataclass(frozen=True)
class Pseudocode:
    lines: tuple[str, ...]  # indented by two spaces a level
    lit: int | None = None


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Literal["plain", "heading", "muted", "warning"] = "plain"


@dataclass(frozen=True)
class Working:
    """The formula, then the same with this step's numbers, then the result. Any may be empty."""

    formula: Formula = ()
    numbers: Formula = ()
    result: Formula = ()


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lit: int | None = None
    text_columns: int = 1  # the rest are numbers, aligned right


@dataclass(frozen=True)
class Candidate:
    name: str
    score: float
    shown: str
    chosen: bool = False


@dataclass(frozen=True)
class Ranking:
    """Bars, in the order given."""

    title: str
    candidates: tuple[Candidate, ...]


Block = Paragraph | Working | Grid | Ranking


@dataclass(frozen=True)
class Explanation:
    caption: str  # one sentence on what just happened
    blocks: tuple[Block, ...] = ()
    code: Pseudocode | None = None
    terms: tuple[str, ...] = ()  # keys of resources/glossary.toml
