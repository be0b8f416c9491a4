"""Compare: two one-attribute trees, two learners, or the user's tree and the algorithm's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from algorithms.arrays import Ints
from algorithms.data.table import Table
from algorithms.problems import Refusal
from algorithms.progress import stage
from algorithms.trees.compare import first_difference
from algorithms.trees.dataset import Dataset
from algorithms.trees.evaluate import Validation, score
from algorithms.trees.learn import learn
from algorithms.trees.options import Algorithm, Options
from algorithms.trees.routing import rows_at
from algorithms.trees.working import Working, work_out
from gui.actions import Change, sets
from gui.explain.explanation import Explanation
from gui.explain.trees import comparing
from gui.explain.trees.comparing import Side
from gui.explain.trees.names import LEARNERS
from gui.figures.scene import Scene
from gui.figures.trees.layout import Layout
from gui.figures.trees.pair import draw_pair
from gui.i18n import later, tr
from gui.tabs.controls import Choice, Control
from gui.tabs.timeline import Moment, Timeline
from gui.tabs.trees import fitting
from gui.tabs.trees.controls import grown_controls
from gui.tabs.trees.questions import gain_question
from gui.tabs.trees.settings import TreeFocus, TreeSettings
from gui.teaching.questions import Question, choice_question

_KINDS = {
    "attributes": later("Two attributes"),
    "learners": later("Two learners"),
    "yours": later("Yours and the algorithm's"),
}


def compare_controls(table: Table, settings: TreeSettings) -> Sequence[Control]:
    kinds = tuple((key, tr(words)) for key, words in _KINDS.items())
    kind = Choice(
        "comparing", tr("Compare"), settings.comparing, kinds, sets("comparing"), over_figure=True
    )
    if settings.comparing == "attributes":
        return [kind]
    controls = [*grown_controls(table, settings), kind]
    if settings.comparing == "learners" and not settings.is_regression(table):
        rival, learners = _rival(settings), tuple(LEARNERS.items())
        controls += [
            Choice("rival", tr("Against"), rival, learners, sets("rival"), over_figure=True)
        ]
    return controls


def build_comparison(table: Table, settings: TreeSettings) -> Timeline[TreeFocus]:
    data = fitting.dataset(table, settings)
    kind = TwoAttributes if settings.comparing == "attributes" else TwoTrees
    return kind(data, settings)


class TwoAttributes(Timeline[TreeFocus]):
    """The two trees, each one's gain, and the verdict."""

    def __init__(self, data: Dataset, settings: TreeSettings) -> None:
        self.notices, self._names = data.notices, [column.name for column in data.features]
        options = Options("cart" if data.regression else "id3", max_depth=1)
        if data.regression:
            options = replace(options, criterion="squared-error")
        # Not through `fitting`, whose caches should keep the large trees of the other views.
        self._root = learn(data, replace(options, max_depth=0)).grown
        working = work_out(self._root, 0)
        self._pair = _telling_pair(working, self._names, settings)
        self._tests = [working.candidates[each] for each in self._pair]
        trees = [learn(data.only([each]), options).tree for each in self._pair]
        self._sides = [Side(tree.data.features[0].name, tree, score(tree), None) for tree in trees]
        self._layouts = [Layout(tree) for tree in trees]

    def __len__(self) -> int:
        return 4

    def explain(self, at: Moment[TreeFocus]) -> Explanation:
        return comparing.attributes(self._root, self._tests, at.step)

    def draw(self, scene: Scene, at: Moment[TreeFocus]) -> None:
        grid = comparing.attribute_grid(self._root, self._sides, self._tests, at.step)
        is_marked = [at.step == 1, at.step == 2]
        if at.step == 3:
            is_marked = [index in comparing.better(self._tests) for index in (0, 1)]
        draw_pair(scene, self._layouts, [0 if each else None for each in is_marked], grid)

    def controls(self, at: Moment[TreeFocus]) -> Sequence[Control]:
        options = tuple((name, name) for name in self._names)
        left, right = (side.name for side in self._sides)

        def pick(key: str, label: str, value: str) -> Control:
            both = {"left": left, "right": right}
            return Choice(
                key, label, value, options, lambda name: Change(both | {key: name}),
                over_figure=True,
            )  # fmt: skip

        return [pick("left", tr("Left"), left), pick("right", tr("Right"), right)]

    def question(self, at: Moment[TreeFocus]) -> Question | None:
        if at.step in (1, 2):
            return gain_question(self._root, self._tests[at.step - 1])
        names = [side.name for side in self._sides]
        if at.step != 3 or names[0] == names[1]:
            return None
        right = [names[index] for index in comparing.better(self._tests)]
        return choice_question(tr("Which is the better question?"), names, right)

    def facts(self, at: Moment[TreeFocus]) -> Mapping[str, Any]:
        facts: dict[str, Any] = {
            "better": self._sides[comparing.better(self._tests)[0]].name,
            "impurity": float(self._root.impurity[0]),
        }
        for key, side, test in zip(("left", "right"), self._sides, self._tests, strict=True):
            facts |= {key: side.name, f"{key}_gain": test.gain, f"{key}_after": test.after}
            facts[f"{key}_accuracy"] = side.training.accuracy
        return facts


class TwoTrees(Timeline[TreeFocus]):
    """The two trees whole, and then the first node where they differ."""

    def __init__(self, data: Dataset, settings: TreeSettings) -> None:
        self.notices, self._is_yours = data.notices, settings.comparing == "yours"
        plain = replace(settings.options, forced=())
        other = replace(plain, algorithm=_rival(settings), criterion=None)
        if self._is_yours:
            pair = [settings.options, plain]
        elif data.regression:  # only CART takes it, so its pruning is what can differ
            is_pruned = plain.prune not in (None, "none")
            pair = [plain, replace(plain, prune="none" if is_pruned else "cost-complexity")]
        else:
            pair = [plain, other]
        self._sides = []
        for index, options in enumerate(pair):
            with stage(index / 2, (index + 1) / 2):
                self._sides.append(_side(data, options))
        self._layouts = [fitting.layout(side.tree) for side in self._sides]
        self._difference = first_difference(self._sides[0].tree, self._sides[1].tree)
        self._rows = rows_at(self._sides[0].tree, self._difference[0] if self._difference else 0)[0]

    def __len__(self) -> int:
        return 2 if self._difference else 1

    def explain(self, at: Moment[TreeFocus]) -> Explanation:
        if at.step and self._difference:
            return comparing.difference(self._named(), self._difference)
        return comparing.trees(self._named(), self._difference, self._is_yours)

    def draw(self, scene: Scene, at: Moment[TreeFocus]) -> None:
        marked = self._difference or (None, None)
        grid = comparing.tree_grid(self._named())
        draw_pair(scene, self._layouts, marked, grid, follow=at.step == 1)

    def lit_rows(self, at: Moment[TreeFocus]) -> Ints:
        if at.step and self._difference:
            return self._rows
        return super().lit_rows(at)

    def _named(self) -> list[Side]:
        names = comparing.side_names([side.tree for side in self._sides], self._is_yours)
        return [side._replace(name=name) for side, name in zip(self._sides, names, strict=True)]


def _side(data: Dataset, options: Options) -> Side:
    tree = fitting.model(data, options).tree
    try:
        test = fitting.evaluation(data, options, Validation()).test
    except Refusal:
        test = None  # too few rows to hold any out
    return Side("", tree, fitting.training_score(tree), test)


def _rival(settings: TreeSettings) -> Algorithm:
    return settings.rival or ("id3" if settings.algorithm == "c45" else "c45")


def _telling_pair(working: Working, names: list[str], settings: TreeSettings) -> tuple[int, int]:
    """Unless the user has chosen: the first attribute that is not the best, against the best."""
    right = names.index(settings.right) if settings.right in names else working.best or 0
    first = 1 if right == 0 and len(names) > 1 else 0
    return (names.index(settings.left) if settings.left in names else first), right
