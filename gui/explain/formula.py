"""Formulas as data, so that one formula can be typeset or printed as plain text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Span:
    text: str
    italic: bool = False
    shift: Literal["sub", "sup"] | None = None


@dataclass(frozen=True)
class Fraction:
    above: "Formula"
    below: "Formula"


Formula = tuple[Span | Fraction, ...]

NEW_LINE = Span("\n")

_TOKEN = re.compile(
    r"\{(?P<field>\w+)\}"
    r"|(?P<shift>[_^])(?:\[(?P<group>[^\]]*)\]|(?P<single>\{\w+\}|.))"
    r"|(?P<word>[A-Za-z]{2,})"
    r"|(?P<variable>[A-Za-zα-ω]\u0302?)"
    r"|(?P<other>\n|[^A-Za-zα-ω_^{\n]+|\{)"
)


def formula(template: str, /, **fields: object) -> Formula:
    """Parse a template such as `"H(Y) = −{p} log_2 {p}"` or `"(X^T X)^[−1]"`.

    A lone letter is a variable, `_` and `^` shift one character or a `[group]`, and a newline
    breaks the line. A field is another formula, or else text that is shown just as it is: users'
    text and translated words belong in fields.
    """
    return tuple(_parse(template, fields))


def fraction(above: object, below: object) -> Formula:
    return (Fraction(_as_formula(above), _as_formula(below)),)


def joined(separator: str, terms: Iterable[Formula]) -> Formula:
    parts = [part for term in terms for part in (Span(separator), *term)]
    return tuple(parts[1:])


def _parse(template: str, fields: dict[str, object]) -> Iterator[Span | Fraction]:
    for token in _TOKEN.finditer(template):
        if token["field"]:
            yield from _as_formula(fields[token["field"]])
        elif token["shift"]:
            shift: Literal["sub", "sup"] = "sub" if token["shift"] == "_" else "sup"
            for part in _parse(token["group"] or token["single"], fields):
                assert isinstance(part, Span), "a fraction cannot be shifted"
                is_transpose = shift == "sup" and part.text == "T"
                yield replace(part, shift=shift, italic=part.italic and not is_transpose)
        else:
            yield Span(token[0], italic=bool(token["variable"]))


def _as_formula(value: object) -> Formula:
    return value if isinstance(value, tuple) else (Span(str(value)),)
