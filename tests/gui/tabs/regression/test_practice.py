"""Answers and slips, worked by hand for the points (1, 3), (2, 7), (3, 5) and (6, 13)."""

import pytest

from gui.actions import Change
from gui.explain.plain import explanation_text
from gui.tabs.regression.tab import TAB
from gui.tabs.state import TabState
from tests.exact import dataset, exact_fit, table_of
from tests.scenes import drawn


def asking(place, view="fit", table=None, **settings):
    """The question about a step, and all that can be read while it is open."""
    table = table or table_of(x=[1, 2, 3, 6], y=[3, 7, 5, 13])
    state = TabState.opening("regress", table, settings).changed(Change(view=view))
    timeline = state.build()
    step = timeline.step_at(place) if isinstance(place, str) else place
    before = state.at(step - 1, practising=True)
    figure = " ".join(mark.text or "" for mark in drawn(timeline, before).marks)
    words = f"{figure} {explanation_text(timeline.explain(before))}"
    return timeline.question(state.at(step, practising=True)), words


@pytest.mark.parametrize(
    ("place", "answer", "secret"),
    [
        ("xtx", "4 12 12 50", "50"),
        ("xty", "28 110", "110"),
        ("theta", "10/7 1.86", "1.857"),
        ("predictions", "12.57", "12.57"),
        ("sse", "54/7", "7.714"),
    ],
)
def test_the_right_answer_is_accepted_and_is_not_on_screen(place, answer, secret):
    question, words = asking(place)
    assert question.judge(answer.split()).right
    assert secret in question.solution
    assert secret not in words


@pytest.mark.parametrize(
    ("place", "answer", "remark"),
    [
        ("xtx", "50 0 0 0", "column of ones is forgotten"),
        ("xty", "110 28", "wrong order"),
        ("theta", "0 2.2", "without the column of ones"),
        ("theta", "1 1.857", "x₀ that is 1"),
        ("theta", "80 104", "determinant"),
        ("theta", "1432 5836", "has to be inverted"),
        ("predictions", "11.14", "intercept"),
        ("sse", "1.93", "MSE"),
        ("sse", "4.57", "Square each"),
    ],
)
def test_slips_are_named(place, answer, remark):
    verdict = asking(place)[0].judge(answer.split())
    assert not verdict.right
    assert remark in verdict.remark


def test_held_out_errors_stay_hidden_until_the_degree_is_chosen():
    question, words = asking("best", "degree", highest=2)
    assert "Held-out" not in words
    assert "Best" not in words
    assert question.judge(["1"]).right
    assert "training error" in question.judge(["2"]).remark


def test_a_move_of_descent():
    question, _ = asking(1, "descent", rate=0.25)
    assert question.judge(["3.5", "1.74"]).right  # half of ȳ = 7, and of Σzy / n = 3.474
    assert "uphill" in question.judge(["-3.5", "-1.74"]).remark


@pytest.mark.parametrize("seed", range(1, 9))
def test_an_exercise_can_be_solved_on_paper(seed):
    x, y = (column.numbers for column in TAB.exercise(seed)[0].columns)
    theta, sse, _ = exact_fit(dataset(x=x, y=y), 1)
    assert len(x) <= 5
    assert theta == pytest.approx(theta.round(1))
    assert sse > 0
