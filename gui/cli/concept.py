"""`chalkstep concept`: S, G, the size of the version space, and its votes on new rows."""

import argparse
import csv
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from algorithms.concept.attributes import DEFAULT_BINS, MOST_UNBINNED
from algorithms.concept.counting import COUNTING_WORK
from algorithms.concept.examples import Order, examples_of
from algorithms.concept.hypotheses import EMPTY, Hypothesis
from algorithms.concept.learning import Algorithm, Result, learn
from algorithms.concept.voting import Electorate, NewInstances, Vote
from algorithms.data.reading import read_like
from algorithms.data.roles import choose_roles
from algorithms.data.table import Table
from algorithms.problems import Refusal
from gui.cli.arguments import whole_number
from gui.cli.report import Report
from gui.explain.concept.notation import amount, tally, verdict_name, written
from gui.explain.numbers import count
from gui.i18n import tr, trn

MOST_HISTORY_CELLS = 100_000_000
_MOST_PRINTED = 50  # members of G; --json has them all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, algorithms, orders = parser.add_argument, get_args(Algorithm), get_args(Order)
    add("--algorithm", choices=algorithms, default=algorithms[0], help=tr("the learner"))
    add("--positive", metavar="LABEL", help=tr("the label of the positive examples"))
    add(
        "--values",
        metavar="COLUMN=A,B,C",
        action="append",
        default=[],
        help=tr("values that a column can take besides those seen; may be repeated"),
    )
    add(
        "--bins",
        metavar="N",
        type=whole_number(2, MOST_UNBINNED),
        default=DEFAULT_BINS,
        help=tr("the number of bins for a column of many numbers"),
    )
    add("--order", choices=orders, default=orders[0], help=tr("the order of the examples"))
    add("--detailed", action="store_true", help=tr("with --steps, show every candidate"))


def run(table: Table, options: argparse.Namespace) -> Report:
    added = tuple(pair for given in options.values for pair in _added_values(given, table))
    roles = choose_roles(table, options.target, options.features)
    examples = examples_of(roles, options.positive, added, options.bins).ordered(options.order)
    wants_history = options.steps and options.json
    history_work = 3 * COUNTING_WORK if wants_history else 0
    result = learn(examples, options.algorithm, wants_history, history_work)
    if stopped := result.trace.stopped:
        raise Refusal(stopped.kind, **stopped.fields)

    data = {**_state(result, -1), **_setting(result)}
    lines = list(_lines(result))
    notices = [*result.notices(), *filter(None, [result.fault()])]
    if wants_history:
        data["history"] = _history(result)
    if options.predict:
        needed = [attribute.name for attribute in result.space.attributes]
        new = NewInstances.of(read_like(options.predict, table, needed), result.space)
        votes = Electorate(result.census, len(result.trace.changes)).votes(new)
        notices += new.notices(votes)
        as_json = {vote: vote and vote._asdict() for vote in set(votes)}
        data["predictions"] = [as_json[vote] for vote in votes]
        lines += () if options.json else _vote_lines(votes)
    settings = {name: getattr(options, name) for name in ("algorithm", "bins", "order", "detailed")}
    settings |= {"positive": examples.target.positive, "added": added, "keep_order": wants_history}
    return Report(data, lines, notices, settings)


def _added_values(given: str, table: Table) -> list[tuple[str, str]]:
    """The column's name may itself hold `=`, and so may a value."""
    named = [name for name in table.names if given.startswith(f"{name}=")]
    if not named and "=" not in given:
        raise Refusal("concept.bad_values", given=given)
    typed = max(named, key=len) if named else given.partition("=")[0]
    column = table.column(typed.strip())
    listed = given[len(typed) + 1 :].splitlines()
    return [(column.name, v) for line in csv.reader(listed, skipinitialspace=True) for v in line]


def _state(result: Result, index: int) -> dict[str, Any]:
    def listed(hypotheses: Sequence[Hypothesis]) -> list[list[str] | None]:
        return [None if h == EMPTY else result.space.cells(h) for h in hypotheses]

    state = result.trace.states[index]
    specific = listed([] if state.collapsed else [state.specific])
    if not result.trace.has_general:
        return {"specific": specific}
    return {"specific": specific, "general": listed(state.general), "size": result.sizes[index]}


def _setting(result: Result) -> dict[str, Any]:
    attributes = [{"name": a.name, "values": a.values} for a in result.space.attributes]
    ending = {"collapsed_at": result.trace.collapsed_at} if result.trace.has_general else {}
    return {**ending, "positive": result.examples.target.positive, "attributes": attributes}


def _history(result: Result) -> list[dict[str, Any]]:
    trace = result.trace
    after_each_row = [trace.state_after(read) for read in range(1, trace.read + 1)]
    hypotheses = sum(1 + len(trace.states[state].general) for state in after_each_row)
    if hypotheses * len(result.space) > MOST_HISTORY_CELLS:
        raise Refusal("concept.history_too_long", limit=MOST_HISTORY_CELLS)
    states = [_state(result, index) for index in range(len(trace.states))]
    return [states[state] for state in after_each_row]


def _lines(result: Result) -> Iterator[str]:
    space, state, target = result.space, result.trace.final, result.examples.target
    yield tr("Positive: {target} = {label}", target=target.name, label=target.positive)
    yield tr("Attributes: {names}", names=", ".join(a.name for a in space.attributes))
    if not state.collapsed:
        name = "S" if result.trace.has_general else "h"
        yield f"{name}: {written(space, state.specific, len(space))}"
    for index, member in enumerate(state.general[:_MOST_PRINTED]):
        yield f"{'  ' if index else 'G:'} {written(space, member, len(space))}"
    if (hidden := len(state.general) - _MOST_PRINTED) > 0:
        yield "   " + trn("and {count} more member", "and {count} more members", hidden)
    if result.trace.has_general:
        yield tr("Size of the version space: {size}", size=amount(result.sizes[-1]))


def _vote_lines(votes: Sequence[Vote | None]) -> Iterator[str]:
    words = {
        vote: f"{tally(vote)}  {verdict_name(vote.verdict)}" if vote else tr("no vote")
        for vote in set(votes)
    }
    yield tr("Votes, yes–no:")
    yield from (f"  {count(row)}: {words[vote]}" for row, vote in enumerate(votes, 1))
