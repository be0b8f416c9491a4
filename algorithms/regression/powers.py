"""Well-behaved stand-ins for x, x², x³ and so on.

Raw powers are nearly parallel, which is what ruins a polynomial fit. Newton's polynomials
(x − a₁), (x − a₁)(x − a₂), … span the same curves. With each node at the data point where the
polynomial before it is largest (Leja's order), they are far from parallel however the data is
placed, and they vanish exactly when the distinct points run out.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats
from algorithms.progress import checkpoint
from algorithms.regression.double_double import Pair, exact_sum, multiply


@dataclass(frozen=True)
class Powers:
    """pₖ = pₖ₋₁ · (x · unit − nodeₖ) · scaleₖ. Scaling by powers of two rounds nothing."""

    unit: float
    nodes: tuple[float, ...]
    scales: tuple[float, ...]

    @staticmethod
    def suited_to(x: Floats, degree: int, centred: bool) -> "Powers":
        """If not `centred`, every curve passes through 0, so that is the first node."""
        ends = np.array([x.min(), x.max()])
        unit = unit_for(np.abs(ends).max())
        points = (x if degree > 1 else ends) * unit
        some = np.sort(x[:: 1 + len(x) // 1000])
        node = float(some[len(some) // 2] * unit) if centred else 0.0
        nodes, scales, size = [], [], np.ones(len(points))
        for _ in range(degree):
            checkpoint()
            size *= np.abs(points - node)
            peak = size.argmax()
            nodes.append(node)
            scales.append(unit_for(size[peak]))
            size *= scales[-1]
            node = float(points[peak])
        return Powers(unit, tuple(nodes), tuple(scales))

    def at(self, x: Floats) -> Floats:
        """One row a polynomial."""
        factors: Floats = x * self.unit - np.array(self.nodes)[:, None]
        factors *= np.array(self.scales)[:, None]
        for k in range(1, len(factors)):
            factors[k] *= factors[k - 1]
        return factors

    def precisely_at(self, x: Floats) -> Pair:
        scales = np.array(self.scales)[:, None]
        differences = exact_sum(x * self.unit, -np.array(self.nodes)[:, None])
        high, low = differences.high * scales, differences.low * scales
        for k in range(1, len(high)):
            high[k], low[k] = multiply(Pair(high[k], low[k]), Pair(high[k - 1], low[k - 1]))
        return Pair(high, low)

    def expanded(self, weights: NDArray[Any]) -> NDArray[Any]:
        """Σ weightₖ pₖ as coefficients of 1, u, u², … for u = x · unit. Fractions stay exact."""
        number: Any = Fraction if weights.dtype == object else float
        coefficients = np.zeros_like(weights[:1])
        for weight, node, scale in reversed(
            list(zip(weights, self.nodes, self.scales, strict=True))
        ):
            coefficients[0] += weight
            scaled, zero = coefficients * number(scale), np.zeros_like(weights[:1])
            coefficients = np.concatenate([zero, scaled])
            coefficients[:-1] -= scaled * number(node)
        return coefficients


def unit_for(size: float) -> float:
    """The power of two that brings `size` just under 1."""
    return math.ldexp(1.0, -max(-1000, math.frexp(size)[1]))
