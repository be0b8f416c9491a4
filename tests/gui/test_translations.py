import re
from collections import defaultdict
from string import Formatter

import pytest

from gui.i18n import fill, set_language, tr, trn
from scripts.catalogues import AREAS, messages_by_area, translations

MESSAGES = messages_by_area()


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_translated_with_its_own_fields(area):
    korean = translations(area)
    assert [message for message in MESSAGES[area] if not korean.get(message)] == []
    assert korean.keys() == MESSAGES[area].keys()
    for message, plural in MESSAGES[area].items():
        assert fields(korean[message]) - {"count"} == fields(plural or message) - {"count"}, message


def test_a_message_has_one_translation():
    meanings = defaultdict(set)
    for area in AREAS:
        for message, korean in translations(area).items():
            meanings[message].add(korean)
    assert {message: korean for message, korean in meanings.items() if len(korean) > 1} == {}


@pytest.mark.parametrize("area", AREAS)
def test_no_particle_is_fixed_after_a_field(area):
    fixed = re.compile(r"\}[”’)]?(이|가|은|는|을|를|과|와|으로|로)(\s|$)")
    assert [korean for korean in translations(area).values() if fixed.search(korean)] == []


@pytest.mark.parametrize(
    ("word", "pair", "expected"),
    [
        ("날씨", "이/가", "가"),
        ("바람", "이/가", "이"),
        ("서울", "으로/로", "로"),
        ("부산", "으로/로", "으로"),
        ("A9", "은/는", "는"),
        ("A1", "은/는", "은"),
        ("A1", "으로/로", "로"),
        ("0.940", "을/를", "을"),
        ("Outlook", "이/가", "이"),
        ("Wind", "이/가", "가"),
        ("CRIM", "과/와", "과"),
        ("⟨Sunny, Warm⟩", "은/는", "은"),
    ],
)
def test_particles_follow_the_sound_of_the_word(word, pair, expected):
    assert fill(f"{{x}}{{x:{pair}}}", {"x": word}) == word + expected


def test_language_switches_live():
    assert trn("{count} more", "{count} more", 1200) == "1,200 more"
    set_language("ko")
    assert tr("Step {step}", step=3) == "3단계"
    assert "1,200" in trn("{count} more", "{count} more", 1200)
