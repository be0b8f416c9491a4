"""One function for each kind of refusal about lessons."""

from gui.i18n import tr


def bad_lesson(path: str, reason: str) -> str:
    return tr("The lesson {path} has a mistake: {reason}", path=path, reason=reason)
