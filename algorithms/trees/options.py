"""What the user asks for, and the policy that this gives the one grower."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from algorithms.problems import Refusal

Algorithm = Literal["id3", "c45", "cart"]
Criterion = Literal["gini", "entropy", "squared-error"]
Prune = Literal["none", "pessimistic", "reduced-error", "cost-complexity"]

ROUNDING = 1e-12  # scores this close are tied
SLACK = 1e-6  # weights this close are equal, and so are C4.5's scores


class Forced(NamedTuple):
    """The user's own choice at a node. One that cannot be carried out is ignored."""

    path: tuple[int, ...]  # branch numbers, from the root of the grown tree
    attribute: str | None = None  # None makes a leaf
    threshold: float | None = None  # None takes the attribute's best split


@dataclass(frozen=True)
class Options:
    """None stands for the learner's default, or for no limit."""

    algorithm: Algorithm = "id3"
    criterion: Criterion | None = None  # only CART has a choice
    max_depth: int | None = None
    min_leaf: int | None = None
    prune: Prune | None = None
    seed: int = 0
    forced: tuple[Forced, ...] = ()

    def settled(self, regression: bool) -> "Options":
        """These options with the defaults filled in."""
        c45 = self.algorithm == "c45"
        prune = self.prune or ("pessimistic" if c45 else "none")
        if regression and prune == "pessimistic":
            raise Refusal("trees.pessimistic_needs_classes")
        criterion: Criterion = "entropy"
        if self.algorithm == "cart" and self.criterion != "entropy":
            criterion = "gini"
        return replace(
            self,
            criterion="squared-error" if regression else criterion,
            min_leaf=self.min_leaf or (2 if c45 else 1),
            prune=prune,
            forced=tuple(Forced(*choice) for choice in self.forced),
        )

    @property
    def policy(self) -> "Policy":
        if self.criterion is None or self.min_leaf is None:
            raise ValueError("the options are not settled")
        match self.algorithm:
            case "id3":
                return Policy(self.criterion, self.min_leaf, "own_branch")
            case "c45":
                return Policy(self.criterion, self.min_leaf, "every_branch", gain_ratio=True)
            case "cart":
                return Policy(self.criterion, self.min_leaf, "better_side", binary=True)


@dataclass(frozen=True)
class Policy:
    """All that sets ID3, C4.5 and CART apart while a tree grows."""

    criterion: Criterion
    min_leaf: int  # 0 lifts every limit on the size of a branch
    missing: Literal["own_branch", "every_branch", "better_side"]
    binary: bool = False  # a category is split into two subsets
    gain_ratio: bool = False  # with the rest of C4.5's rules for admitting and ranking tests
    only_at: float | None = None  # the one threshold to consider

    @property
    def tolerance(self) -> float:
        return SLACK if self.gain_ratio else ROUNDING
