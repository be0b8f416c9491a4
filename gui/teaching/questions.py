"""Practice questions, and how answers to them are judged."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from gui.explain.numbers import number
from gui.i18n import tr

_DECIMAL = re.compile(
    r"[+-]?(?=\.?\d)(?P<whole>\d*)(?:\.(?P<decimals>\d*))?(?:e(?P<power>[+-]?\d{1,3}))?"
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_CARRIED_ROUNDING = 0.004  # of the answer: what rounding the terms on paper adds up to


@dataclass(frozen=True)
class Blank:
    label: str = ""
    options: tuple[str, ...] = ()  # none: the answer is typed


@dataclass(frozen=True)
class Verdict:
    right: bool
    remark: str = ""  # names the slip, if it is a known one
    understood: bool = True  # False asks again without counting a mistake


@dataclass(frozen=True)
class Question:
    prompt: str
    blanks: tuple[Blank, ...]
    judge: Callable[[Sequence[str]], Verdict]  # gets the blanks' answers in order
    solution: str
    columns: int = 1  # blanks side by side, as in a matrix
    repeatable: bool = False  # the learner gives any number of sets of blanks, as for members of G


def choice_question(
    prompt: str,
    options: Sequence[str],
    right: Collection[str],
    slips: Mapping[str, str] | None = None,
) -> Question:
    """`right` holds every option that ties. `slips` gives a remark for wrong options."""

    def judge(answers: Sequence[str]) -> Verdict:
        if answers[0] in right:
            return Verdict(True)
        return Verdict(False, (slips or {}).get(answers[0], ""))

    return Question(prompt, (Blank(options=tuple(options)),), judge, ", ".join(right))


def number_question(
    prompt: str,
    answers: Sequence[tuple[str, float]],
    slips: Mapping[str, Sequence[float]] | None = None,
    columns: int = 1,
    leeway: float = 0.0,
) -> Question:
    """Asks for labelled numbers. `slips` maps a remark to the numbers that its slip leads to.

    `leeway` is an error that is always let through, as when a small gain is the difference of two
    rounded entropies.
    """

    def judge(typed: Sequence[str]) -> Verdict:
        given = [parsed for text in typed if (parsed := parse_number(text))]
        if len(given) < len(typed):
            return Verdict(False, tr("Type a number, such as 0.94 or 3/5."), understood=False)

        def matches(values: Sequence[float]) -> bool:
            pairs = zip(given, values, strict=True)
            return all(_agrees(*parsed, value, leeway) for parsed, value in pairs)

        if matches([value for _, value in answers]):
            return Verdict(True)
        return Verdict(False, next((why for why, got in (slips or {}).items() if matches(got)), ""))

    blanks = tuple(Blank(label) for label, _ in answers)
    solution = "; ".join(number(value) for _, value in answers)
    return Question(prompt, blanks, judge, solution, columns)


def parse_number(text: str) -> tuple[float, float] | None:
    """A typed number or fraction, and the most that rounding to its digits can have changed it."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace(" ", "").lower()
    above, slash, below = text.partition("/")
    if slash:
        top, bottom = parse_number(above), parse_number(below)
        return (top[0] / bottom[0], 0.0) if top and bottom and bottom[0] else None
    text = text.replace(",", "" if _GROUPED.fullmatch(text) else ".")
    parts = _DECIMAL.fullmatch(text)
    if not parts or not math.isfinite(float(text)):
        return None
    last_place = int(parts["power"] or 0) - len(parts["decimals"] or "")
    return float(text), float(f"0.5e{last_place}")


def _agrees(given: float, rounding: float, exact: float, leeway: float) -> bool:
    # Rounding is sensible down to two significant digits: 0.9 or 1 is no answer to 0.94.
    two_digits = 0.5 * 10.0 ** (math.floor(math.log10(abs(exact))) - 1) if exact else 0.0
    carried = 0.0 if exact == round(exact) and rounding >= 0.5 else _CARRIED_ROUNDING * abs(exact)
    return abs(given - exact) <= max(min(rounding, two_digits), carried, leeway) + 1e-9 * abs(
        exact or 1
    )
