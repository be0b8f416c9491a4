"""One function for each kind of problem that the window meets by itself."""

from gui.i18n import tr


def cancelled() -> str:
    return tr("The fit was cancelled. Change a setting, or try again.")


def unexpected(error: str, log: str) -> str:
    return tr(
        "Something went wrong inside Chalkstep ({error}). Your data is unchanged. "
        "The details are in {log}.",
        error=error,
        log=log,
    )
