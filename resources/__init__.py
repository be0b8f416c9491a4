"""Samples, lessons, translations, fonts and icons."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def resource(*parts: str) -> Path:
    return Path(str(files(__name__).joinpath(*parts)))
