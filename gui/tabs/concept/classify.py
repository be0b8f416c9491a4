"""The Classify view: the version space votes on one instance, or on each row of a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.concept.attributes import UNSEEN
from algorithms.concept.hypotheses import Hypothesis
from algorithms.concept.lattice import members
from algorithms.concept.voting import Electorate, NewInstances
from algorithms.data.reading import read_like
from algorithms.data.table import MISSING, Column, Labels, Table
from algorithms.problems import Notice
from gui.actions import AskFile, Change, SaveTable
from gui.explain.concept import classify as words
from gui.explain.concept.classify import Stage
from gui.explain.concept.notation import tally, verdict_name, written
from gui.explain.explanation import Explanation
from gui.figures.concept.ballot import Ballot, draw_advice
from gui.figures.concept.pointing import as_pairs, cycling_spot
from gui.figures.concept.sheet import Line
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.i18n import tr
from gui.tabs.concept.common import MOST_OPTIONS, At, ConceptTimeline, reset_controls
from gui.tabs.concept.practice import verdict_question, vote_question
from gui.tabs.concept.settings import ConceptSettings, hypothesis_from
from gui.tabs.controls import Button, Choice, Control, Heading
from gui.teaching.questions import Question

MOST_LISTED = 1024  # members
_MOST_DROP_DOWNS = 30  # the figure's chips change the other attributes


def classify(table: Table, settings: ConceptSettings) -> ConceptTimeline:
    return FileVotes(table, settings) if settings.file else InstanceVote(table, settings)


def classify_controls(table: Table, settings: ConceptSettings) -> list[Control]:
    ask = Button("file", tr("Classify a file…"), AskFile("file"), "folder-open", over_figure=True)
    close = Button(
        "close_file", tr("Close the file"), Change({"file": None}, -1), "x", over_figure=True
    )
    return [ask, *[close] * bool(settings.file), *reset_controls(table, settings)]


class _Voting(ConceptTimeline):
    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        trace = self.trace
        self.electorate = Electorate(self.result.census, trace.last_standing)
        self.members: Sequence[Hypothesis] = ()
        if self.electorate.size is not None and self.electorate.size <= MOST_LISTED:
            self.members = members(self.space, self.electorate.state)
        if trace.final.collapsed:
            row = self.examples.row_number(trace.changes[-1])
            self.notices = [*self.notices, Notice("concept.voting_earlier", row=row)]


class InstanceVote(_Voting):
    opening_step = -1

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        self.suggestion = self.electorate.suggestion()
        start = (
            self.suggestion.instance
            if self.suggestion
            else self.space.encode([0] * len(self.space))
        )
        self.instance = hypothesis_from(self.space, settings.instance, start)
        self.vote = self.electorate.vote(self.instance)
        names = (attribute.name for attribute in self.space.attributes)
        self._values = dict(zip(names, self.space.cells(self.instance), strict=True))

    def __len__(self) -> int:
        return len(Stage)

    def explain(self, at: At) -> Explanation:
        if at.step == Stage.VOTE:
            explanation = words.explain_vote(
                self.electorate, self.instance, self.vote, self.members
            )
        else:
            explain = words.explain_boundaries if at.step else words.explain_instance
            explanation = explain(self.electorate, self.instance)
        return self.with_selection(explanation, at)

    def draw(self, scene: Scene, at: At) -> None:
        box, best = scene.box, self.suggestion
        if not at.practising:
            is_other = best and best.instance != self.instance
            try_it = Change({"instance": ()}) if is_other else None
            box = draw_advice(scene, words.suggestion_words(self.electorate, best), try_it)
        line = Line(self.instance, scene.palette.nth(2), "x", key="x", cell_spot=self._value_spot)
        ballot = Ballot(self.electorate, self.instance, self.vote, self.members, Stage(at.step))
        ballot.draw(scene, box, at.focus, tr("New instance"), [line])

    def controls(self, at: At) -> Sequence[Control]:
        controls = [*super().controls(at), Heading("new_instance", tr("New instance"))]
        for index, attribute in enumerate(self.space.attributes[:_MOST_DROP_DOWNS]):
            value = self.space.cell(self.instance, index)
            options = tuple(
                (v, v) for v in dict.fromkeys((*attribute.values[:MOST_OPTIONS], value))
            )
            act = partial(self._with_value, index)
            controls.append(Choice(f"value_{index}", attribute.name, value, options, act))
        return controls

    def row_clicked(self, row: int, at: At) -> Change:
        instance = self.examples.instance(self.examples.position_of(row))
        return Change({"instance": as_pairs(self.space, instance)})

    def question(self, at: At) -> Question | None:
        verdict = self.electorate.verdict(self.instance)
        if at.step == Stage.BOUNDARIES:
            return verdict_question(verdict)
        is_worth_counting = at.step == Stage.VOTE and verdict is None and self.members
        return vote_question(self.vote) if self.vote and is_worth_counting else None

    def facts(self, at: At) -> Mapping[str, Any]:
        votes = self.vote._asdict() if self.vote else {}
        return {**super().facts(at), "x": written(self.space, self.instance), **votes}

    def _with_value(self, attribute: int, value: str) -> Change:
        name = self.space.attributes[attribute].name
        return Change({"instance": tuple({**self._values, name: value}.items())})

    def _value_spot(self, attribute: int) -> Spot:
        values, current = (
            self.space.attributes[attribute].values,
            self.space.cell(self.instance, attribute),
        )
        return cycling_spot(values, current, partial(self._with_value, attribute))


class FileVotes(_Voting):
    """A step for each row of the file."""

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        assert settings.file
        self.file = read_like(settings.file, table, [a.name for a in self.space.attributes])
        self.new = NewInstances.of(self.file, self.space)
        self.votes = self.electorate.votes(self.new)
        self.notices = [*self.notices, *self.file.notices, *self.new.notices(self.votes)]

    def __len__(self) -> int:
        return len(self.new)

    def explain(self, at: At) -> Explanation:
        row = at.step
        if not self.new.complete[row]:
            return words.explain_incomplete(row + 1)
        instance, vote = self.new.instance(row), self.votes[row]
        explanation = words.explain_vote(self.electorate, instance, vote, self.members, row + 1)
        return self.with_selection(explanation, at)

    def draw(self, scene: Scene, at: At) -> None:
        row, most = at.step, 5 if scene.height > 480 else 3
        start = max(0, min(len(self) - most, row - most // 2))
        lines = [self._line(each, at) for each in range(start, min(len(self), start + most))]
        instance = self.new.instance(row) if self.new.complete[row] else None
        ballot = Ballot(self.electorate, instance, self.votes[row], self.members)
        ballot.draw(scene, scene.box, at.focus, self.file.name, lines)

    def controls(self, at: At) -> Sequence[Control]:
        action = SaveTable("votes", self._with_votes)
        save = Button("save_votes", tr("Save the votes…"), action, "save", over_figure=True)
        return [*super().controls(at), save]

    def question(self, at: At) -> Question | None:
        vote = self.votes[at.step]
        return vote_question(vote, at.step + 1) if vote and self.members else None

    def _line(self, row: int, at: At) -> Line:
        vote, is_hidden = self.votes[row], at.practising and row > at.step
        cells = [
            self.file.column(a.name).text(row) if codes[row] == UNSEEN else cell
            for a, codes, cell in zip(
                self.space.attributes,
                self.new.codes,
                self.space.cells(self.new.instance(row)),
                strict=True,
            )
        ]
        return Line(
            0,
            name=str(row + 1),
            note="" if is_hidden else tally(vote) if self.new.complete[row] else tr("no vote"),
            look="lit" if row == at.step else "plain",
            key=("row", row),
            spot=None if is_hidden else Spot(click=Change(step=row)),
            cells=cells,
        )

    def _with_votes(self) -> Table:
        distinct = list(dict.fromkeys(filter(None, self.votes)))
        index = {vote: code for code, vote in enumerate(distinct)}
        codes = np.array([index[vote] if vote else MISSING for vote in self.votes])
        columns = {
            tr("Votes for yes"): [str(vote.yes) for vote in distinct],
            tr("Votes for no"): [str(vote.no) for vote in distinct],
            tr("Verdict"): [verdict_name(vote.verdict) for vote in distinct],
        }
        added = (Column(name, Labels(codes, tuple(texts))) for name, texts in columns.items())
        return replace(self.file, columns=(*self.file.columns, *added))
