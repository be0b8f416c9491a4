"""The words of the Classify view."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from algorithms.concept.hypotheses import Hypothesis, Instance, covers
from algorithms.concept.voting import Electorate, Suggestion, Vote
from gui.explain.concept.notation import tally, written
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Pseudocode, Working
from gui.explain.formula import formula
from gui.explain.numbers import count
from gui.i18n import tr, trn

_MOST_VOTERS = 12
_TERMS = ("version_space", "instance")


class Stage(IntEnum):
    INSTANCE = 0
    BOUNDARIES = 1
    VOTE = 2


def explain_instance(electorate: Electorate, instance: Instance) -> Explanation:
    words = tr("A new instance has no label yet. Each hypothesis still left has a say.")
    return Explanation(words, (_given(electorate, instance),), _code(None), _TERMS)


def explain_boundaries(electorate: Electorate, instance: Instance) -> Explanation:
    verdict, state = electorate.verdict(instance), electorate.state
    words = {
        True: tr("S covers the instance, so every member above it does too: certainly yes."),
        False: tr("No member of G covers the instance, so none below does: certainly no."),
        None: tr("S misses the instance but a member of G covers it: the members disagree."),
    }[verdict]
    blocks = (
        _given(electorate, instance),
        *_voters(electorate, instance, "S", [state.specific]),
        *_voters(electorate, instance, "G", state.general),
    )
    return Explanation(words, blocks, _code(_LINE[verdict]), _TERMS)


def explain_vote(
    electorate: Electorate,
    instance: Instance,
    vote: Vote | None,
    members: Sequence[Hypothesis],
    row: int | None = None,
) -> Explanation:
    """`row` is the instance's number in a file."""
    verdict = vote.verdict if vote else electorate.verdict(instance)
    outcome = formula("{label}: {tally}", label=tr("yes–no"), tally=tally(vote))
    blocks = [Working(numbers=_given(electorate, instance).numbers, result=outcome)]
    words = {
        True: tr(
            "The vote is {tally}: every member says yes, so it is certain.", tally=tally(vote)
        ),
        False: tr(
            "The vote is {tally}: every member says no, so it is certain.", tally=tally(vote)
        ),
        None: tr("The vote is {tally}: the examples leave it undecided.", tally=tally(vote)),
    }[verdict]
    if row is not None:
        words = tr("Row {row} of the file. {outcome}", row=count(row), outcome=words)
    voters = _voters(electorate, instance, tr("Member"), members)
    return Explanation(words, (*blocks, *voters), _code(_LINE[verdict]), _TERMS)


def explain_incomplete(row: int) -> Explanation:
    return Explanation(tr("Row {row} of the file has a missing cell: no vote.", row=count(row)))


def suggestion_words(electorate: Electorate, suggestion: Suggestion | None) -> str:
    if suggestion is None and electorate.is_unanimous:
        return tr("The members agree on every instance, so there is nothing more to ask.")
    if suggestion is None:
        return tr("No question that splits the members was found within the limit of work.")
    fields = {
        "x": written(electorate.space, suggestion.instance, 4),
        "tally": tally(suggestion.vote),
    }
    if suggestion.is_best:
        return tr("Best question: {x} splits the members {tally}.", **fields)
    return tr("Best question found within the limit of work: {x} splits them {tally}.", **fields)


_LINE = {True: 0, False: 1, None: 2}


def _code(lit: int | None) -> Pseudocode:
    lines = (
        tr("if S covers x: certainly yes"),
        tr("if no member of G covers x: certainly no"),
        tr("otherwise undecided: count the votes"),
    )
    return Pseudocode(lines, lit)


def _given(electorate: Electorate, instance: Instance) -> Working:
    return Working(numbers=formula("x = {x}", x=written(electorate.space, instance)))


def _voters(
    electorate: Electorate, instance: Instance, title: str, voters: Sequence[Hypothesis]
) -> Iterator[Block]:
    rows = tuple(
        (written(electorate.space, voter), tr("yes") if covers(voter, instance) else tr("no"))
        for voter in voters[:_MOST_VOTERS]
    )
    if rows:
        yield Grid((title, tr("Vote")), rows)
    if (others := len(voters) - _MOST_VOTERS) > 0:
        yield Paragraph(trn("and {count} more member", "and {count} more members", others))
