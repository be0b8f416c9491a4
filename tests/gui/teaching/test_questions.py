import math

import pytest

from gui.teaching.questions import choice_question, number_question
from gui.teaching.quiz import Quiz

ENTROPY = 0.940285958670631


def verdict(exact, typed, **options):
    return number_question("?", [("", exact)], **options).judge([typed])


@pytest.mark.parametrize(
    ("exact", "typed"),
    [
        *[(ENTROPY, text) for text in ("0.94", ".940", "0,94", " 0.9403 ", "０.９４", "0.941")],
        (0.6, "3/5"),
        (-1 / 3, "−1/3"),
        (31500, "31,500"),
        (2e-7, "2e-7"),
        (0, "0"),
        (36275.5, "36276"),
    ],
)
def test_sensible_rounding_is_right(exact, typed):
    assert verdict(exact, typed).right


@pytest.mark.parametrize(
    ("exact", "typed"),
    [
        (ENTROPY, "0.9"),
        (ENTROPY, "1"),
        (ENTROPY, "0.95"),
        (0.03, "0"),
        (1000, "1001"),
        (2e-12, "0"),
    ],
)
def test_a_near_miss_is_wrong(exact, typed):
    assert not verdict(exact, typed).right


@pytest.mark.parametrize("typed", ["abc", "1/0", "1e999", ".", "1/2/x", "nan"])
def test_what_is_no_number_is_asked_again(typed):
    assert not verdict(1, typed).understood


def test_a_known_slip_is_named():
    slips = {"ln": [ENTROPY * math.log(2)]}
    assert verdict(ENTROPY, "0.652", slips=slips).remark == "ln"
    assert verdict(ENTROPY, "0.5", slips=slips).remark == ""


def test_every_tied_option_is_right():
    question = choice_question("?", ["a", "b", "c"], ["a", "c"])
    assert [question.judge([option]).right for option in "abc"] == [True, False, True]


def test_a_quiz_stops_before_each_question():
    question = choice_question("?", ["a"], ["a"])
    quiz = Quiz(9, lambda step: question if step in (3, 4) else None)
    assert quiz.furthest_step == 2
    assert (quiz.settle(right=True), quiz.furthest_step) == (3, 3)
    assert (quiz.settle(right=False), quiz.furthest_step) == (4, 8)
    assert (quiz.question(), quiz.right, quiz.asked) == (None, 1, 2)
