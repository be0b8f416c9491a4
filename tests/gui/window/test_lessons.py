import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from gui.i18n import localised
from gui.tabs.tab import TABS
from gui.teaching.lessons import bundled_lessons, read_lesson
from gui.widgets.blanks import Options
from tests.driver import Driver
from tests.scenes import text_faults

OWN_LESSON = """
title = "Mine"
tab = "{tab}"
data = "weather.csv"

[[page]]
title = "One"
text = "{text}"
ask = "Which?"
options = ["This", "That"]
answer = 1
because = "So."
set = {{ {settings} }}
"""


def give_the_right_answer(app, form):
    (blanks,) = form.blanks
    if isinstance(blanks, Options):
        (button,) = [
            b for b in blanks.group.buttons() if b.accessibleName() == form.question.solution
        ]
        button.click()
    elif form.question.blanks[0].options:
        blanks.inputs[0].setCurrentText(form.question.solution)
    else:
        blanks.inputs[0].setText(form.question.solution)
    app.use("check")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_page_of_the_course_can_be_worked_through(app, language):
    app.window.appearance.change(language=language)
    course, sheet = app.desk.course, app.desk.course.sheet
    assert [localised(lesson.title)[:3] for lesson in bundled_lessons()] == [
        f"2.{section}" for section in range(1, 6)
    ]
    app.use("first_lesson")
    for lesson in bundled_lessons():
        for index, page in enumerate(lesson.pages):
            assert (course.lesson, course.index, app.page.tab) == (lesson, index, page.tab)
            assert sheet.isVisible()
            for place in (page.step, page.then):
                assert not isinstance(place, str) or app.session.timeline.step_at(place) is not None
            assert text_faults(app.page.canvas.scene) == []
            give_the_right_answer(app, sheet.form)
            assert sheet.form.feedback.property("role") == "right"
            for words in (sheet.heading, sheet.text, sheet.form.prompt, sheet.because):
                assert words.isVisible()
                assert bool(re.search("[가-힣]", words.text())) == (language == "ko"), words.text()
            app.use("lesson_next")
    assert course.lesson is None


def test_progress_is_remembered_and_the_offer_is_made_once(app):
    app.use("first_lesson")
    app.use("lesson_next")
    app.window.close()
    again = Driver()
    assert not again.widgets("first_lesson")
    again.menu("Lessons", f"{localised(bundled_lessons()[0].title)} (page 2)")
    assert again.desk.course.index == 1
    again.close()


def open_own_lesson(app, monkeypatch, folder, tab="tree", text="Look.", settings=""):
    (folder / "weather.csv").write_text("sky,play\nsun,yes\nrain,no\nsun,yes\n")
    (folder / "mine.toml").write_text(OWN_LESSON.format(tab=tab, text=text, settings=settings))
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_, **__: (str(folder / "mine.toml"), "")
    )
    app.menu("Lessons", "Open a lesson file…")


def test_a_lecturer_can_write_a_lesson_on_their_own_data(app, monkeypatch, tmp_path):
    open_own_lesson(app, monkeypatch, tmp_path)
    assert app.desk.course.sheet.text.text() == "Look."
    assert (app.page.tab, app.page.document.table.names) == ("tree", ("sky", "play"))


@pytest.mark.parametrize("slip", [{"tab": "typo"}, {"text": "{typo}"}, {"settings": "typo = 1"}])
def test_a_mistake_in_a_lesson_is_named(app, monkeypatch, tmp_path, slip):
    open_own_lesson(app, monkeypatch, tmp_path, **slip)
    assert "mine.toml" in app.messages[0]
    assert "typo" in app.messages[0]


def test_the_manuals_example_is_a_working_lesson(app, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "architecture.md").read_text(encoding="utf-8")
    path = tmp_path / "example.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    app.desk.course.start(read_lesson(path, TABS))
    app.settle()
    assert "0.9403 bits" in app.desk.course.sheet.text.text()
    give_the_right_answer(app, app.desk.course.sheet.form)
    assert app.desk.course.sheet.because.text().startswith("Outlook")
