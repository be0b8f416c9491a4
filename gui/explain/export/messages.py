"""One function for each kind of notice and refusal about exports."""

from collections.abc import Sequence

from algorithms.problems import Notice
from gui.explain.messages import sentence
from gui.explain.numbers import count, listing
from gui.i18n import tr


def unknown_format(path: str, extensions: Sequence[str]) -> str:
    return tr(
        "The name “{path}” does not say which format to write. End it with one of these: {all}.",
        path=path,
        all=listing(extensions),
    )


def nothing_shown() -> str:
    return tr("There is no result to export yet.")


def still_busy() -> str:
    return tr("Another export is still running. Wait for it to finish, or cancel it.")


def stopped(code: int) -> str:
    return tr(
        "The export stopped early (exit code {code}), perhaps for lack of memory. "
        "No file was written.",
        code=code,
    )


def cut(first: int, total: int) -> str:
    return tr(
        "The run has {total} steps. The export shows the first {first} and the last one.",
        total=count(total),
        first=count(first),
    )


def practising() -> str:
    return tr(
        "Practice is on, so the export stops at the step on screen. "
        "Turn practice off to export every step."
    )


def written(path: str, omissions: Sequence[Notice]) -> str:
    return " ".join((tr("Exported to {path}.", path=path), *map(sentence, omissions)))


def copied() -> str:
    return tr("The figure is on the clipboard.")
