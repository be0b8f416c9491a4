"""Opening, adjusting, typing and saving data, through the real widgets."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from algorithms.data.reading import read_table

FLATS = "area,price\n50,110\n60,130\n70,150\n80,170\n90,190\nlarge,999\n"
Answer = QMessageBox.StandardButton


@pytest.fixture
def flats(tmp_path):
    path = tmp_path / "아파트.csv"
    path.write_text(FLATS)
    return path


@pytest.fixture
def saving_as_proposed(monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, __, path, ___: (path, ""))


def cells(table):
    return [[column.text(row) for column in table.columns] for row in range(len(table))]


def type_keys(app, text):
    special = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}
    for letter in text:
        QTest.keyClick(app.window.focusWidget(), special.get(letter, letter))
        app.settle()


def retype_first_cell(app, text):
    app.use("edit_data")
    type_keys(app, text + "\n")


def test_a_dropped_file_opens_in_the_tab_that_suits_it(app, flats):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(flats)])
    unpressed = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *unpressed))
    app.settle()
    assert app.page.tab == "regress"
    assert "아파트.csv" in app.window.windowTitle()
    assert app.widget("data_summary").text() == "6 rows, 2 numbers, 1 missing"
    assert "“large” on line 7" in app.messages[0]


def test_a_notice_can_be_undone(app, flats):
    app.open(flats)
    app.use("remedy")
    assert app.page.document.table.column("area").kind == "category"
    assert not app.page.document.modified


def test_a_refused_file_names_its_line_and_leaves_the_data(app, flats):
    flats.write_text("a,b,c\n1,2,3\n4,5\n6,7,8\n")
    app.open(flats)
    assert "line 3" in app.messages[0]
    assert app.page.document.table.name == "EnjoySport"


def test_adjusting_previews_before_it_applies(app, qtbot, flats):
    flats.write_text('x,y\n"1,500",1.5\n"2,500",2.5\n"3,500",4.5\n')
    app.open(flats, "regress")
    app.use("adjust")
    app.use("decimal", "1.234,5")
    assert app.page.document.table.column("x").numbers.tolist() == [1500, 2500, 3500]
    qtbot.waitUntil(app.widget("apply").isEnabled)
    app.use("apply")
    assert app.page.document.table.column("x").numbers.tolist() == [1.5, 2.5, 3.5]


def test_pasted_cells_become_a_table(app):
    QApplication.clipboard().setText("날씨\t운동\r\n맑음\t예\r\n비\t아니오\r\n")
    app.menu("Edit", "Paste as a new table")
    assert cells(app.page.document.table) == [["맑음", "예"], ["비", "아니오"]]


def test_homework_is_typed_into_a_new_table_and_refits_with_each_edit(app):
    app.menu("File", "New table")
    assert app.messages == []
    assert app.figure_text[0].startswith("Type your examples")
    type_keys(app, "red\tbig\tyes\nred\tsmall\tyes\n")
    assert cells(app.page.document.table) == [["red", "big", "yes"], ["red", "small", "yes"]]
    assert app.session.timeline.facts(app.session.moment)["final_s"] == "⟨red, ?⟩"
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.session.timeline.facts(app.session.moment)["final_s"] == "⟨red, big⟩"


@pytest.mark.usefixtures("saving_as_proposed")
def test_saving_proposes_a_new_name_and_keeps_untouched_cells(app, flats):
    app.open(flats)
    retype_first_cell(app, "55")
    app.menu("File", "Save as CSV…")
    saved = flats.with_name("아파트 (2).csv")
    assert flats.read_text() == FLATS
    assert saved.read_text("utf-8-sig") == FLATS.replace("50,110", "55,110")
    assert cells(read_table(str(saved))) == cells(app.page.document.table)
    assert not app.page.document.modified


@pytest.mark.usefixtures("saving_as_proposed")
@pytest.mark.parametrize(
    ("answer", "opens", "files"),
    [(Answer.Cancel, False, 1), (Answer.Discard, True, 1), (Answer.Save, True, 2)],
)
def test_unsaved_edits_are_not_lost_without_asking(app, flats, monkeypatch, answer, opens, files):
    monkeypatch.setattr(QMessageBox, "exec", lambda _: answer)
    app.open(flats)
    retype_first_cell(app, "55")
    app.open("sample:housing")
    assert (app.page.document.table.name == "Housing") == opens
    assert len(list(flats.parent.iterdir())) == files


def test_the_data_goes_to_another_tab_with_its_edits(app):
    retype_first_cell(app, "Cloudy")
    send = app.page.data.header.send_menu
    send.aboutToShow.emit()
    next(action for action in send.actions() if action.text() == "Decision trees").trigger()
    app.settle()
    assert app.page.tab == "tree"
    assert cells(app.page.document.table)[0][:2] == ["Cloudy", "Warm"]


def test_a_blank_canvas_can_be_typed_into(app):
    app.show("regress")
    app.use("blank")
    retype_first_cell(app, "3")
    assert cells(app.page.document.table) == [["3", ""]]
