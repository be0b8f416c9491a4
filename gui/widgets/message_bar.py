"""Problems and notices, in place, with their way out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.i18n import tr, trn
from gui.theme import Appearance
from gui.widgets.basics import (
    column,
    describe,
    icon,
    label,
    literal,
    panel,
    push_button,
    row,
    tool_button,
)

_MOST_HEIGHT_EMS = 13


@dataclass(frozen=True)
class Message:
    text: str
    is_problem: bool = False
    remedy: str = ""  # the words on a button
    apply_remedy: Callable[[], object] | None = field(default=None, compare=False)


class MessageBar(QScrollArea):
    """Shows the first message, and the others on request. A closed one stays away."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.messages: list[Message] = []
        self._closed: set[Message] = set()
        self._unfolded = False
        self.setObjectName("messages")
        self.setWidgetResizable(True)
        self.hide()
        appearance.changed.connect(self._rebuild)

    def show_messages(self, messages: Sequence[Message]) -> None:
        """Problems come first."""
        ordered = sorted(dict.fromkeys(messages), key=lambda message: not message.is_problem)
        changed, self.messages = ordered != self.messages, ordered
        if changed:
            self._closed &= set(ordered)
            self._rebuild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _rebuild(self) -> None:
        waiting = [message for message in self.messages if message not in self._closed]
        shown = waiting if self._unfolded else waiting[:1]
        if old := self.takeWidget():
            old.setParent(self)
            old.hide()
            old.deleteLater()  # one of its buttons may be in the middle of a click
        lines = [self._line(m, waiting if m is shown[0] else [m]) for m in shown]
        self.setWidget(panel(column(*lines, gap=1)))
        self.setVisible(bool(shown))
        self._fit_height()

    def _fit_height(self) -> None:
        if content := self.widget():
            most = _MOST_HEIGHT_EMS * self._appearance.text_pixels
            self.setFixedHeight(max(0, min(most, content.heightForWidth(self.viewport().width()))))

    def _line(self, message: Message, group: list[Message]) -> QWidget:
        """The first line also unfolds, and closes, the rest of its `group`."""
        palette = self._appearance.palette
        sign = label()
        name, colour = (
            ("triangle-alert", palette.bad) if message.is_problem else ("info", palette.blue)
        )
        sign.setPixmap(icon(name, colour).pixmap(16))
        line = row(sign, (label(message.text, wrap=True), 1), margins=(10, 3, 4, 3))
        if message.apply_remedy:
            remedy = push_button("remedy", lambda: self._remedy(message))
            remedy.setText(literal(message.remedy))
            line.addWidget(remedy)
        if len(group) > 1:
            more = push_button("more_messages", self._fold_or_unfold)
            others = trn("{count} more", "{count} more", len(group) - 1)
            more.setText(tr("Show less") if self._unfolded else others)
            line.addWidget(more)
        closes = [message] if message.is_problem or self._unfolded else group
        close = tool_button("close_message", lambda: self._close(closes))
        describe(close, tr("Close"), icon("x", palette.muted))
        line.addWidget(close)
        return panel(line, "problem" if message.is_problem else "notice")

    def _remedy(self, message: Message) -> None:
        current = self.messages[self.messages.index(message)]
        if current.apply_remedy:
            current.apply_remedy()

    def _fold_or_unfold(self) -> None:
        self._unfolded = not self._unfolded
        self._rebuild()

    def _close(self, messages: list[Message]) -> None:
        self._closed.update(messages)
        self._rebuild()
