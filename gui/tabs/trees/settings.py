"""What the user can set in the tree tab, and what they can be looking at."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from algorithms.data.table import Table
from algorithms.trees.dataset import is_continuous
from algorithms.trees.options import Algorithm, Criterion, Forced, Options, Prune
from gui.tabs.tab import Focus, Settings

NodePath = tuple[int, ...]  # branch numbers from the root of the grown tree; it outlasts a refit


@dataclass(frozen=True)
class TreeSettings(Settings):
    """None stands for the learner's default, or for no limit."""

    algorithm: Algorithm = "id3"
    criterion: Criterion | None = None
    max_depth: int | None = None
    min_leaf: int | None = None
    prune: Prune | None = None
    seed: int = 0
    forced: tuple[tuple[NodePath, str | None, float | None], ...] = ()

    detailed: bool = True
    folded: tuple[NodePath, ...] = ()
    worked_out: NodePath | None = None  # a node too large to be scored unasked

    comparing: Literal["attributes", "learners", "yours"] = "attributes"
    left: str | None = None
    right: str | None = None
    rival: Algorithm | None = None

    validation: Literal["hold-out", "folds", "file"] = "hold-out"
    hold_out: float = 0.3
    folds: int = 5
    test_file: str = ""
    noise: float = 0.0

    row: int = 0  # the instance to classify starts as this row
    typed: tuple[tuple[str, str], ...] = ()
    predict_file: str = ""

    @property
    def options(self) -> Options:
        return Options(
            algorithm=self.algorithm,
            criterion=self.criterion,
            max_depth=self.max_depth,
            min_leaf=self.min_leaf,
            prune=self.prune,
            seed=self.seed,
            forced=tuple(Forced(*each) for each in self.forced),
        )

    def is_regression(self, table: Table) -> bool:
        target = table.column(self.target or table.names[-1])
        is_asked = self.criterion == "squared-error" and target.kind == "number"
        return is_asked or is_continuous(target)

    def suited_to(self, table: Table) -> Self:
        """Only CART predicts numbers, and pessimistic pruning counts wrong classes."""
        suited = super().suited_to(table)
        if suited.is_regression(table):
            prune = None if self.prune == "pessimistic" else self.prune
            criterion = self.criterion if self.criterion == "squared-error" else None
            return replace(suited, algorithm="cart", criterion=criterion, prune=prune)
        return replace(suited, criterion=None) if self.criterion == "squared-error" else suited


@dataclass(frozen=True)
class TreeFocus(Focus):
    CLEARED_BY_STEP: ClassVar[tuple[str, ...]] = ("selected", "attribute", "tried", "page")
    CLEARED_BY_REFIT: ClassVar[tuple[str, ...]] = ("tried", "page")

    selected: NodePath | None = None
    attribute: int | None = None  # whose working is shown in place of the step's
    tried: tuple[float, ...] | None = None  # the user's own counts on the entropy curve
    page: int = 0  # of the attributes, or of the rules
    regions: bool = True
    rules: bool = False
