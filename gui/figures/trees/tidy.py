"""Reingold and Tilford's tidy layout, for nodes of any width and without recursion.

Nodes are numbered level by level, so the children of each are a range of numbers.
"""

from operator import sub
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.progress import checkpoint

GAP = 12.0


class _Contour(NamedTuple):
    """One side of a subtree: its reach on each level, the deepest first, less `shift`."""

    reach: list[float]
    shift: float

    def moved(self, distance: float) -> "_Contour":
        return _Contour(self.reach, self.shift + distance)


def tidy_centres(parents: Ints, widths: Floats) -> Floats:
    """Each node's x, with the root at 0 and every parent midway over its outer children."""
    bounds = (np.searchsorted(parents[1:], np.arange(len(parents) + 1)) + 1).tolist()
    halves = (widths / 2).tolist()
    from_parent = [0.0] * len(parents)
    sides: dict[int, tuple[_Contour, _Contour]] = {}
    for node in reversed(_depth_first(bounds)):
        if node % 1024 == 0:
            checkpoint()
        half, first, end = halves[node], bounds[node], bounds[node + 1]
        if first == end:
            sides[node] = _Contour([-half], 0.0), _Contour([half], 0.0)
            continue
        left, right, places = _side_by_side([sides.pop(child) for child in range(first, end)])
        middle = places[-1] / 2
        from_parent[first:end] = [place - middle for place in places]
        left.reach.append(middle - half - left.shift)
        right.reach.append(middle + half - right.shift)
        sides[node] = left.moved(-middle), right.moved(-middle)
    for node, parent in enumerate(parents[1:].tolist(), 1):
        from_parent[node] += from_parent[parent]
    return np.array(from_parent)


def _depth_first(bounds: list[int]) -> list[int]:
    """Backwards, this order finishes each subtree at once, so few contours are held at a time."""
    order, waiting = [], [0]
    while waiting:
        order.append(node := waiting.pop())
        waiting += range(bounds[node], bounds[node + 1])
    return order


def _side_by_side(
    subtrees: list[tuple[_Contour, _Contour]],
) -> tuple[_Contour, _Contour, list[float]]:
    """Push each subtree as close to those before it as their contours allow."""
    (left, right), places = subtrees[0], [0.0]
    for its_left, its_right in subtrees[1:]:
        overlap: float = max(map(sub, reversed(right.reach), reversed(its_left.reach)))
        place = overlap + right.shift - its_left.shift + GAP
        left, right = _over(left, its_left.moved(place)), _over(its_right.moved(place), right)
        places.append(place)
    return left, right, places


def _over(outer: _Contour, inner: _Contour) -> _Contour:
    """The outer contour, continued by the inner. Only the shorter is copied, so time is linear."""
    if len(outer.reach) >= len(inner.reach):
        return outer
    offset = outer.shift - inner.shift
    inner.reach[-len(outer.reach) :] = [reach + offset for reach in outer.reach]
    return inner
