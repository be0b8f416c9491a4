"""Asks a question, judges the answer, and says which slip was made. For practice and lessons."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.i18n import tr
from gui.teaching.questions import Question
from gui.widgets.basics import column, label, push_button, row, with_role
from gui.widgets.blanks import Boxes, Options, blanks_for


class QuestionForm(QWidget):
    settled = Signal(bool)  # whether it was answered right at the first try

    def __init__(self) -> None:
        super().__init__()
        self.question: Question | None = None
        self.blanks: list[Options | Boxes] = []
        self._mistakes = 0
        self.prompt = label(role="heading", wrap=True)
        self.feedback = label(wrap=True)
        self._sets = column(gap=8)
        self._add = push_button("add_answer", self._add_set)
        self._remove = push_button("remove_answer", self._remove_set)
        self._check = push_button("check", self._judge, "primary")
        self._reveal = push_button("reveal", self._give_up)
        self.setLayout(
            column(
                self.prompt,
                self._sets,
                row(self._add, self._remove, None),
                self.feedback,
                row(self._check, self._reveal, None),
            )
        )

    def ask(self, question: Question) -> None:
        self.question, self._mistakes = question, 0
        while self.blanks:
            self._remove_set()
        self.prompt.setText(question.prompt)
        self._add.setText(tr("Add a hypothesis"))
        self._remove.setText(tr("Remove the last"))
        self._check.setText(tr("Check"))
        self._reveal.setText(tr("Show the answer"))
        self._add_set()
        self._say("", "", is_open=True)

    def _add_set(self) -> None:
        assert self.question is not None
        self.blanks.append(blanks_for(self.question))
        self.blanks[-1].submitted.connect(self._judge)
        self._sets.addWidget(self.blanks[-1])
        self._remove.setEnabled(True)

    def _remove_set(self) -> None:
        removed = self.blanks.pop()
        self._sets.removeWidget(removed)
        removed.hide()
        removed.deleteLater()
        self._remove.setEnabled(bool(self.blanks))

    def _judge(self) -> None:
        assert self.question is not None
        answers = [answer for blanks in self.blanks for answer in blanks.answers()]
        if not all(answer.strip() for answer in answers):
            self._say(tr("Give an answer first."), "muted", is_open=True)
            return
        verdict = self.question.judge(answers)
        if verdict.right:
            self._say(verdict.remark or tr("Right!"), "right", is_open=False)
            self.settled.emit(self._mistakes == 0)
        else:
            self._mistakes += verdict.understood
            self._say(verdict.remark or tr("Not quite. Try again."), "wrong", is_open=True)

    def _give_up(self) -> None:
        assert self.question is not None
        self._say(tr("The answer: {answer}", answer=self.question.solution), "", is_open=False)
        self.settled.emit(False)

    def _say(self, words: str, role: str, is_open: bool) -> None:
        """Once the question is closed, its blanks make room for the working."""
        with_role(self.feedback, role).setText(words)
        self.feedback.setVisible(bool(words))
        for part in (self._check, self._reveal, *self.blanks):
            part.setVisible(is_open)
        for button in (self._add, self._remove):
            button.setVisible(is_open and self.question is not None and self.question.repeatable)
