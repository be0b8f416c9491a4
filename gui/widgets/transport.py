"""The player's buttons, scrubber, speed and caption."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QWidget

from gui.explain.numbers import count
from gui.i18n import tr
from gui.player import Player
from gui.theme import Appearance
from gui.widgets.basics import column, icon, label, row, tool_button, tooltip, with_role

SPEEDS = (0.5, 1, 2, 4, 16)
_KEYS = {
    "first": ["Home"],
    "back": ["Left", "PgUp"],
    "play": ["Space"],
    "next": ["Right", "PgDown"],
    "last": ["End"],
}


class Transport(QWidget):
    def __init__(self, player: Player, appearance: Appearance) -> None:
        super().__init__()
        self._player, self._appearance = player, appearance
        moves: dict[str, Callable[[], None]] = {
            "first": lambda: player.seek(0),
            "back": lambda: player.seek(player.step - 1),
            "play": player.play_or_pause,
            "next": lambda: player.seek(player.step + 1),
            "last": lambda: player.seek(player.end),
        }
        self.moves = {name: self._action(name, move) for name, move in moves.items()}
        self._buttons = [tool_button(f"{name}_button") for name in moves]
        for button, action in zip(self._buttons, self.moves.values(), strict=True):
            button.setDefaultAction(action)
        self.position = QSlider(Qt.Orientation.Horizontal)
        self.position.setPageStep(1)
        self.position.setObjectName("position")
        self.position.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.position.valueChanged.connect(player.seek)
        self._speed = QComboBox()
        self._speed.setObjectName("speed")
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.addItems([f"{speed}×" for speed in SPEEDS])
        self._speed.setCurrentIndex(SPEEDS.index(1))
        self._speed.currentIndexChanged.connect(lambda index: player.set_speed(SPEEDS[index]))
        self.counter = label(role="muted")
        self.caption = label(role="caption", wrap=True)
        self.caption.setObjectName("caption")
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scrubber = column(self.position, row(self.counter, None), gap=0)
        parts = row(
            row(*self._buttons, gap=0), (scrubber, 1), self._speed, (self.caption, 4), gap=14
        )
        parts.setContentsMargins(8, 4, 12, 4)
        self.add_at_end = parts.addWidget
        self.setLayout(parts)
        with_role(self, "transport")
        player.changed.connect(self._show_position)
        appearance.changed.connect(self._restyle)
        self._restyle()

    def show_caption(self, caption: str) -> None:
        self.caption.setText(caption)
        self.caption.setToolTip(tooltip(caption))

    def _action(self, name: str, move: Callable[[], None]) -> QAction:
        action = QAction(self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in _KEYS[name]])
        action.triggered.connect(lambda: move())
        self.addAction(action)
        return action

    def _restyle(self) -> None:
        scale = self._appearance.scale
        self.setFixedHeight(round(54 * scale))
        self._dress("first", tr("First step"), "skip-back")
        self._dress("back", tr("Back"), "step-back")
        self._dress("next", tr("Next"), "step-forward")
        self._dress("last", tr("Last step"), "skip-forward")
        for button in self._buttons:
            button.setIconSize(QSize(20, 20) * min(scale, 1.2))
            button.setAccessibleName(button.text())
        self.position.setAccessibleName(tr("Step"))
        self._speed.setAccessibleName(tr("Speed"))
        self._speed.setToolTip(tr("Speed"))
        self._show_position(restyled=True)

    def _dress(self, name: str, words: str, picture: str) -> None:
        palette, action = self._appearance.palette, self.moves[name]
        action.setText(words)
        action.setToolTip(f"{words} ({_KEYS[name][0]})")
        action.setIcon(icon(picture, palette.blue if name == "play" else palette.ink))

    def _show_position(self, restyled: bool = False) -> None:
        player = self._player
        words, picture = (tr("Pause"), "pause") if player.playing else (tr("Play"), "play")
        if restyled or words != self.moves["play"].text():  # dressing lays the window out again
            self._dress("play", words, picture)
        with QSignalBlocker(self.position):
            self.position.setRange(0, max(player.end, player.step))
            self.position.setValue(player.step)
        step, steps = count(player.step + 1), count(player.length)
        if player.stop_at is None:
            self.counter.setText(tr("Step {step} of {steps}", step=step, steps=steps))
        else:
            self.counter.setText(tr("Step {step}", step=step))
