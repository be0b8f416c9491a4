"""The terms that explanations link to."""

import tomllib
from functools import cache
from typing import NamedTuple

from gui.i18n import localised
from resources import resource


class Term(NamedTuple):
    name: str
    meaning: str


def glossary() -> dict[str, Term]:
    return {
        key: Term(localised(entry["name"]), localised(entry["meaning"]))
        for key, entry in _entries().items()
    }


@cache
def _entries() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads(resource("glossary.toml").read_text(encoding="utf-8"))
