"""The steps of growing and pruning, read off the finished model by their number."""

from typing import Literal, NamedTuple

import numpy as np

from algorithms.trees.learn import Model

Kind = Literal["start", "impurity", "score", "choose", "split", "leaf", "prune", "finished"]


class Step(NamedTuple):
    kind: Kind
    node: int = 0  # in the grown tree
    number: int = 0  # of the attribute that is scored, or of the pruning decision

    @property
    def is_growing(self) -> bool:
        return self.kind not in ("prune", "finished")


class Steps:
    def __init__(self, model: Model, detailed: bool) -> None:
        self._model = model
        scores = [Step("score", 0, index) for index in range(len(model.grown.data.features))]
        self._of_split = [Step("impurity"), *scores] * detailed + [Step("choose"), Step("split")]
        lengths = np.where(model.grown.branches > 0, len(self._of_split), 1)
        self._starts = np.cumsum(np.append(1, lengths))
        self._born = np.cumsum(np.append(1, model.grown.branches))
        self._decisions = np.arange(len(model.pruning)) if detailed else model.pruning.changes
        self._pruning_starts = int(self._starts[-1])

    def __len__(self) -> int:
        return self._pruning_starts + len(self._decisions) + 1

    def __getitem__(self, index: int) -> Step:
        if index == 0:
            return Step("start")
        if index == len(self) - 1:
            return Step("finished", 0, len(self._model.pruning))
        if index >= self._pruning_starts:
            decision = int(self._decisions[index - self._pruning_starts])
            return Step("prune", self._model.pruning[decision].node, decision)
        node = int(np.searchsorted(self._starts, index, "right")) - 1
        if not self._model.grown.branches[node]:
            return Step("leaf", node)
        return self._of_split[index - int(self._starts[node])]._replace(node=node)

    def revealed(self, step: Step) -> int:
        """How many nodes exist at a step of growing."""
        return int(self._born[step.node + (step.kind == "split")])

    def decided(self, step: Step) -> int:
        """How many of them have become a test or a leaf."""
        return step.node + (step.kind in ("choose", "split", "leaf"))

    def place(self, index: int) -> str:
        """Such as "choose", "score:2" or "0.1/leaf", where 0.1 is the path from the root."""
        kind, node, number = step = self[index]
        name = f"{kind}:{number}" if kind in ("score", "prune") else kind
        path = self._model.grown.path(node) if step.is_growing else ()
        return f"{'.'.join(map(str, path))}/{name}".removeprefix("/")

    def at_place(self, place: str) -> int | None:
        """The step at a place, or the nearest that this tree has."""
        written, _, name = place.rpartition("/")
        kind, _, number = name.partition(":")
        if kind in ("start", "finished"):
            return 0 if kind == "start" else len(self) - 1
        if not (written.replace(".", "") + number + "0").isdecimal():
            return None
        if kind == "prune":
            return self._pruning_starts + int(np.searchsorted(self._decisions, int(number or 0)))
        node = self._model.grown.find(tuple(int(each) for each in written.split(".") if each))
        if node is None:
            return len(self) - 1
        if not self._model.grown.branches[node]:
            return int(self._starts[node])
        names = [(step.kind, step.number) for step in self._of_split]
        wanted = (kind, int(number or 0))
        return int(self._starts[node]) + names.index(wanted if wanted in names else ("choose", 0))
