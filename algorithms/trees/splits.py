"""The tests at many nodes, as arrays, and the branch that a value takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.runs import NO_INDICES

NO_BRANCH = -1
EVERY_BRANCH = -2
VALUE_BITS = 32


@dataclass(frozen=True)
class Branch:
    """The condition on one branch of a test."""

    attribute: int
    kind: Literal["below", "above", "values", "known", "missing"]
    threshold: float | None = None
    printed: str = ""  # the threshold, with enough digits to split the same rows
    values: tuple[int, ...] = ()
    or_missing: bool = False  # missing values were seen in training, and sent this way too


@dataclass(frozen=True, eq=False)
class Splits:
    attribute: Ints  # −1 where there is no test
    branches: Ints
    threshold: Floats  # NaN for a category; ∞ sets the known numbers against the missing ones
    lower: Floats  # any threshold from `lower` up to, but not including, `upper` does the same
    upper: Floats
    missing: Ints  # the branch for a missing value, NO_BRANCH or EVERY_BRANCH
    saw_missing: Mask
    value_keys: Ints  # test << VALUE_BITS | a category's code, ascending
    value_branches: Ints

    @staticmethod
    def placed(count: int, parts: Sequence[tuple[Ints, "Splits"]]) -> "Splits":
        """`count` nodes, of which each part gives some their tests."""
        arrays = {name: np.full(count, blank) for name, blank in _BLANKS.items()}
        keys, branches = [NO_INDICES], [NO_INDICES]
        for nodes, part in parts:
            for name, array in arrays.items():
                array[nodes] = getattr(part, name)
            test = part.value_keys >> VALUE_BITS
            keys.append(part.value_keys + ((nodes[test] - test) << VALUE_BITS))
            branches.append(part.value_branches)
        joined = np.concatenate(keys)
        order = joined.argsort(kind="stable")
        return Splits(
            **arrays, value_keys=joined[order], value_branches=np.concatenate(branches)[order]
        )

    def follow(self, tests: Ints, values: Floats) -> Ints:
        """The branch that each value takes at its test."""
        threshold = self.threshold[tests]
        branch = (values > threshold).astype(np.intp)
        unknown = np.isnan(values)
        if len(self.value_keys):
            named = (np.isnan(threshold) & ~unknown).nonzero()[0]
            keys = tests[named] << VALUE_BITS | values[named].astype(np.int64)
            found = np.minimum(self.value_keys.searchsorted(keys), len(self.value_keys) - 1)
            listed = self.value_keys[found] == keys
            branch[named] = np.where(listed, self.value_branches[found], NO_BRANCH)
        gaps = unknown.nonzero()[0]
        branch[gaps] = self.missing[tests[gaps]]
        return branch

    def branch(self, test: int, index: int) -> Branch:
        attribute, threshold = int(self.attribute[test]), float(self.threshold[test])
        or_missing = bool(self.saw_missing[test] and self.missing[test] == index)
        if np.isnan(threshold):
            own = slice(*self.value_keys.searchsorted(np.array([test, test + 1]) << VALUE_BITS))
            keys = self.value_keys[own][self.value_branches[own] == index]
            if codes := tuple((keys - (int(test) << VALUE_BITS)).tolist()):
                return Branch(attribute, "values", values=codes, or_missing=or_missing)
        elif threshold == np.inf:
            if index == 0:
                return Branch(attribute, "known")
        elif index < 2:
            printed = shortened(threshold, self.lower[test], self.upper[test])
            return Branch(
                attribute, "above" if index else "below", threshold, printed, (), or_missing
            )
        return Branch(attribute, "missing")


_BLANKS = {
    "attribute": -1,
    "branches": 0,
    "threshold": np.nan,
    "lower": np.nan,
    "upper": np.nan,
    "missing": NO_BRANCH,
    "saw_missing": False,
}


def midpoints(lower: Floats, upper: Floats) -> Floats:
    """Halfway, or the lower value if halfway rounds up to the upper one."""
    middle = lower / 2 + upper / 2  # the sum could overflow
    return np.where((lower <= middle) & (middle < upper), middle, lower)


def shortened(threshold: float, lower: float, upper: float) -> str:
    """The threshold to six digits, or as many more as keep it well between its neighbours."""
    for digits in range(6, 18):
        rounded = float(f"{threshold:.{digits}g}")
        if lower <= rounded < upper and abs(rounded - threshold) <= upper / 100 - lower / 100:
            return repr(rounded + 0.0).removesuffix(".0")
    return repr(threshold)
