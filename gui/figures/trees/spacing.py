"""Makes room on the crowded levels of a tree that has been drawn together to fit its box."""

import numpy as np

from algorithms.arrays import Floats, Mask
from gui.figures.trees.layout import Layout

_GAP = 5
_TIGHTEST = 0.6  # of their width; cards with less room than this are not worth spreading


def level_needs(layout: Layout, shown: int) -> Floats:
    """The width that each level's cards take, side by side."""
    return np.asarray(np.bincount(layout.depths[:shown], layout.slots[:shown] + _GAP), float)


def spread(layout: Layout, xs: Floats, left: float, right: float, staggered: Mask) -> Floats:
    """Nodes keep their order, so no edges cross, and move no further than they must."""
    xs, needs = xs.copy(), level_needs(layout, len(xs))
    starts = np.searchsorted(layout.depths[: len(xs)], np.arange(len(needs) + 1))
    is_worth = (np.diff(starts) > 1) & (
        (needs * _TIGHTEST <= right - left) | staggered[starts[:-1]]
    )
    for depth in np.flatnonzero(is_worth)[:40].tolist():
        level = slice(starts[depth], starts[depth + 1])
        widths = (layout.slots[level] + _GAP) * min(1, (right - left) / needs[depth])
        if staggered[level.start]:  # cards on two lines reach over their neighbours' places
            inner = (right - left - layout.slots[level].max()) / (len(widths) - 1)
            xs[level] = (left + right) / 2 + inner * (
                np.arange(len(widths)) - (len(widths) - 1) / 2
            )
            continue
        packed = widths.cumsum() - widths / 2
        slack = xs[level] - packed  # the cards are clear of each other if this never falls
        pushed_right = np.maximum.accumulate(slack)
        pushed_left = np.minimum.accumulate(slack[::-1])[::-1]
        xs[level] = packed + np.clip((pushed_left + pushed_right) / 2, left, right - widths.sum())
    return xs
