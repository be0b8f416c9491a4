from itertools import product

from hypothesis import given, settings

from algorithms.concept import voting
from algorithms.concept.learning import learn
from algorithms.concept.voting import Electorate, NewInstances
from tests.algorithms.concept.brute_force import (
    accepts,
    doubling_rows,
    examples_from,
    problems,
    table_of,
    version_space,
)


def electorate_of(rows, domains=()):
    result = learn(examples_from(rows, domains))
    return Electorate(result.census, len(result.trace.changes))


@settings(max_examples=120)
@given(problems(3))
def test_votes_equal_brute_force_even_on_unseen_values(problem):
    domains, rows = problem
    electorate, expected = electorate_of(rows, domains), version_space(domains, rows)
    instances = list(product(*[[*values, "new"] for values in domains]))
    new = NewInstances.of(table_of([(x, "") for x in instances]), electorate.space)
    for row, (x, vote) in enumerate(zip(instances, electorate.votes(new), strict=True)):
        yes = sum(accepts(h, x) for h in expected)
        assert vote == (yes, len(expected) - yes)
        if expected:
            assert electorate.verdict(new.instance(row)) == vote.verdict


@settings(max_examples=120)
@given(problems())
def test_no_instance_halves_the_space_better_than_the_suggestion(problem):
    domains, rows = problem
    electorate, expected = electorate_of(rows, domains), version_space(domains, rows)

    def minority(x):
        yes = sum(accepts(h, x) for h in expected)
        return min(yes, len(expected) - yes)

    best, suggestion = max(map(minority, product(*domains))), electorate.suggestion()
    assert bool(suggestion) == bool(best) != electorate.is_unanimous
    if suggestion:
        assert minority(electorate.space.cells(suggestion.instance)) == best == min(suggestion.vote)
        assert suggestion.is_best


def test_a_row_with_a_missing_cell_gets_no_vote():
    electorate = electorate_of([("pp", "yes")])
    new = NewInstances.of(table_of([(("p", None), ""), (("p", "q"), "")]), electorate.space)
    votes = electorate.votes(new)
    assert votes == [None, (2, 2)]
    kinds = [notice.kind for notice in new.notices(votes)]
    assert kinds == ["concept.incomplete_instances", "concept.unseen_values"]


def test_forty_attributes_are_halved_without_trying_every_instance():
    suggestion = electorate_of([("p" * 40, "yes"), ("q" * 40, "no")]).suggestion()
    assert (suggestion.vote, suggestion.is_best) == ((2**39 - 1, 2**39), True)


def test_a_search_that_runs_out_of_work_says_so(monkeypatch):
    monkeypatch.setattr(voting, "SUGGESTING_WORK", 5000)
    suggestion = electorate_of(doubling_rows(8)).suggestion()
    assert (suggestion.vote, suggestion.is_best) == ((3**7, 2 * 3**7), False)
