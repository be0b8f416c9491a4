"""What is remembered between runs. A damaged or missing value gives the default."""

import json
from typing import TypeVar

from PySide6.QtCore import QSettings

T = TypeVar("T")


def recall(key: str, default: T) -> T:
    try:
        value = json.loads(str(_store().value(key)))
    except ValueError:
        return default
    return value if isinstance(value, type(default)) else default


def recall_list(key: str, of: type[T]) -> list[T]:
    stored: list[object] = recall(key, [])
    return [item for item in stored if isinstance(item, of)]


def remember(key: str, value: object) -> None:
    _store().setValue(key, json.dumps(value))


def _store() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "chalkstep", "chalkstep"
    )
