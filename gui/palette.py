"""The colours of the two themes. Each means the same in every figure, table and panel."""

from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True)
class Palette:
    paper: str  # behind figures, tables and explanations
    window: str
    ink: str
    muted: str  # secondary text
    line: str  # borders and axes
    grid: str
    mark: str  # outlines what this step is about
    lit: str  # fills behind what this step is about
    good: str
    bad: str
    series: tuple[str, ...]  # colour-blind safe, blue and orange first

    @property
    def blue(self) -> str:
        """Positive examples, true values, training rows; also the accent of the controls."""
        return self.series[0]

    @property
    def orange(self) -> str:
        """Negative examples, predicted values, held-out rows."""
        return self.series[1]

    def nth(self, index: int) -> str:
        return self.series[index % len(self.series)]

    def tint(self, colour: str, strength: float = 0.16) -> str:
        """A wash of `colour` on the paper, pale enough to carry text."""
        return _mix(self.paper, colour, strength)


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def _mix(start: str, end: str, share: float) -> str:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


LIGHT = Palette(
    paper="#ffffff",
    window="#f3f4f7",
    ink="#1b2230",
    muted="#5a6475",
    line="#c8cdd6",
    grid="#eceef2",
    mark="#c99700",
    lit="#fff3c2",
    good="#0b7d5f",
    bad="#bf3620",
    series=("#1f6bc4", "#dd7400", "#0d9273", "#b0529f", "#45a6d6", "#8c6d1f", "#c5403a", "#6b7280"),
)
DARK = Palette(
    paper="#191d25",
    window="#11141a",
    ink="#e8ebf1",
    muted="#a0a9b9",
    line="#424a59",
    grid="#272c37",
    mark="#f0c53f",
    lit="#463d1a",
    good="#45cba4",
    bad="#ff8b76",
    series=("#62a5f5", "#f8a23f", "#3cc6a1", "#dc8bcd", "#8fd5f5", "#cfb05c", "#f47d76", "#9ca3af"),
)
PALETTES = {"light": LIGHT, "dark": DARK}
