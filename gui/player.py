"""Which step is on screen, and playback."""

from PySide6.QtCore import QObject, QTimer, Signal

SECONDS_PER_STEP = 1.6


class Player(QObject):
    moved = Signal(object)  # the user went to this step
    changed = Signal()  # anything that the transport shows

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.step = 0
        self.length = 1
        self.stop_at: int | None = None  # practice holds the player before a question
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self.set_speed(1)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def end(self) -> int:
        """The furthest step that can be reached now."""
        return self.length - 1 if self.stop_at is None else min(self.stop_at, self.length - 1)

    def follow(self, length: int, step: int, stop_at: int | None) -> None:
        """Take on the position of the timeline on screen."""
        self.length, self.step, self.stop_at = length, step, stop_at
        self.changed.emit()

    def set_speed(self, speed: float) -> None:
        self._timer.setInterval(round(1000 * SECONDS_PER_STEP / speed))

    def seek(self, step: int) -> None:
        self.pause()
        self._move(step)

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
        elif self.step == self.length - 1 and self.step > 0:
            self._timer.start()
            self._move(0)
        elif self.step < self.end:
            self._timer.start()
            self._tick()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.changed.emit()

    def _tick(self) -> None:
        self._move(self.step + 1)
        if self.step >= self.end:
            self.pause()

    def _move(self, step: int) -> None:
        step = max(0, min(step, self.end))
        if step != self.step:
            self.step = step
            self.moved.emit(step)
        self.changed.emit()
