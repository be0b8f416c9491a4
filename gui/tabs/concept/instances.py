"""The Instances view: two hypotheses as subsets of X."""

from collections.abc import Mapping, Sequence
from typing import Any

from algorithms.arrays import Ints
from algorithms.concept.hypotheses import EMPTY, Hypothesis
from algorithms.concept.venn import Venn
from algorithms.data.table import Table
from gui.actions import Action, Change, sets
from gui.explain.concept.instances import NAMES, Stage, explain_instances
from gui.explain.concept.notation import written
from gui.explain.explanation import Explanation
from gui.figures.concept.instances import draw_instances
from gui.figures.concept.pointing import as_pairs
from gui.figures.scene import Scene
from gui.i18n import tr
from gui.tabs.concept.common import At, ConceptTimeline
from gui.tabs.concept.practice import instances_question
from gui.tabs.concept.settings import ConceptSettings, Pairs, hypothesis_from
from gui.tabs.controls import Button, Choice, Control, Entry
from gui.teaching.questions import Question

_MOST_OFFERED = 12  # members of G


class InstancesTimeline(ConceptTimeline):
    opening_step = -1

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        self._boundaries = self.trace.states[self.trace.last_standing]
        self.venn = Venn(self.examples, self._picked(settings.first), self._picked(settings.second))

    def __len__(self) -> int:
        return len(Stage)

    def explain(self, at: At) -> Explanation:
        return explain_instances(self.venn, Stage(at.step))

    def draw(self, scene: Scene, at: At) -> None:
        draw_instances(scene, self.venn, Stage(at.step), at.focus)

    def controls(self, at: At) -> Sequence[Control]:
        pickers = map(self._picker, ("first", "second"), NAMES)
        return [*super().controls(at), *pickers, *self._value_controls(at)]

    def lit_positions(self, at: At) -> Ints | slice:
        if at.step in (Stage.SUBSET, Stage.COMPARE):
            return self.venn.subsets[0].positions
        return super().lit_positions(at)

    def selected(self, at: At) -> None:
        """This view has its own two hypotheses."""

    def row_clicked(self, row: int, at: At) -> Action:
        return Change({"example": self.examples.position_of(row)})

    def place(self, step: int) -> str:
        return Stage(step).name.lower()

    def step_at(self, place: str) -> int | None:
        return int(Stage[place.upper()]) if place.upper() in Stage.__members__ else None

    def question(self, at: At) -> Question | None:
        return instances_question(self.venn, Stage(at.step))

    def facts(self, at: At) -> Mapping[str, Any]:
        facts = {**super().facts(at), "shared": self.venn.shared}
        for name, subset in zip(("h1", "h2"), self.venn.subsets, strict=True):
            facts |= {
                name: written(self.space, subset.hypothesis),
                f"{name}_covers": subset.instances,
            }
        return facts

    def _picked(self, picked: Pairs | str) -> Hypothesis:
        if isinstance(picked, str):
            named = {"S": self._boundaries.specific, "G": self._boundaries.general[0]}
            return named.get(picked, EMPTY)
        return hypothesis_from(self.space, picked)

    def _picker(self, field: str, name: str) -> Choice:
        space, (first, *others) = self.space, self._boundaries.general[:_MOST_OFFERED]
        options: dict[Pairs | str, str] = {
            "S": f"S: {written(space, self._boundaries.specific)}",
            "G": f"G: {written(space, first)}",
            **{as_pairs(space, member): f"G: {written(space, member)}" for member in others},
            (): tr("The most general"),
            "empty": tr("The most specific"),
        }
        current = getattr(self.settings, field)
        options.setdefault(current, written(space, self._picked(current)))
        return Choice(field, name, current, tuple(options.items()), sets(field))

    def _value_controls(self, at: At) -> list[Control]:
        names = [attribute.name for attribute in self.space.attributes if not attribute.cuts]
        if not names:
            return []
        name, added = (
            at.focus.adding_to if at.focus.adding_to in names else names[0],
            self.settings.added,
        )

        def add(value: str) -> Change:
            return Change({"added": (*added, (name, value.strip()))} if value.strip() else {})

        options, hint = tuple((each, each) for each in names), tr("then Enter")
        forget = Change({"added": ()})
        return [
            Choice(
                "adding_to",
                tr("Attribute"),
                name,
                options,
                sets("adding_to"),
                over_figure=True,
            ),
            Entry("new_value", tr("New value"), "", add, hint, over_figure=True),
            *[Button("forget", tr("Remove added"), forget, "trash-2", over_figure=True)]
            * bool(added),
        ]
