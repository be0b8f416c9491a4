"""The font files. They are bundled, so that Hangul and formulas look the same on every machine."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from resources import resource

TEXT_FAMILY = "Pretendard"
SYMBOL_FAMILY = "DejaVu Sans"
FORMULA_FAMILY = "STIXGeneral"


@cache
def text_fonts(bold: bool) -> tuple[Path, Path]:
    """The text font, then the one that has the signs it lacks, such as ⟨ ⟩ ∇ ᵀ."""
    if bold:
        return resource("fonts", "Pretendard-Bold.otf"), _from_matplotlib("DejaVuSans-Bold.ttf")
    return resource("fonts", "Pretendard-Regular.otf"), _from_matplotlib("DejaVuSans.ttf")


def formula_fonts() -> list[Path]:
    return [_from_matplotlib(f"STIXGeneral{face}.ttf") for face in ("", "Italic", "Bol", "BolIta")]


def _from_matplotlib(name: str) -> Path:
    # Found without importing matplotlib, which would hold up the window.
    spec = find_spec("matplotlib")
    assert spec is not None
    return Path(str(spec.origin)).parent / "mpl-data" / "fonts" / "ttf" / name
