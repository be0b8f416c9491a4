import random

import numpy as np
import pytest
from hypothesis import given, settings

from algorithms.concept import counting, elimination, row_sets
from algorithms.concept.candidates import Candidates
from algorithms.concept.lattice import links, members
from algorithms.concept.learning import learn
from algorithms.concept.steps import Steps
from tests.algorithms.concept.brute_force import (
    above,
    accepts,
    boundaries,
    doubling_rows,
    examples_from,
    plain,
    problems,
    version_space,
)


@settings(max_examples=250)
@given(problems())
def test_boundaries_size_and_members_equal_brute_force_after_every_row(problem):
    domains, rows = problem
    result = learn(examples_from(rows, domains))
    trace, space = result.trace, result.space
    for read in range(len(rows) + 1):
        index, expected = trace.state_after(read), version_space(domains, rows[:read])
        state = trace.states[index]
        specific = [] if state.collapsed else [state.specific]
        assert (plain(space, specific), plain(space, state.general)) == boundaries(expected)
        assert len(set(state.general)) == len(state.general)
        assert result.sizes[index] == len(expected)
        assert plain(space, members(space, state)) == set(expected)
        if not expected:
            assert trace.collapsed_at == read == trace.read
            return
    assert trace.collapsed_at is None


@given(problems())
def test_find_s_gives_the_least_hypothesis_above_the_positives(problem):
    domains, rows = problem
    result = learn(examples_from(rows, domains), "find-s")
    (expected,), _ = boundaries(version_space(domains, [row for row in rows if row[1] == "yes"]))
    assert plain(result.space, [result.trace.final.specific]) == {expected}
    wrong = [at for at, (x, label) in enumerate(rows) if label != "yes" and accepts(expected, x)]
    assert result.covered_negatives.tolist() == wrong


@settings(max_examples=200)
@given(problems())
def test_a_conflict_is_unsatisfiable_and_has_no_row_to_spare(problem):
    domains, rows = problem
    result = learn(examples_from(rows, domains))
    if result.conflict:
        named = result.conflict.positions
        assert named[-1] + 1 == result.trace.collapsed_at
        assert not version_space(domains, [rows[at] for at in named])
        for spared in named:
            assert version_space(domains, [rows[at] for at in named if at != spared])
        x, label = rows[named[-1]]
        twins = [
            1 for y, other in rows[: named[-1]] if y == x and (label == "yes") != (other == "yes")
        ]
        assert result.conflict.is_contradiction == bool(twins)


@given(problems())
def test_each_candidate_meets_the_fate_that_is_given_for_it(problem):
    domains, rows = problem
    trace = learn(examples_from(rows, domains)).trace
    steps, space = Steps(trace, detailed=True), trace.examples.space
    for step in (steps[index] for index in range(len(steps))):
        if step.phase == "specialise":
            _, general = boundaries(version_space(domains, rows[: step.read]))
            for candidate in Candidates(trace, step.before, step.wrong[step.part]).judged(0, 99):
                (h,), (rival,) = (
                    plain(space, [candidate.hypothesis]),
                    plain(space, [candidate.rival]),
                )
                assert (candidate.fate == "kept") == (h in general)
                if candidate.fate == "not above S":
                    x, label = rows[: step.read][candidate.missed]
                    assert (label, accepts(h, x)) == ("yes", False)
                if candidate.fate == "below another":
                    assert rival in general
                    assert above(rival, h)


@given(problems(3))
def test_links_join_neighbours_in_generality(problem):
    domains, rows = problem
    result = learn(examples_from(rows[:2], domains))
    space, expected = result.space, version_space(domains, rows[:2])
    pairs = {(g, h) for g in expected for h in expected if g != h and above(g, h)}
    direct = {(g, h) for g, h in pairs if not any({(g, m), (m, h)} <= pairs for m in expected)}
    found = links(space, members(space, result.trace.final))
    assert {(*plain(space, [g]), *plain(space, [h])) for g, h in found} == direct


@given(problems())
def test_reading_the_first_positive_early_changes_neither_the_end_nor_the_collapse(problem):
    examples = examples_from(problem[1], problem[0])
    expected = learn(examples, keep_order=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(elimination, "MOST_BEFORE_A_POSITIVE", 0)
        patch.setattr(row_sets, "_BLOCK", 3)
        hurried = learn(examples)
    assert set(hurried.trace.final.general) == set(expected.trace.final.general)
    assert hurried.sizes[-1] == expected.sizes[-1]
    assert hurried.trace.collapsed_at == expected.trace.collapsed_at


def test_many_leading_negatives_do_not_stop_a_wide_table():
    chance = random.Random(1)
    instances = ["".join(chance.choices("abc", k=16)) for _ in range(3000)]
    rows = [(x, "yes" if x.startswith("abc") else "no") for x in instances]
    rows.sort(key=lambda row: row[1])
    result = learn(examples_from(rows))
    assert plain(result.space, result.trace.final.general) == {("a", "b", "c", *"?" * 13)}
    assert [notice.kind for notice in result.notices()] == ["concept.positive_read_first"]


@pytest.mark.parametrize("order", ["reversed", "positives-first", "shuffled"])
def test_the_order_does_not_change_the_end(order):
    examples = examples_from(doubling_rows(4))
    reordered = learn(examples.ordered(order, seed=3), keep_order=True)
    assert set(reordered.trace.final.general) == set(learn(examples).trace.final.general)
    assert reordered.sizes[-1] == 3**4


def test_members_are_counted_without_listing_them():
    assert learn(examples_from([("p" * 40, "yes"), ("q" * 40, "no")])).sizes == [
        3**40 + 1,
        2**40,
        2**40 - 1,
    ]


def test_a_doubling_g_stops_at_the_limit_and_keeps_the_steps_so_far():
    trace = learn(examples_from(doubling_rows(30))).trace
    assert trace.stopped.fields == {"row": 16, "limit": elimination.MOST_MEMBERS}
    assert (trace.read, len(trace.final.general)) == (15, 2**14)


def test_the_limit_of_work_stops_elimination(monkeypatch):
    monkeypatch.setattr(elimination, "MOST_WORK", 100)
    trace = learn(examples_from(doubling_rows(8))).trace
    assert trace.stopped.kind == "concept.too_much_work"
    assert len(trace.final.general) == 2 ** (trace.read - 1)


def test_past_the_limit_of_counting_the_boundaries_remain(monkeypatch):
    monkeypatch.setattr(counting, "COUNTING_WORK", 10)
    result = learn(examples_from(doubling_rows(4)))
    assert (result.sizes[-1], len(result.trace.final.general)) == (None, 16)
    assert [notice.kind for notice in result.notices()] == ["concept.not_counted"]


def test_runs_of_rows_that_change_nothing_are_one_step_in_a_long_table():
    rows = [("pp", "yes")] * 20_000 + [("qq", "no")] * 20_000
    steps = Steps(learn(examples_from(rows)).trace)
    spans = [(steps[index].first, steps[index].read) for index in range(len(steps))]
    assert spans == [(0, 0), (0, 1), (1, 20_000), (20_000, 20_001), (20_001, 40_000)]
    assert steps.finishing(30_000) == 4


def test_a_flip_changes_one_label_and_nothing_else():
    examples = examples_from([("p", "yes"), ("q", "no"), ("r", "maybe")])
    flipped = examples.flipped(np.array([0, 2]))
    assert [flipped.label(at) for at in range(3)] == ["no", "no", "yes"]
    assert flipped.positive.tolist() == [False, False, True]
    assert examples.positive.tolist() == [True, False, False]
