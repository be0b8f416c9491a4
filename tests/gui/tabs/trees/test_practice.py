"""The tree tab's questions, judged against arithmetic done here."""

from math import log, log2

import pytest

from algorithms.data.reading import read_table
from algorithms.data.table import make_table
from gui.explain.plain import explanation_text
from gui.i18n import set_language
from gui.tabs.trees.exercise import exercise
from tests.gui.tabs.trees.cases import built
from tests.scenes import drawn


def entropy(*counts, logarithm=log2):
    return -sum(n / sum(counts) * logarithm(n / sum(counts)) for n in counts if n)


def asked(place, table=None, **values):
    state, timeline = built(table or read_table("sample:play_tennis"), "grow", **values)
    return timeline.question(state.at(timeline.step_at(place), practising=True))


def judged(question, value):
    return question.judge([f"{value:.3f}"])


def test_an_entropy_is_accepted_rounded_and_its_slips_are_named():
    question = asked("impurity")
    assert question.judge(["0.94"]).right
    assert not question.judge(["0.9"]).right
    assert "from ln" in judged(question, entropy(9, 5, logarithm=log)).remark
    assert "sign" in judged(question, -entropy(9, 5)).remark


def test_a_gain_is_accepted_and_its_slips_are_named():
    question, mixed = asked("score:0"), entropy(2, 3)
    left_over = 10 / 14 * mixed
    assert judged(question, entropy(9, 5) - left_over).right
    assert question.judge(["0.25"]).right
    assert "what is left" in judged(question, left_over).remark
    assert "not weighted" in judged(question, entropy(9, 5) - 2 * mixed / 3).remark
    assert "without their weights" in judged(question, entropy(9, 5) - 2 * mixed).remark
    assert "from ln" in judged(question, (entropy(9, 5) - left_over) * log(2)).remark


def test_gini_and_variance_are_asked_for_with_cart():
    assert asked("impurity", algorithm="cart").judge(["90/196"]).right
    table = read_table("sample:housing")
    assert asked("impurity", table, max_depth=1) is None
    question = asked("score:5", table, max_depth=1)
    assert judged(question, 84.42 - (430 * 40.27 + 76 * 79.73) / 506).right


def test_every_attribute_of_a_tie_is_right():
    columns = {"a": list("ttff"), "b": list("ssdd"), "c": list("uvuv"), "y": list("yynn")}
    question = asked("choose", make_table("tie", columns))
    assert [question.judge([name]).right for name in "abc"] == [True, True, False]
    assert question.blanks[0].options == ("a", "b", "c")


@pytest.mark.parametrize("detailed", [True, False])
def test_the_screen_before_a_question_does_not_hold_its_answer(detailed):
    state, timeline = built(read_table("sample:play_tennis"), "grow", detailed=detailed)
    for place, hidden in [("impurity", "0.9403"), ("score:0", "0.2467"), ("choose", "0.2467")]:
        before = state.at(timeline.step_at(place) - 1, practising=True)
        shown = [mark.text for mark in drawn(timeline, before).marks if mark.text]
        assert hidden not in " ".join([*shown, explanation_text(timeline.explain(before))])
        assert not timeline.controls(before)


def test_in_practice_the_layout_does_not_depend_on_what_is_to_come():
    def picture(practising, **values):
        state, timeline = built(read_table("sample:penguins"), "grow", **values)
        scene = drawn(timeline, state.at(timeline.step_at("split"), practising))
        return [(mark.text, mark.places.tolist()) for mark in scene.marks]

    assert picture(True) == picture(True, max_depth=1)
    assert picture(False) != picture(False, max_depth=1)


def test_compare_hides_each_gain_until_it_is_answered():
    state, timeline = built(read_table("sample:credit_approval"), "compare")
    for step, answer in enumerate(["0.0025", "0.4257", "A9"], 1):
        assert timeline.question(state.at(step, practising=True)).judge([answer]).right
        before = drawn(timeline, state.at(step - 1, practising=True))
        assert step == 3 or answer not in [mark.text for mark in before.marks]


@pytest.mark.parametrize("seed", range(1, 9))
def test_an_exercise_fits_on_paper_and_is_the_same_in_both_languages(seed):
    table = exercise(seed)[0]
    set_language("ko")
    for ours, theirs in zip(table.columns, exercise(seed)[0].columns, strict=True):
        assert ours.labels.codes.tolist() == theirs.labels.codes.tolist()
    assert len(table) <= 10
    assert built(table, "grow")[1].model.tree.splits in (2, 3)
