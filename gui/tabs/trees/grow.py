"""Grow: the tree node by node, and then its pruning."""

from collections.abc import Mapping, Sequence
from typing import Any

from algorithms.arrays import Ints
from algorithms.data.table import Table
from algorithms.trees.predict import trace
from gui.actions import Action, Change, sets
from gui.explain.explanation import Explanation
from gui.explain.trees import growing
from gui.explain.trees.pruning import decision_explained
from gui.figures.scene import Scene
from gui.figures.trees.regions import has_plane
from gui.i18n import tr
from gui.tabs.controls import Button, Control, Toggle
from gui.tabs.timeline import Moment, Timeline
from gui.tabs.trees import fitting, questions
from gui.tabs.trees.by_hand import Hand, counts_entry
from gui.tabs.trees.controls import grown_controls
from gui.tabs.trees.facts import growth_facts
from gui.tabs.trees.grow_figure import GrowFigure
from gui.tabs.trees.node_rows import rows_in
from gui.tabs.trees.settings import TreeFocus, TreeSettings
from gui.tabs.trees.stages import Stage, Stages
from gui.tabs.trees.steps import Steps
from gui.tabs.trees.studies import Studies
from gui.teaching.questions import Question


def grow_controls(table: Table, settings: TreeSettings) -> Sequence[Control]:
    tip = tr("A step for each attribute's arithmetic, and for each node that pruning keeps.")
    detailed = Toggle(
        "detailed", tr("Detailed"), settings.detailed, sets("detailed"), tip=tip, over_figure=True
    )
    return [*grown_controls(table, settings), detailed]


class Grow(Timeline[TreeFocus]):
    def __init__(self, table: Table, settings: TreeSettings) -> None:
        data = fitting.dataset(table, settings)
        self.model = model = fitting.model(data, settings.options)
        self.notices = (*data.notices, *model.notices)
        self._detailed = settings.detailed
        self._training = fitting.training_score(model.tree)
        self._steps = Steps(model, settings.detailed)
        self._stages = Stages(model, self._steps, settings.folded)
        asked = None if settings.worked_out is None else model.grown.find(settings.worked_out)
        self._studies = Studies(model.grown, asked)
        self._hand = Hand(model.grown, settings)
        self._figure = GrowFigure(model, self._studies, self._hand)

    def __len__(self) -> int:
        return len(self._steps)

    def explain(self, at: Moment[TreeFocus]) -> Explanation:
        stage = self._stages.at(at)
        said = self._explain(stage, at)
        if not stage.subject.is_growing:
            return said
        return growing.with_ignored_choice(said, self.model.grown, stage.subject.node)

    def _explain(self, stage: Stage, at: Moment[TreeFocus]) -> Explanation:
        (kind, node, number), grown = stage.subject, self.model.grown
        match kind:
            case "start":
                return growing.start(grown)
            case "impurity":
                return growing.impurity(grown, node, at.focus.tried)
            case "split":
                return growing.split(grown, node)
            case "leaf":
                own = stage.tree.with_origin(node) or 0
                return growing.leaf(stage.tree, own, at.focus.tried)
            case "prune":
                return decision_explained(self.model, self.model.pruning[number])
            case "finished":
                return growing.finished(self.model.tree, self._training)
        study, is_step = self._studies.of(node), stage.subject == self._steps[at.step]
        if study is None:
            return growing.not_worked_out(grown, node, kind)
        if kind == "choose":
            return growing.choose(grown, study.working, not (is_step and self._detailed))
        among = 0 if at.practising else number + 1 if is_step else None
        return growing.score(grown, study.working, number, among)

    def draw(self, scene: Scene, at: Moment[TreeFocus]) -> None:
        self._figure.draw(scene, self._stages.at(at), at)

    def controls(self, at: Moment[TreeFocus]) -> Sequence[Control]:
        stage, controls = self._stages.at(at), self._plane_controls(at)
        kind, node, number = stage.subject
        if at.practising:
            return controls
        controls += self._hand.controls(None if kind == "finished" else node)
        has_curve = not (stage.tree.data.regression or self._figure.shows_regions(at))
        if kind in ("impurity", "leaf") and has_curve:
            controls.append(counts_entry(stage.tree, stage.node or 0, at.focus.tried))
        elif kind == "score" and (study := self._studies.of(node)):
            test = study.working.candidates[number]
            controls += [self._hand.threshold_entry(node, test)] * bool(test.printed)
        return controls

    def lit_rows(self, at: Moment[TreeFocus]) -> Ints:
        stage = self._stages.at(at)
        if stage.node is None:
            return super().lit_rows(at)
        return rows_in(stage.tree).listed(stage.node)

    def row_clicked(self, row: int, at: Moment[TreeFocus]) -> Action | None:
        """Selects the node that the row has reached."""
        stage = self._stages.at(at)
        tree, revealed = stage.tree, stage.look.revealed or len(stage.tree)
        visits = trace(tree, tree.data.table, row).visits
        node = max(visit.node for visit in visits if visit.node < revealed)
        return Change({"selected": self.model.grown.path(int(tree.origin[node]))})

    def place(self, step: int) -> str | None:
        return self._steps.place(step)

    def step_at(self, place: str) -> int | None:
        return self._steps.at_place(place)

    def question(self, at: Moment[TreeFocus]) -> Question | None:
        (kind, node, number), grown = self._steps[at.step], self.model.grown
        if kind == "impurity":
            return questions.impurity_question(grown, node)
        if kind not in ("score", "choose") or not (study := self._studies.of(node)):
            return None
        if kind == "score":
            return questions.gain_question(grown, study.working.candidates[number])
        return questions.choosing_question(grown, study.working, self._detailed)

    def facts(self, at: Moment[TreeFocus]) -> Mapping[str, Any]:
        node = self._stages.at(at).subject.node
        study = self._studies.of(node)
        return growth_facts(self.model, self._training, node, study, at.focus.tried)

    def _plane_controls(self, at: Moment[TreeFocus]) -> list[Control]:
        data = self.model.grown.data
        if has_plane(data):
            words = tr("Regions")
            return [Toggle("regions", words, at.focus.regions, sets("regions"), over_figure=True)]
        numbers = [index for index, column in enumerate(data.features) if column.kind == "number"]
        if len(numbers) < 2 or at.practising:
            return []
        tested = [each for each in self.model.grown.attribute[:99].tolist() if each in numbers]
        pair = [data.features[each].name for each in dict.fromkeys(tested + numbers)][:2]
        change = Change({"features": tuple(pair), "regions": True, "forced": (), "folded": ()})
        tip = tr("Keep only {first} and {second} as features.", first=pair[0], second=pair[1])
        return [Button("two_numbers", tr("Show decision regions"), change, tip=tip)]
