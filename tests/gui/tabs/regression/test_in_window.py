"""The regression tab, used through its widgets and its figure."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from gui.actions import OpenTable
from tests.exact import table_of

XS, YS = [1, 2, 3, 5], [2, 3, 5, 4]


@pytest.fixture
def app(app):
    app.show("regress", "fit")
    return app


def type_in(app, **columns):
    app.page.perform(OpenTable(table_of(**columns), "regress"))
    app.settle()


def places(app, key):
    (mark,) = [mark for mark in app.page.canvas.scene.marks if mark.key == key]
    return mark.places


def fit_of(app):
    return app.session.timeline.worked.fit


def assert_fits(app, xs, ys):
    assert fit_of(app).theta == pytest.approx(np.polyfit(xs, ys, 1)[::-1])


def test_every_step_changes_the_plot_and_not_only_the_words(app):
    pictures = []
    for _ in range(len(app.session.timeline)):
        marks = app.page.canvas.scene.marks
        plotted = [m for m in marks if m.clip]
        pictures.append([(m.path.vertices.tobytes(), m.places.tobytes()) for m in plotted])
        app.press("next")
    assert all(pictures[step] != pictures[step - 1] for step in range(1, len(pictures)))
    assert "SSE = 36,275.5" in app.caption


def test_pointing_at_a_cell_shows_its_sum(app):
    type_in(app, x=XS, y=YS)
    app.change(step="xtx")
    assert "1 · 1 + 2 · 2 + 3 · 3 + 5 · 5 = 39" in app.figure_text
    QTest.mouseMove(app.page.canvas, QPoint(*map(round, app.place_of("11"))))
    assert "1 · 1 + 2 · 1 + 3 · 1 + 5 · 1 = 11" in app.figure_text


def test_an_elided_cell_can_be_picked(app):
    app.change(step="xtx", features=None)
    app.use("row", "RM")
    app.use("column", "DIS")
    table = app.page.document.table
    total = table.column("RM").numbers @ table.column("DIS").numbers
    assert f"= {total:,.1f}" in app.explanation


def test_dragging_leaving_out_and_resetting_never_touch_the_table(app):
    type_in(app, x=XS, y=YS)
    table = app.page.document.table
    app.press("last")
    points = places(app, "points")
    app.drag(points[3], (points[3][0], points[0][1]))
    assert_fits(app, XS, [2, 3, 5, 2])
    assert places(app, "points")[:3] == pytest.approx(points[:3])  # the axes held still
    app.click(*places(app, "points")[3])
    assert_fits(app, XS[:3], YS[:3])
    app.use("reset")
    assert_fits(app, XS, YS)
    assert app.page.document.table is table


def test_leaving_every_point_out_can_be_undone(app):
    type_in(app, x=XS, y=YS)
    app.change(removed=(0, 1, 2, 3))
    app.use("reset")
    assert_fits(app, XS, YS)


def test_points_on_a_blank_canvas_are_fitted_and_can_become_a_table(app):
    app.use("blank")
    for x, y in ((150, 400), (300, 300), (500, 150)):
        app.click(x, y)
    app.use("tabulate")
    xs, ys = (column.numbers for column in app.page.document.table.columns)
    assert len(xs) == 3
    assert (np.diff(ys) > 0).all()
    assert_fits(app, xs, ys)


def test_your_line_is_dragged_and_compared_with_the_best(app):
    type_in(app, x=XS, y=YS)
    app.use("own_line", True)
    level = places(app, "points")[1][1]
    for handle in places(app, "handles"):
        app.drag(handle, (handle[0], level))
    (words,) = [text for text in app.figure_text if text.startswith("Your SSE")]
    assert float(words.split("=")[1]) == pytest.approx(sum((y - 3) ** 2 for y in YS), abs=0.06)
    app.press("last")
    assert "The best straight line has SSE 2.6857" in app.explanation


def test_generated_data_without_noise_gives_its_function_back(app):
    app.use("generate")
    app.use("truth", "1 + 0.3(x − 5)²")
    app.use("degree", 2)
    app.use("noise", 0)
    app.use("size", 50)
    assert len(fit_of(app).data) == 50
    assert fit_of(app).theta == pytest.approx([8.5, -3, 0.3], abs=1e-3)
    assert "The true f" in app.figure_text


def test_the_best_degree_is_marked_and_another_can_be_clicked(app):
    app.show("regress", "degree")
    app.press("last")
    assert "Best: degree 4" in app.figure_text
    x, y = app.place_of("795")
    app.click(x, y + 50)
    assert app.caption.startswith("Degree 9 overfits")


def test_descent_arrives_or_says_why_not(app):
    app.show("regress", "descent")
    app.press("last")
    assert "24.03 − 0.4152 CRIM" in app.explanation
    app.use("rate", 110)
    assert "diverges" in app.caption


def test_a_typed_date_is_predicted_and_flagged(app, tmp_path):
    rows = "".join(f"2024-03-{day:02},{2 * day}\n" for day in range(1, 11))
    (tmp_path / "sales.csv").write_text("날짜,판매량\n" + rows, encoding="utf-8")
    app.open(tmp_path / "sales.csv", "regress")
    app.show("regress", "diagnostics")
    app.use("show", "Predict")
    app.use("value 날짜", "2024-03-20")
    assert "판매량 = 40, but this is an extrapolation" in app.caption
    assert "from 2024-03-01 to 2024-03-10" in app.caption
    assert any(text.startswith("2024-03-0") for text in app.figure_text)


def test_a_file_is_predicted_and_saved_row_for_row(app, tmp_path, monkeypatch):
    type_in(app, x=[1, 2, 1, 3], kind=list("aabb"), y=[2, 4, 12, 16])
    new, saved = tmp_path / "new.csv", tmp_path / "saved.csv"
    new.write_text("kind,x\nb,2\nc,1\na,9\na,\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(new), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(saved), ""))
    app.show("regress", "diagnostics")
    app.use("copy_theta")
    assert QApplication.clipboard().text().splitlines()[1:] == ["x\t2.0", "[kind=b]\t10.0"]
    app.use("show", "Predict")
    app.use("predict_file")
    assert "4 rows" in app.caption
    assert "x out of range" in app.figure_text
    app.use("save_predictions")
    lines = saved.read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(",")[-2:] for line in lines[1:]] == [
        ["14", "no"],
        ["", "no"],
        ["18", "yes"],
        ["", "no"],
    ]
