import multiprocessing
import re
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QFileDialog

from algorithms.data.table import make_table
from algorithms.problems import Refusal
from algorithms.progress import Cancelled, watched
from gui.export.child import export_in_child
from gui.export.pictures import SHARP, raster
from gui.export.snapshot import Snapshot
from gui.tabs.state import TabState


@pytest.fixture
def answer(monkeypatch):
    """Gives the file dialog its answers. Returns the list of the paths that it proposed."""

    def give(*paths):
        answers, proposed = iter(paths), []

        def dialog(_parent, _title, path, _kinds):
            proposed.append(Path(path))
            return str(next(answers)), ""

        monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)
        return proposed

    return give


@pytest.fixture
def start(app, monkeypatch):
    """Chooses an entry of the Export menu, without waiting for the export."""

    def choose(words):
        with monkeypatch.context() as patch:
            patch.setattr(app, "settle", lambda: None)
            app.menu("Export", words)

    return choose


def test_png_is_the_figure_on_screen(app, answer, tmp_path):
    app.show("tree")
    app.window.appearance.change(theme="dark")
    app.change(step=2)
    on_screen = raster(app.page.canvas.scene, SHARP)
    proposed = answer(tmp_path / "lecture 2.4")
    app.menu("Export", "Figure as PNG…")
    assert re.fullmatch(r"PlayTennis-\w+-3\.png", proposed[0].name)
    with Image.open(tmp_path / "lecture 2.4.png") as image:
        assert image.tobytes() == on_screen.tobytes()
    assert f"Exported to {tmp_path / 'lecture 2.4.png'}." in app.messages


def test_the_clipboard_gets_the_figure(app):
    app.menu("Export", "Copy the figure")
    image = QApplication.clipboard().image()
    QApplication.clipboard().clear()
    assert image.width() == pytest.approx(SHARP * app.page.canvas.scene.width, abs=1)
    assert len(set(bytes(image.constBits()))) > 100


def test_a_completed_name_never_replaces_a_file_unasked(app, answer, tmp_path):
    (tmp_path / "a.svg").write_text("old")
    proposed = answer(tmp_path / "a", "")
    app.menu("Export", "Figure as SVG…")
    assert proposed[1] == tmp_path / "a.svg"
    assert (tmp_path / "a.svg").read_text() == "old"


def test_the_solution_follows_the_language_and_stops_where_practice_is(app, answer, tmp_path):
    app.show("tree")
    app.use("practise_button")
    app.window.appearance.change(language="ko")
    app.settle()
    answer(tmp_path / "a.html")
    (menu,) = (a.text() for a in app.window.menuBar().actions() if "내보내기" in a.text())
    app.menu(menu.replace("&", ""), "풀이를 웹 페이지로…")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert '<html lang="ko">' in page
    assert page.count("<img ") == app.session.step + 1 < len(app.session.timeline)
    assert any("연습 중" in message for message in app.messages)


def test_an_unwritable_place_is_told_in_the_window(app, answer, tmp_path):
    answer(tmp_path / "missing" / "a.pdf")
    app.menu("Export", "Worked solution as PDF…")
    assert "cannot be written" in app.messages[0]


def test_cancel_and_close_leave_no_file_and_no_process(app, answer, start, tmp_path, qtbot):
    answer(tmp_path / "a.gif", tmp_path / "b.gif")
    start("Animation as GIF…")
    start("Animation as GIF…")
    assert "still running" in app.messages[0]
    qtbot.waitUntil(lambda: bool(app.widgets("cancel")))
    app.use("cancel")
    start("Animation as GIF…")
    qtbot.wait(50)
    app.window.close()
    assert list(tmp_path.iterdir()) == multiprocessing.active_children() == []


def test_cancelling_midway_stops_the_child(tennis, tmp_path):
    def cancel_midway(done):
        if done and done > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled), watched(cancel_midway):
        export_in_child(Snapshot(tennis), tmp_path / "a.gif")
    assert list(tmp_path.iterdir()) == multiprocessing.active_children() == []


def test_a_child_that_dies_is_reported(tennis, tmp_path):
    def kill(_done):
        for child in multiprocessing.active_children():
            child.kill()

    with pytest.raises(Refusal, match="stopped"), watched(kill):
        export_in_child(Snapshot(tennis), tmp_path / "a.gif")


def test_a_bug_in_the_child_comes_back_with_its_traceback(tennis, tmp_path):
    with pytest.raises(RuntimeError, match="KeyError: 'no such view'"):
        export_in_child(Snapshot(replace(tennis, view="no such view")), tmp_path / "a.png")


def test_the_window_may_use_a_table_while_it_is_being_sent(tmp_path):
    table = make_table("wide", {"x": np.arange(300_000) % 7, "y": np.arange(300_000) % 2})
    uses = count()

    def cache_something(_done):
        for column in table.columns:
            vars(column)[f"cached {next(uses)}"] = True

    with watched(cache_something):
        export_in_child(Snapshot(TabState.opening("regress", table)), tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
