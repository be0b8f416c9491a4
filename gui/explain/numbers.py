"""Numbers as a lecturer would write them."""

import math
from collections.abc import Sequence

from gui.i18n import tr

_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, digits: int = 4) -> str:
    """To `digits` significant digits, but never rounding away digits before the point."""
    if not math.isfinite(value):
        return "—" if math.isnan(value) else "∞" if value > 0 else "−∞"
    if value == 0:
        return "0"
    mantissa, _, power = f"{value:.{digits - 1}e}".partition("e")
    if -4 <= int(power) < 9:
        return _trimmed(fixed(value, max(0, digits - 1 - int(power))))
    return f"{_trimmed(mantissa).replace('-', '−')}×10{raised(int(power))}"


def fixed(value: float, decimals: int = 4) -> str:
    return f"{value:z,.{decimals}f}".replace("-", "−")


def count(value: float) -> str:
    """A number of rows, which C4.5 can make fractional."""
    return f"{value:,}" if isinstance(value, int) else _trimmed(fixed(value, 2))


def percent(share: float, decimals: int = 1) -> str:
    return f"{fixed(100 * share, decimals)}%"


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def lowered(index: int) -> str:
    return str(index).translate(_LOWERED)


def listing(items: Sequence[object], most: int = 8) -> str:
    shown = ", ".join(map(str, items[:most]))
    if len(items) <= most:
        return shown
    return tr("{items} and {count} more", items=shown, count=count(len(items) - most))


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(".") if "." in digits else digits
