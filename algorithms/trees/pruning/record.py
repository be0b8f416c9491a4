"""The decisions of pruning, in order, and the tree after any of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from algorithms.arrays import Floats, Ints
from algorithms.trees.routing import recounted
from algorithms.trees.tree import Stop, Tree

Method = Literal["collapse", "pessimistic", "reduced-error", "cost-complexity"]
Action = Literal["keep", "cut", "raise"]
KEEP, CUT, RAISE = range(3)

Log = NDArray[np.void]  # a record for each decision, with the fields of `Decision`


@dataclass(frozen=True)
class Decision:
    method: Method
    action: Action
    node: int  # its number in the grown tree
    weight: float
    errors: float  # if the node were a leaf
    as_leaf: float  # the two figures that the method compares
    as_subtree: float
    leaves: int
    as_branch: float | None = None  # C4.5: if the heaviest child took the node's place
    heaviest: int | None = None
    alpha: float | None = None


_FIELDS = np.dtype(
    [(name, np.int8) for name in ("method", "action")]
    + [(name, np.int32) for name in ("node", "leaves", "heaviest")]
    + [
        (name, float)
        for name in ("weight", "errors", "as_leaf", "as_subtree", "as_branch", "alpha")
    ]
)
NO_DECISIONS: Log = np.empty(0, _FIELDS)


def log(method: Method, node: Ints, **fields: ArrayLike) -> Log:
    records = np.empty(len(node), _FIELDS)
    blanks = {"heaviest": -1, "as_branch": np.nan, "alpha": np.nan}
    given = {"method": get_args(Method).index(method), "node": node, **blanks, **fields}
    for name in _FIELDS.names or ():
        records[name] = given[name]
    return records


@dataclass(frozen=True, eq=False)
class AlphaSearch:
    """The weakest-link sequence of trees, and the cross-validated error of each."""

    alphas: Floats  # ascending; each tree is the best from its α up to the next
    leaves: Ints
    errors: Floats
    chosen: int
    folds: int

    @property
    def alpha(self) -> float:
        return float(self.alphas[self.chosen])


class Pruning:
    def __init__(self, grown: Tree, logs: Sequence[Log], alphas: AlphaSearch | None = None) -> None:
        self.grown, self.alphas = grown, alphas
        self._log = np.concatenate([NO_DECISIONS, *logs])

    def __len__(self) -> int:
        return len(self._log)

    def __iter__(self) -> Iterator[Decision]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> Decision:
        record: dict[str, Any] = dict(
            zip(_FIELDS.names or (), self._log[index].item(), strict=True)
        )
        record["method"] = get_args(Method)[record["method"]]
        record["action"] = get_args(Action)[record["action"]]
        if record["heaviest"] < 0:
            del record["heaviest"], record["as_branch"]
        if np.isnan(record["alpha"]):
            del record["alpha"]
        return Decision(**record)

    @cached_property
    def changes(self) -> Ints:
        """The decisions that cut or raise."""
        return np.flatnonzero(self._log["action"] != KEEP)

    def tree_after(self, count: int) -> Tree:
        made = self._log[self.changes[self.changes < count]]
        if not len(made):
            return self.grown
        cuts, raises = made[made["action"] == CUT], made[made["action"] == RAISE]
        stop = self.grown.stop.copy()
        collapsed = cuts["method"] == get_args(Method).index("collapse")
        stop[cuts["node"]] = np.where(collapsed, Stop.COLLAPSED, Stop.PRUNED)
        if not len(raises):
            return self.grown.reshaped(stop)
        stand_in = np.arange(len(self.grown))
        stand_in[raises["node"]] = raises["heaviest"]
        while (stand_in[stand_in] != stand_in).any():  # a raised child may be replaced in its turn
            stand_in = stand_in[stand_in]
        return recounted(self.grown.reshaped(stop, stand_in))
