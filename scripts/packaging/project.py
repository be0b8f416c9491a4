"""Places and facts that the packaging scripts share."""

import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
BUNDLE = DIST / "chalkstep"
DRAWN_ICON = ROOT / "resources" / "icons" / "chalkstep.svg"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def bytes_in(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
