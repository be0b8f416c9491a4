"""One page of a lesson: what to look at, a question, and the way on."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from gui.i18n import localised, tr
from gui.teaching.lessons import Facts, Lesson, filled
from gui.theme import Appearance
from gui.widgets.basics import column, label, push_button
from gui.widgets.guide import Guide
from gui.widgets.question_form import QuestionForm


class LessonSheet(Guide):
    turned = Signal(object)  # by how many pages

    def __init__(self, parent: QWidget, appearance: Appearance) -> None:
        self.heading, self.text = label(role="accent", wrap=True), label(wrap=True)
        self.form, self.because = QuestionForm(), label(wrap=True)
        body = column(self.heading, self.text, self.form, self.because, None, gap=8)
        super().__init__(parent, appearance, body)
        self._back = push_button("lesson_back", lambda: self.turned.emit(-1))
        self._next = push_button("lesson_next", lambda: self.turned.emit(1))
        self._counter = label(role="muted")
        self.footer.addWidget(self._counter, 1)
        self.footer.addWidget(self._back)
        self.footer.addWidget(self._next)
        self.form.settled.connect(self._explain)

    def show_page(self, lesson: Lesson, index: int, facts: Facts, has_sequel: bool) -> None:
        page, is_last = lesson.pages[index], index == len(lesson.pages) - 1
        self.set_title(localised(lesson.title))
        self.heading.setText(filled(page.title, facts))
        self.text.setText(filled(page.text, facts))
        self.form.ask(page.question(facts))
        self.because.setText(filled(page.because, facts))
        self.because.hide()
        self._counter.setText(tr("Page {page} of {pages}", page=index + 1, pages=len(lesson.pages)))
        self._back.setText(tr("Back"))
        self._back.setEnabled(index > 0)
        ending = tr("Next lesson") if has_sequel else tr("Finish")
        self._next.setText(ending if is_last else tr("Next"))
        self.area.verticalScrollBar().setValue(0)

    def _explain(self) -> None:
        self.because.show()
        QTimer.singleShot(0, self, lambda: self.area.ensureWidgetVisible(self.because))
