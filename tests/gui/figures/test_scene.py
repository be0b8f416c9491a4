import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gui.figures.box import Box
from gui.figures.marks import between
from gui.figures.outlines import rectangle
from gui.figures.painting import scene_figure
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import elide, outline, text_width
from gui.palette import LIGHT
from tests.scenes import text_faults


def blank():
    return Scene(400, 300, LIGHT)


def test_marks_are_painted_where_they_were_put():
    scene = blank()
    scene.shape(rectangle(Box(10, 20, 30, 40)), fill="#ff0000")
    scene.dots([200, 300], [250, 250], "#0000ff", size=10)
    with scene.clipped(Box(100, 0, 20, 20)):
        scene.shape(rectangle(Box(100, 0, 100, 100)), fill="#00ff00")
    figure = scene_figure(scene)
    figure.canvas.draw()
    pixels = np.asarray(figure.canvas.buffer_rgba())[..., :3]
    rows, columns = np.nonzero((pixels == (255, 0, 0)).all(axis=2))
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (10, 20, 39, 59)
    assert tuple(pixels[250, 300]) == (0, 0, 255)
    assert (pixels == (0, 255, 0)).all(axis=2).sum() == 400


def test_keyed_marks_move_and_others_fade():
    before, after = blank(), blank()
    before.dots(0, 0, LIGHT.blue, key="dot")
    before.text(0, 50, "old")
    after.dots(100, 0, LIGHT.blue, key="dot")
    after.text(0, 50, "new")
    dot, new, old = between(before.marks, after.marks, 0.25)
    assert dot.places.tolist() == [[25, 0]]
    assert (new.text, new.fill[3], old.text, old.fill[3]) == ("new", 0.25, "old", 0.5)


@given(st.text("aW 가$_", max_size=30), st.floats(0, 200))
def test_elided_text_fits(text, width):
    shown = elide(text, width)
    assert text_width(shown) <= width + 0.02
    assert text.startswith(shown.removesuffix("…"))


def test_elided_text_is_whole_in_its_tooltip():
    scene = blank()
    box = scene.text(10, 10, "a long name for a column", width=60)
    assert scene.spots_at(box.x, box.y) == [Spot(tip="a long name for a column")]


@pytest.mark.parametrize("char", "한⟨∅ᵀθ∇₂")
def test_the_bundled_fonts_have_the_signs_we_use(char):
    lacking = outline("\U0010fffd", 14, False).vertices
    assert not np.array_equal(outline(char, 14, False).vertices, lacking)


@pytest.mark.parametrize(
    "values", [[0, 1], [5, 5], [2014, 2025], [1.7e9, 1.7e9 + 9], [-1e-12, 3e-12], [0, 1e200]]
)
def test_ticks_are_distinct_and_do_not_overlap(values):
    scene = blank()
    plot = Plot(scene, scene.box, Axis.spanning(values, "x"), Axis(0, 1, ticks=()))
    ticks = [mark.text for mark in scene.marks if mark.text and mark.text != "x"]
    assert len(set(ticks)) == len(ticks) > 0
    assert text_faults(scene) == []
    assert plot.data_at(float(plot.x(values[1])), 0)[0] == pytest.approx(values[1])
