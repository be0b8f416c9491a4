"""Building by hand: the changes that choose a node's test, fold it, or try other counts."""

import re

from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate
from gui.actions import Action, Change
from gui.explain.numbers import count
from gui.explain.trees.names import short, shown_counts
from gui.i18n import tr
from gui.tabs.controls import Button, Choice, Control, Entry
from gui.tabs.trees.settings import TreeSettings
from gui.teaching.questions import parse_number

_AUTOMATIC, _LEAF = -2, -1
_MOST_IN_A_MENU = 30
_LARGEST_COUNT = 1e12


class Hand:
    """Its nodes are those of the grown tree."""

    def __init__(self, tree: Tree, settings: TreeSettings) -> None:
        self._tree, self._settings = tree, settings

    def choose(self, node: int, attribute: int, threshold: float | None = None) -> Change:
        """Choices further down are kept only while the node keeps its attribute."""
        tree, path = self._tree, self._tree.path(node)
        keeps_branches = attribute >= 0 and attribute == tree.attribute[node]
        kept = [
            each
            for each in self._settings.forced
            if each[0][: len(path)] != path or (keeps_branches and each[0] != path)
        ]
        name = tree.data.features[attribute].name if attribute >= 0 else None
        is_number = attribute >= 0 and tree.data.features[attribute].kind == "number"
        forced = kept if attribute == _AUTOMATIC else [*kept, (path, name, threshold)]
        return Change({"forced": tuple(forced), "attribute": attribute if is_number else None})

    def fold(self, node: int) -> Change:
        folded = set(self._settings.folded) ^ {self._tree.path(node)}
        return Change({"folded": tuple(sorted(folded))})

    def menu(self, node: int) -> list[tuple[str, Action]]:
        selecting = {"selected": self._tree.path(node)}
        entries: list[tuple[str, Action]] = []
        if self._tree.branches[node]:
            is_folded = self._tree.path(node) in self._settings.folded
            entries.append((tr("Unfold") if is_folded else tr("Fold"), self.fold(node)))
        for value, words in self._options()[:_MOST_IN_A_MENU]:
            entries.append((words, Change({**self.choose(node, value).fields, **selecting})))
        return entries

    def controls(self, node: int | None) -> list[Control]:
        tree, chosen = self._tree, _AUTOMATIC
        if node is not None and tree.forced[node]:
            chosen = int(tree.attribute[node])
        choice = Choice(
            "test", tr("This node"), chosen, self._options(), lambda a: self.choose(node or 0, a),
            tip=tr("Choose a node's test yourself. The algorithm grows the rest."),
            enabled=node is not None, over_figure=True,
        )  # fmt: skip
        reset = Button(
            "reset_tree", tr("Reset"), Change({"forced": (), "folded": ()}), "rotate-ccw",
            tip=tr("Undo your choices and folds."), over_figure=True,
        )  # fmt: skip
        return [choice, reset] if self._settings.forced or self._settings.folded else [choice]

    def threshold_entry(self, node: int, test: Candidate) -> Control:
        def typed(text: str) -> Change:
            parsed = parse_number(text) if text != test.printed else None
            return self.choose(node, test.attribute, parsed[0]) if parsed else Change()

        return Entry("threshold", tr("Threshold"), test.printed, typed, over_figure=True)

    def _options(self) -> tuple[tuple[int, str], ...]:
        tests = (
            (index, tr("Ask about {attribute}", attribute=short(column.name)))
            for index, column in enumerate(self._tree.data.features)
        )
        return (_AUTOMATIC, tr("Let the algorithm choose")), (_LEAF, tr("Make a leaf")), *tests


def counts_entry(tree: Tree, node: int, tried: tuple[float, ...] | None) -> Control:
    shown = ", ".join(
        count(n).replace(",", "") for n in tried or shown_counts(tree.data, tree, node)
    )

    def typed(text: str) -> Change:
        counts = tuple(float(each) for each in re.findall(r"\d+(?:\.\d+)?", text))
        is_usable = len(counts) > 1 and 0 < sum(counts) < _LARGEST_COUNT
        return Change() if text == shown else Change({"tried": counts if is_usable else None})

    tip = tr("Type two or more counts, such as 4, 7.")
    return Entry("counts", tr("Try counts"), shown, typed, tip=tip, over_figure=True)
