"""Every step of every view, drawn and explained without a window."""

import random

import pytest
from hypothesis import given, settings

from algorithms.data.reading import read_table
from algorithms.data.table import make_table
from gui.actions import Change
from gui.explain.explanation import Working
from gui.explain.messages import sentence
from gui.explain.plain import explanation_text
from gui.i18n import set_language
from gui.tabs.concept.tab import TAB
from gui.tabs.state import TabState
from tests.algorithms.concept.brute_force import doubling_rows, problems, table_of
from tests.scenes import SIZES, drawn, text_faults

VIEWS = [view.key for view in TAB.views]


def wide_table():
    chance = random.Random(2)
    rows = [[chance.choice(["low", "high", "very high"]) for _ in range(20)] for _ in range(9)]
    for row in rows[::2]:
        row[3], row[17] = "low", "high"
    return table_of([(row, "no" if at % 2 else "yes") for at, row in enumerate(rows)])


def korean_table():
    return make_table(
        "산책",
        {
            "오늘 아침의 하늘 상태": ["비", "맑음", "구름이 아주 많이 낀 흐림", "맑음", None],
            "바람": ["강함", "약함", "약함", "강함", "약함"],
            "$가격 <b>": ["<=5", "R&D", "R&D", "R&D", "<=5"],
            "산책": ["아니오", "예", "예", "아니오", "예"],
        },
    )


CASES = {
    "enjoy": (lambda: read_table("sample:enjoy_sport"), {"detailed": True}),
    "collapse": (lambda: read_table("sample:enjoy_sport"), {"flipped": (1,), "order": "reversed"}),
    "find-s": (lambda: read_table("sample:play_tennis"), {"algorithm": "find-s", "detailed": True}),
    "korean": (korean_table, {"detailed": True, "flipped": (3,)}),
    "wide": (wide_table, {}),
    "credit": (lambda: read_table("sample:credit_approval"), {}),
    "limit": (lambda: table_of(doubling_rows(16)), {}),
}


def built(table, view, **values):
    state = TabState.opening("concept", table, values).changed(Change(view=view))
    return state, state.build()


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("case", CASES)
def test_no_text_overlaps_or_is_cut_off(case, language):
    set_language(language)
    table = CASES[case][0]()
    for view in VIEWS:
        state, timeline = built(table, view, **CASES[case][1])
        assert all(map(sentence, timeline.notices))
        steps = range(len(timeline))
        for step in steps if case in ("enjoy", "collapse", "korean") else {*steps[:3], *steps[-2:]}:
            assert timeline.explain(state.at(step)).caption
            for size in SIZES:
                assert not text_faults(drawn(timeline, state.at(step), size)), (view, step, size)


@settings(max_examples=25)
@given(problems(3))
def test_any_small_table_can_be_shown_and_asked_about(problem):
    table = table_of(problem[1])
    for view in VIEWS:
        state, timeline = built(table, view, positive="yes", detailed=True, flipped=(1,))
        for step in range(len(timeline)):
            at = state.at(step)
            assert explanation_text(timeline.explain(at))
            assert drawn(timeline, at).marks
            assert set(timeline.lit_rows(at).tolist()) <= set(range(len(table)))
            question = timeline.question(at)
            assert question is None or question.solution


def test_the_worked_size_adds_up():
    state, timeline = built(read_table("sample:enjoy_sport"), "version_space")
    for step, size in enumerate([64, 32, 28, 6], 1):
        working = timeline.explain(state.at(step)).blocks[-1]
        assert isinstance(working, Working)
        pairs = zip(working.numbers[::3], working.numbers[2::3], strict=True)
        assert sum((-1 if "−" in s.text else 1) * 2 ** int(p.text) for s, p in pairs) == size


@pytest.mark.parametrize("view", VIEWS)
def test_a_stale_focus_or_setting_is_harmless(view):
    stale = {"page": 99, "columns": 7, "selected": 1 << 500, "example": 77, "adding_to": "gone"}
    gone = {"first": (("gone", "x"),), "instance": (("Sky", "gone"),), "read_first": (99,)}
    state, timeline = built(read_table("sample:enjoy_sport"), view, flipped=(99,), **gone)
    at = state.changed(Change(stale)).at(len(timeline) - 1)
    assert state.settings.flipped == ()
    assert timeline.explain(at).caption
    assert timeline.controls(at)
    assert len(timeline.lit_rows(at)) <= 4
    assert not text_faults(drawn(timeline, at))


def test_the_positive_label_is_kept_through_edits_but_not_for_another_target():
    before = make_table("t", {"a": ["no", "yes"], "fruit": ["pear", "fig"]})
    state = TabState.opening("concept", before).on(
        make_table("t", {"a": ["no", "yes"], "fruit": ["apple", "fig"]})
    )
    assert state.settings.positive == "fig"
    assert [notice.kind for notice in state.build().notices] == ["concept.positive_guessed"]
    assert state.changed(Change({"target": "a"})).settings.positive == "yes"


def test_a_first_positive_after_a_negative_forces_no_question_mark():
    state, timeline = built(korean_table(), "steps")
    assert "Becomes" not in explanation_text(timeline.explain(state.at(2)))
    assert "Becomes" in explanation_text(timeline.explain(state.at(3)))
