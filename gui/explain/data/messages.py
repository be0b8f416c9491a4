"""One function for each kind of notice and refusal about tables and files."""

from collections.abc import Sequence

from gui.explain.numbers import listing
from gui.i18n import tr


def unreadable(path: str) -> str:
    return tr("{path} cannot be read as a table.", path=path)


def unwritable(path: str, reason: str) -> str:
    return tr(
        "{path} cannot be written ({reason}). Choose another place.", path=path, reason=reason
    )


def no_such_sample(name: str, samples: Sequence[str]) -> str:
    return tr(
        "There is no sample “{name}”. The samples are: {all}.", name=name, all=listing(samples)
    )


def no_such_column(column: str, columns: Sequence[str]) -> str:
    names = listing(columns, 40)
    return tr("There is no column “{name}”. The columns are: {all}.", name=column, all=names)


def not_numbers(column: str) -> str:
    return tr("“{name}” is not a column of numbers.", name=column)


def target_is_feature(column: str) -> str:
    return tr("“{name}” is the target, so it cannot also be a feature.", name=column)


def no_features(target: str) -> str:
    return tr("There is no feature to learn “{name}” from. Pick another column too.", name=target)
