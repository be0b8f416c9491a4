import pytest

from algorithms.data.reading import read_table
from gui.actions import Change
from gui.explain.plain import explanation_text
from gui.tabs.concept.tab import TAB
from gui.tabs.state import TabState
from tests.algorithms.concept.brute_force import table_of
from tests.scenes import drawn

SUNNY, WARM, SAME = "Sunny ? ? ? ? ?", "? Warm ? ? ? ?", "? ? ? ? ? Same"


def question(step, view="steps", table=None):
    table = table or read_table("sample:enjoy_sport")
    state = TabState.opening("concept", table).changed(Change(view=view))
    return state.build().question(state.at(step, practising=True))


@pytest.mark.parametrize(
    ("step", "answer", "remark"),
    [
        (2, "Sunny Warm ? Strong Warm Same", None),
        (2, "Sunny Warm Normal Strong Warm Same", "does not cover this example"),
        (2, "Sunny Warm High Strong Warm Same", "earlier positive"),
        (2, SUNNY, "Too general"),
        (3, f"{SAME} {SUNNY} {WARM}", None),
        (3, f"{SUNNY} {WARM}", "missing"),
        (3, f"{SUNNY} {WARM} {SAME} ? ? Normal ? ? ?", "G is not pruned"),
        (3, "? ? ? Strong ? ?", "still covers"),
        (3, "Sunny Warm ? ? ? ?", "Too specific"),
        (4, f"{WARM} {SUNNY}", None),
        (4, f"{SUNNY} {WARM} {SAME}", "G is not pruned"),
        (4, "? ? ? Strong ? ?", "earlier negative"),
    ],
)
def test_the_next_boundary_is_judged_and_slips_are_named(step, answer, remark):
    verdict = question(step).judge(answer.split())
    assert verdict.right == (remark is None)
    assert (remark or "") in verdict.remark


def test_keeping_a_candidate_below_another_member_is_not_pruning():
    table = table_of([("ppp", "yes"), ("pqq", "no"), ("qpq", "no")])
    assert question(3, table=table).judge("??ppp?").right
    assert "below another" in question(3, table=table).judge("??ppp??pp").remark


def test_counts_must_be_exact():
    asked = question(3, "instances")
    assert [asked.judge([typed]).right for typed in ("973", "972", "970")] == [True, False, False]
    assert "count as one" in asked.judge(["5,120"]).remark
    assert not asked.judge(["many"]).understood
    assert question(2, "classify").judge(["3"]).right


@pytest.mark.parametrize(
    ("view", "step", "secret"),
    [
        ("version_space", 3, "28"),
        ("instances", 1, "96"),
        ("instances", 3, "973"),
        ("classify", 2, "3–3"),
    ],
)
def test_the_step_before_a_question_does_not_show_its_answer(view, step, secret):
    state = TabState.opening("concept", read_table("sample:enjoy_sport")).changed(Change(view=view))

    def shown(at):
        timeline = state.build()
        texts = (mark.text or "" for mark in drawn(timeline, at).marks)
        return " ".join([explanation_text(timeline.explain(at)), *texts])

    assert secret not in shown(state.at(step - 1, practising=True))
    assert secret in shown(state.at(step, practising=True))


def test_an_exercise_depends_only_on_its_seed_and_asks_about_every_row():
    def cells(seed):
        return [[column.text(row) for row in range(5)] for column in TAB.exercise(seed)[0].columns]

    assert cells(7) == cells(7) != cells(8)
    table = TAB.exercise(7)[0]
    assert all(len(question(step, table=table).blanks) == 5 for step in range(1, 6))
