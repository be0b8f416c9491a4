"""Practice in one tab: the player stops before a step, and asks what it will show."""

import random

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox, QWidget

from gui.actions import OpenTable
from gui.i18n import tr
from gui.tabs.tab import tab_named
from gui.teaching.quiz import Quiz
from gui.theme import Appearance
from gui.widgets.basics import column, label, push_button, row, tooltip, with_role
from gui.widgets.question_form import QuestionForm
from gui.widgets.snug_area import SnugArea
from gui.window.page import Page

_LAST_SEED = 9999


class Practice(QWidget):
    def __init__(self, page: Page, appearance: Appearance) -> None:
        super().__init__()
        self._page, self._session = page, page.session
        self.quiz: Quiz | None = None
        self._is_on = False
        self._form_step: int | None = None  # the step on which the form's content belongs
        self._asking = False
        self.form = QuestionForm()
        self.status = label(role="muted", wrap=True)
        self._onwards = push_button("next_question", self._go_on, "primary")
        self._new = push_button("new_exercise", lambda: self._open(random.randint(1, _LAST_SEED)))
        self._seed = QSpinBox()
        self._seed.setObjectName("exercise_seed")
        self._seed.setRange(0, _LAST_SEED)
        self._seed.setKeyboardTracking(False)
        self._seed.valueChanged.connect(self._open)
        exercise = row(self._new, (self._seed, 1))
        parts = (exercise, self.form, self.status, row(self._onwards, None))
        self.setLayout(column(*parts, margins=(12, 8, 12, 10), gap=8))
        self._area = SnugArea(with_role(self, "notice"), share=0.7)
        self._area.hide()
        page.right.insertWidget(0, self._area)
        self.form.settled.connect(self._settle)
        self._session.refitted.connect(self._restart)
        page.document.opened.connect(self._forget_seed)
        page.shown.connect(self._refresh)
        appearance.changed.connect(self._reword)

    def switch(self, on: bool) -> None:
        self._is_on = on
        self._area.setVisible(on)
        self._restart()
        self._reword()
        self._session.go_to(self._session.step)

    def _restart(self) -> None:
        session, timeline, state = self._session, self._session.timeline, self._session.shown
        self.quiz, self._form_step, self._asking = None, None, False
        session.stop_at = 0 if self._is_on else None
        if self._is_on and timeline is not None and state:
            self.quiz = Quiz(len(timeline), lambda step: timeline.question(session.at(step)))
            session.step, session.stop_at = 0, self.quiz.furthest_step

    def _open(self, seed: int) -> None:
        if seed:
            table, settings = tab_named(self._page.tab).exercise(seed)
            self._page.perform(OpenTable(table, self._page.tab, settings))
            with QSignalBlocker(self._seed):
                self._seed.setValue(seed if self._page.document.table is table else 0)

    def _forget_seed(self) -> None:
        with QSignalBlocker(self._seed):
            self._seed.setValue(0)

    def _settle(self, right: bool) -> None:
        assert self.quiz is not None
        self._form_step, self._asking = self.quiz.settle(right), False
        self._session.stop_at = self.quiz.furthest_step
        self._session.go_to(self._form_step)
        self._page.canvas.setFocus()

    def _go_on(self) -> None:
        if self.quiz and self.quiz.question_step is None:
            self.switch(True)
        elif self.quiz:
            self._form_step = None
            self._session.go_to(self.quiz.furthest_step)

    def _reword(self) -> None:
        self._new.setText(tr("New exercise"))
        self._seed.setPrefix(tr("No.") + " ")
        self._seed.setSpecialValueText(tr("Exercise number"))
        self._seed.setAccessibleName(tr("Exercise number"))
        self._seed.setToolTip(tooltip(tr("The same number gives everyone the same exercise.")))
        self._form_step, self._asking = None, False
        self._refresh()

    def _refresh(self) -> None:
        quiz, step = self.quiz, self._session.step
        if not self._is_on:
            return
        is_due = quiz and step == quiz.furthest_step and step != self._form_step
        if quiz and is_due and (question := quiz.question()):
            self._form_step, self._asking = step, True
            self.form.ask(question)
        self.form.setVisible(step == self._form_step)
        is_waiting = self._asking and step == self._form_step
        is_over = quiz is None or quiz.question_step is None
        self.status.setText(self._status())
        self.status.setVisible(not is_waiting)
        self._onwards.setText(tr("Start again") if is_over else tr("Next question"))
        self._onwards.setVisible(not is_waiting and bool(quiz and (quiz.asked or not is_over)))

    def _status(self) -> str:
        quiz = self.quiz
        if quiz is None or (quiz.question_step is None and not quiz.asked):
            return tr("There is nothing to ask here. Try another view or a new exercise.")
        if not quiz.asked:
            return tr("Step forward: the player stops before each question.")
        score = {"right": quiz.right, "asked": quiz.asked}
        if quiz.question_step is None:
            return tr("Finished: {right} of {asked} right at the first try.", **score)
        return tr("So far {right} of {asked} right at the first try.", **score)
