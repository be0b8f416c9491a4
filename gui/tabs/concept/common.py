"""What the timelines of all four views have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.concept.attributes import MOST_UNBINNED
from algorithms.concept.hypotheses import EMPTY, Hypothesis
from algorithms.concept.venn import Subset
from algorithms.data.table import Table
from algorithms.problems import Notice
from gui.actions import Change, sets
from gui.explain.concept.notation import amount, written
from gui.explain.explanation import Explanation, Paragraph
from gui.explain.numbers import count
from gui.i18n import tr
from gui.tabs.concept.settings import ConceptFocus, ConceptSettings
from gui.tabs.concept.study import result_of, rows_with_ids
from gui.tabs.controls import Button, Choice, Control, Number
from gui.tabs.timeline import Moment, Timeline

At = Moment[ConceptFocus]

MOST_OPTIONS = 200  # in a drop-down
_UNDONE = {"flipped": (), "order": "table", "read_first": (), "shuffle_seed": 0}


def reset_controls(table: Table, settings: ConceptSettings) -> list[Control]:
    tip = tr("Undo the flips and the reordering. They never reach your file.")
    reset = Button("reset", tr("Reset"), Change(_UNDONE), "rotate-ccw", tip=tip, over_figure=True)
    return [reset] if settings.is_experiment else []


class ConceptTimeline(Timeline[ConceptFocus]):
    offers_find_s = False

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        if not self.offers_find_s:
            settings = replace(settings, algorithm="candidate-elimination")
        self.table, self.settings = table, settings
        self.result = result_of(table, settings)
        self.trace, self.examples = self.result.trace, self.result.examples
        self.space, target = self.examples.space, self.examples.target
        guess = Notice("concept.positive_guessed", label=target.positive)
        self.notices = [*self.result.notices(), *[guess] * settings.guessed]
        flipped = rows_with_ids(table, settings.flipped).tolist()
        self._altered = {(row, target.name): target.label(row) for row in flipped}

    def altered_cells(self) -> Mapping[tuple[int, str], str]:
        return self._altered

    def controls(self, at: At) -> Sequence[Control]:
        def choose(label: str) -> Change:
            return Change({"positive": label, "guessed": False, "flipped": ()})

        target = self.examples.target
        labels = dict.fromkeys((*target.labels[:MOST_OPTIONS], target.positive))
        options, tip = tuple((name, name) for name in labels), tr("All other labels are negative.")
        controls: list[Control] = [
            Choice("positive", tr("Positive"), target.positive, options, choose, tip=tip)
        ]
        if any(notice.kind == "concept.binned" for notice in self.notices):
            tip = tr("How many ranges a column of many numbers is cut into.")
            bins = self.settings.bins
            controls += [Number("bins", tr("Bins"), bins, 2, MOST_UNBINNED, sets("bins"), tip=tip)]
        return controls

    def lit_rows(self, at: At) -> Ints:
        if (selected := self.selected(at)) is not None:
            return self.examples.rows[self.examples.covered(selected)]
        if at.focus.example is not None and at.focus.example < len(self.examples):
            return self.examples.rows[[at.focus.example]]
        return self.examples.rows[self.lit_positions(at)]

    def lit_positions(self, at: At) -> Ints | slice:
        return np.empty(0, np.intp)

    def selected(self, at: At) -> Hypothesis | None:
        chosen = at.focus.selected
        return chosen if chosen is not None and EMPTY <= chosen <= self.space.every_test else None

    def with_selection(self, explanation: Explanation, at: At) -> Explanation:
        if (selected := self.selected(at)) is None:
            return explanation
        subset = Subset.of(selected, self.examples)
        words = tr(
            "Selected: {h}. Instances covered: {size}. Examples among them, lit in the table: "
            "{yes} positive, {no} negative.",
            h=written(self.space, selected),
            size=amount(subset.instances),
            yes=count(subset.positives),
            no=count(subset.negatives),
        )
        return replace(explanation, blocks=(Paragraph(words), *explanation.blocks))

    def facts(self, at: At) -> Mapping[str, Any]:
        return {
            "target": self.examples.target.name,
            "attributes": len(self.space),
            "rows": len(self.examples),
            "instances": self.space.instances,
            "hypotheses": self.space.distinct_hypotheses,
            "written_hypotheses": self.space.written_hypotheses,
            "final_size": self.result.sizes[-1],
            "final_s": written(self.space, self.trace.final.specific),
            "collapsed_at": self.trace.collapsed_at,
        }
