"""Rectangles in pixels, from the top left, and ways to divide them."""

from itertools import accumulate
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        """The centre."""
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        """The centre."""
        return self.top + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return self.trimmed(across, down, across, down)

    def trimmed(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.left + left, self.top + top, max(1, width), max(1, height))

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest."""
        return self._replace(height=height), self.trimmed(top=height + gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The rest, and a strip off the bottom."""
        strip = self._replace(top=self.bottom - height, height=height)
        return self.trimmed(bottom=height + gap), strip

    def columns(self, *shares: float, gap: float = 16) -> list["Box"]:
        parts = _divide(self.left, self.width, shares, gap)
        return [self._replace(left=left, width=width) for left, width in parts]

    def rows(self, *shares: float, gap: float = 16) -> list["Box"]:
        parts = _divide(self.top, self.height, shares, gap)
        return [self._replace(top=top, height=height) for top, height in parts]


def _divide(
    start: float, length: float, shares: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    unit = max(1, length - gap * (len(shares) - 1)) / sum(shares)
    sizes = [share * unit for share in shares]
    starts = accumulate((size + gap for size in sizes), initial=start)
    return list(zip(starts, sizes, strict=False))
