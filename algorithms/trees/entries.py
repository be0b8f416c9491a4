"""Rows on their way through a tree."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask


@dataclass(frozen=True, eq=False)
class Entries:
    """The rows at some nodes, numbered from 0. C4.5 can put fractions of a row at several."""

    nodes: int
    at: Ints
    rows: Ints
    weights: Floats

    @classmethod
    def at_root(cls, rows: Ints, weights: Floats | None = None) -> "Entries":
        weights = np.ones(len(rows)) if weights is None else weights
        return cls(1, np.zeros(len(rows), np.intp), rows, weights)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def fractions(self) -> Floats | None:
        """The weights, or None if all rows are whole."""
        return self.weights if self.weights.min(initial=1) < 1 else None

    def take(self, index: Ints) -> "Entries":
        return Entries(self.nodes, self.at[index], self.rows[index], self.weights[index])

    def indexed_by(self, kind: type[np.int32 | np.int64]) -> "Entries":
        return Entries(self.nodes, self.at.astype(kind), self.rows.astype(kind), self.weights)

    def where(self, chosen: Mask) -> "Entries":
        return self if chosen.all() else self.take(chosen.nonzero()[0])

    def plus(self, more: "Entries") -> "Entries":
        return Entries(
            self.nodes,
            np.concatenate((self.at, more.at)),
            np.concatenate((self.rows, more.rows)),
            np.concatenate((self.weights, more.weights)),
        )

    def of_nodes(self, chosen: Mask) -> "Entries":
        """The entries at the chosen nodes, which are numbered afresh."""
        kept = self.where(chosen[self.at])
        number = chosen.cumsum() - 1
        return Entries(int(number[-1]) + 1, number[kept.at], kept.rows, kept.weights)

    def by_node(self) -> "Entries":
        """In order of node, and otherwise in the same order."""
        # Sorting a packed key is several times as fast as a stable argsort.
        keys = self.at << 32 | np.arange(len(self))
        keys.sort()
        return self.take(keys & 0xFFFFFFFF)
