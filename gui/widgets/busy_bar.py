"""Progress and Cancel for work that takes long enough to notice."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gui.i18n import tr
from gui.jobs import Runner
from gui.widgets.basics import label, push_button, row, with_role

_POLL_MILLISECONDS = 200
_RESOLUTION = 1000


class BusyBar(QWidget):
    """Floats over the top of `over`, so that nothing moves when it comes and goes."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._watched: list[tuple[Runner, str, Callable[[], object]]] = []
        self._words = label()
        self._bar = QProgressBar(textVisible=False)
        self._cancel = push_button("cancel", self._cancel_work)
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._refresh)
        self.setLayout(
            row(self._words, (self._bar, 1), self._cancel, margins=(12, 6, 8, 6), gap=12)
        )
        with_role(self, "notice").hide()

    def watch(self, runner: Runner, words: str, cancel: Callable[[], object] | None = None) -> None:
        """`words` are marked with `later`."""
        self._watched.append((runner, words, cancel or runner.cancel))
        runner.busy_changed.connect(self._start_or_stop)

    def _busy(self) -> list[tuple[Runner, str, Callable[[], object]]]:
        return [entry for entry in self._watched if entry[0].busy]

    def _start_or_stop(self) -> None:
        if not self._busy():
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start()

    def _refresh(self) -> None:
        runner, words, _ = self._busy()[0]
        self._words.setText(tr(words))
        self._cancel.setText(tr("Cancel"))
        self._bar.setAccessibleName(tr(words))
        self._bar.setRange(0, 0 if runner.progress is None else _RESOLUTION)
        self._bar.setValue(round(_RESOLUTION * (runner.progress or 0)))
        self.setGeometry(0, 0, self._over.width(), self.sizeHint().height())
        self.show()
        self.raise_()

    def _cancel_work(self) -> None:
        for _, _, cancel in self._busy()[:1]:
            cancel()
