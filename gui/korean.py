"""Korean particles, whose form depends on how the word before them ends."""

import re
from typing import Literal

_FIRST_SYLLABLE, _LAST_SYLLABLE = ord("가"), ord("힣")
_FINALS, _RIEUL = 28, 8

# Digits, lone letters and English words, by how they are read aloud.
_READ_WITH_RIEUL = re.compile(r"([178₁₇₈]|l|[^aeiou]le|(?<![a-z])r)$")
_READ_WITH_CONSONANT = re.compile(
    r"([036₀₃₆³∅²]|[mn]|ng|ck|ook|[aeiou][mn]e|(?<![aeiou])[aeiou][pt])$"
)


def particle_after(word: str, after_consonant: str, after_vowel: str) -> str:
    ending = _ending(word.rstrip(" )]}⟩”’\"'.").lower())
    takes_short_form = ending == "rieul" and after_consonant.startswith("으")
    return after_vowel if ending == "vowel" or takes_short_form else after_consonant


def _ending(word: str) -> Literal["vowel", "rieul", "consonant"]:
    if word and _FIRST_SYLLABLE <= ord(word[-1]) <= _LAST_SYLLABLE:
        final = (ord(word[-1]) - _FIRST_SYLLABLE) % _FINALS
        return "vowel" if final == 0 else "rieul" if final == _RIEUL else "consonant"
    if _READ_WITH_RIEUL.search(word):
        return "rieul"
    return "consonant" if _READ_WITH_CONSONANT.search(word) else "vowel"
