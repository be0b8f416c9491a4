"""Translation. Call `tr` when the words are shown, never at import: the language switches live."""

import gettext
import io
from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Any

from gui.korean import particle_after
from resources import resource

LANGUAGES = {"en": "English", "ko": "한국어"}

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code if code in LANGUAGES else "en"


def tr(message: str, /, **fields: Any) -> str:
    """Translate a whole sentence and fill in its fields.

    In a Korean translation, `{name}{name:이/가}` gives the name and the particle that suits it.
    """
    return fill(_catalogue(_language).gettext(message), fields)


def trn(one: str, many: str, count: float, /, **fields: Any) -> str:
    """Like `tr`, for a sentence that depends on a number, which fills `{count}`."""
    template = _catalogue(_language).ngettext(one, many, 1 if count == 1 else 2)
    return fill(template, {"count": f"{count:,.2f}".rstrip("0").rstrip("."), **fields})


def later(message: str) -> str:
    """Mark a constant for the catalogues. Whoever shows it calls `tr`."""
    return message


def localised(text: Mapping[str, str] | str) -> str:
    """Pick from a data file's text, which is one string or one for each language."""
    if isinstance(text, str):
        return text
    return text.get(_language) or next(iter(text.values()))


def fill(template: str, fields: Mapping[str, Any]) -> str:
    return _ParticleFormatter().vformat(template, (), fields) if "{" in template else template


class _ParticleFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            return particle_after(str(value), *format_spec.split("/"))
        return format(value, format_spec)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """The language's .po files, compiled as they load, so that there is no build step."""
    if code == "en":
        return gettext.NullTranslations()
    import polib

    merged = polib.POFile()
    for path in sorted(resource("translations", code).glob("*.po")):
        part = polib.pofile(str(path), encoding="utf-8")
        merged.metadata = part.metadata
        merged.extend(part)
    return gettext.GNUTranslations(io.BytesIO(merged.to_binary()))
