"""Terms and fitted functions, written out."""

from collections.abc import Sequence

from algorithms.data.rules.dates import date_text
from algorithms.regression.dataset import Attribute, Dataset
from algorithms.regression.terms import Term
from gui.explain.numbers import fixed, listing, number, raised

DIGITS = 6  # enough to check homework by


def term_name(data: Dataset, term: Term) -> str:
    if term.attribute is None:
        return "1"
    attribute = data.attributes[term.attribute]
    if attribute.levels and term.level is not None:
        return f"[{attribute.name}={attribute.levels[term.level]}]"
    return attribute.name + (raised(term.power) if term.power > 1 else "")


def term_names(data: Dataset, terms: Sequence[Term]) -> str:
    return listing([term_name(data, term) for term in terms])


def value_text(attribute: Attribute, value: float) -> str:
    """A cell of the data."""
    if attribute.levels is not None:
        return attribute.levels[int(value)] if value >= 0 else "?"
    return date_text(value) if attribute.is_date and abs(value) < 1e7 else entry(value, 10)


def entry(value: float, digits: int = DIGITS) -> str:
    """Where there is room, a whole number is written in full, so that timestamps differ."""
    is_whole = digits >= DIGITS and abs(value) < 1e13 and value == round(value)
    return fixed(value, 0) if is_whole else number(value, digits)


def factor(value: float, digits: int = DIGITS) -> str:
    """A number that is multiplied or subtracted."""
    return f"({entry(value, digits)})" if value < 0 else entry(value, digits)


def added_up(parts: Sequence[str], most: int, cut: bool = False) -> str:
    """a + b + … + z. With `cut`, parts before the last are already missing."""
    if cut or len(parts) > most:
        parts = [*parts[: min(most, len(parts)) - 1], "…", parts[-1]]
    return " + ".join(parts).replace("+ −", "− ") or "0"


def function_text(
    data: Dataset, terms: Sequence[Term], theta: Sequence[float], most: int, digits: int = 5
) -> str:
    """Such as "24.033 − 0.41519 CRIM"."""
    parts = [
        number(value, digits) + ("" if term.attribute is None else f" {term_name(data, term)}")
        for term, value in zip(terms, theta, strict=True)
    ]
    return added_up(parts, most)
