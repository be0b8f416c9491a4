import base64
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from PIL import Image, ImageSequence

from algorithms.problems import Refusal
from algorithms.progress import Cancelled, watched
from gui.explain.explanation import Explanation, Paragraph, Pseudocode
from gui.export import snapshot as snapshots
from gui.export.formats import FORMATS, export
from gui.export.pictures import SHARP, raster
from gui.export.snapshot import Snapshot
from gui.figures.scene import Scene
from gui.palette import DARK, LIGHT
from gui.tabs.state import TabState
from gui.tabs.timeline import Timeline

MAIN = Path(__file__).parents[3] / "main.py"
USERS_TEXT = ("<b>R&D</b>", "$x$", "<=50K", "a->b", "맑음", "숙제 & 1.csv")


class Counting(Timeline):
    """A dot that moves right, with as many steps and lines of working as a test needs."""

    def __init__(self, steps, lines=1):
        self.steps, self.lines = steps, lines

    def __len__(self):
        return self.steps

    def explain(self, at):
        working = tuple(Paragraph(f"line {at.step}.{line};") for line in range(self.lines))
        code = Pseudocode(("repeat:", "  count"), 1)
        return Explanation(f"Count {at.step}.", working, code)

    def draw(self, scene, at):
        scene.dots([50 + 100 * at.step], [100], scene.palette.orange, size=20, key="dot")


@pytest.fixture
def counting(tennis, monkeypatch):
    def make(steps, lines=1, **fields):
        monkeypatch.setattr(TabState, "build", lambda _: Counting(steps, lines))
        return Snapshot(tennis, **fields)

    return make


def page_of(snapshot, folder):
    export(snapshot, folder / "page.html")
    return BeautifulSoup((folder / "page.html").read_text(encoding="utf-8"), "html.parser")


def pdf_pages(path):
    if not shutil.which("pdftotext"):
        pytest.skip("reading a PDF needs poppler")
    done = subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True)
    return done.stdout.decode().split("\f")[:-1]


def test_png_shows_the_step_asked_for_and_otherwise_the_last(counting, tmp_path):
    for step, fields in ((2, {}), (1, {"step": 1})):
        export(counting(3, size=(400, 200), **fields), tmp_path / "a.PNG")
        scene = Scene(400, 200, LIGHT)
        scene.dots([50 + 100 * step], [100], LIGHT.orange, size=20)
        with Image.open(tmp_path / "a.PNG") as image:
            assert image.size == (800, 400)
            assert image.tobytes() == raster(scene, SHARP).tobytes()


def test_svg_is_titled_and_needs_no_font(tennis, tmp_path):
    snapshot = Snapshot(tennis)
    export(snapshot, tmp_path / "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert root.find("{*}title").text == snapshot.timeline.explain(snapshot.moment).caption
    assert root.findall(".//{*}path")
    assert not root.findall(".//{*}text")


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_gif_eases_between_steps_and_rests_on_each(counting, tmp_path, palette):
    export(counting(3, palette=palette), tmp_path / "a.gif")
    orange, paper = (list(bytes.fromhex(colour[1:])) for colour in (palette.orange, palette.paper))
    places, rests, captions = [], [], set()
    with Image.open(tmp_path / "a.gif") as gif:
        for frame in ImageSequence.Iterator(gif):
            pixels = np.asarray(frame.convert("RGB"))
            assert pixels[0, 0].tolist() == paper
            places.append(np.flatnonzero((pixels[100] == orange).all(axis=1)).mean())
            rests += [round(places[-1] + 0.5)] * (frame.info["duration"] > 1000)
            captions.add(pixels[-70:].tobytes())
    assert rests == [50, 150, 250]
    assert len(places) > 6
    assert (np.diff(places) > 0).all()
    assert len(captions) == 3


def test_page_has_every_step_and_refers_to_nothing_outside(tennis, tmp_path):
    snapshot = Snapshot(tennis)
    page = page_of(snapshot, tmp_path)
    captions = [
        snapshot.timeline.explain(tennis.at(k)).caption for k in range(len(snapshot.timeline))
    ]
    assert [caption.text for caption in page.select(".caption")] == captions
    assert len(page("img")) == len(captions)
    addresses = re.findall(r'(?:src="|href="|url\()(.{5})', str(page))
    assert set(addresses) == {"data:"}
    assert "Outlook, Temperature, Humidity, Wind" in page.section.text


def test_pseudocode_is_given_whole_only_once(counting, tmp_path):
    lines = [line.text for line in page_of(counting(3), tmp_path).select(".code")]
    assert lines == ["repeat:", "count", "count", "count"]


def test_a_long_run_is_cut_keeps_its_end_and_says_so(counting, tmp_path, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_STEPS", 3)
    page = page_of(counting(1000), tmp_path)
    assert [p.text for p in page.select(".caption")] == ["Count 0.", "Count 1.", "Count 999."]
    assert "has 1,000 steps. The export shows the first 2 and the last" in page.section.text
    assert [notice.kind for notice in export(counting(4), tmp_path / "a.gif")] == ["export.cut"]
    assert export(counting(3), tmp_path / "a.gif") == export(counting(4), tmp_path / "a.svg") == []


def test_practice_gives_away_neither_later_steps_nor_their_number(counting, tmp_path):
    page = page_of(counting(9, step=1, practising=True), tmp_path)
    assert [title.text for title in page.select(".step")] == ["Step 1", "Step 2"]
    assert "Practice is on" in page.section.text


def test_pdf_keeps_a_step_on_one_page(counting, tmp_path, qapp):
    export(counting(5, lines=30), tmp_path / "a.pdf")
    pages = pdf_pages(tmp_path / "a.pdf")
    for step in range(5):
        (page,) = (page for page in pages if f"Count {step}." in page)
        assert f"line {step}.29;" in page


def test_pdf_continues_a_step_that_is_longer_than_a_page(counting, tmp_path, qapp):
    export(counting(2, lines=130), tmp_path / "a.pdf")
    lines = re.findall(r"line \d\.\d+;", "".join(pdf_pages(tmp_path / "a.pdf")))
    once = list(dict.fromkeys(lines))  # Qt also puts a page's first line below the page before
    assert once == [f"line {step}.{line};" for step in range(2) for line in range(130)]


@pytest.mark.parametrize("extension", FORMATS)
def test_a_cancelled_export_leaves_the_old_file(counting, tmp_path, extension, qapp):
    def cancel_midway(done):
        if done:
            raise Cancelled

    path = tmp_path / f"a.{extension}"
    path.write_text("old")
    with pytest.raises(Cancelled), watched(cancel_midway):
        export(counting(3), path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


def test_an_unwritable_place_is_refused_before_the_fit(tennis, tmp_path, monkeypatch):
    monkeypatch.delattr(TabState, "build")
    with pytest.raises(Refusal, match="unwritable"):
        export(Snapshot(tennis), tmp_path / "missing" / "a.pdf")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a.docx", ".png, .svg, .gif, .html, .pdf"),
        ("a", ".png"),
        ("missing/a.png", "cannot be written"),
        ("folder.png", "cannot be written"),
        ("file/a.png", "cannot be written"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_path(cli, tmp_path, name, words):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "file").touch()
    assert words in cli("tree", "sample:play_tennis", "--export", tmp_path / name, exit_code=2)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder.png"]


@pytest.fixture
def exported_without_fonts(awkward_file, tmp_path):
    """Runs the command in Korean, with no screen and none of the machine's fonts."""
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    environment["FONTCONFIG_FILE"] = str(tmp_path / "fonts.conf")

    def run(name):
        arguments = ["tree", awkward_file, "--lang", "ko", "--export", tmp_path / name]
        done = subprocess.run(
            [sys.executable, MAIN, *arguments], env=environment, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return tmp_path / name

    return run


def test_hangul_and_users_text_are_intact_in_the_pdf(exported_without_fonts):
    text = "".join(pdf_pages(exported_without_fonts("풀이.pdf")))
    assert [word for word in (*USERS_TEXT, "풀이") if word not in text] == []


def test_hangul_and_users_text_are_intact_in_the_page(exported_without_fonts):
    source = exported_without_fonts("풀이.html").read_text(encoding="utf-8")
    text = BeautifulSoup(source, "html.parser").body.text
    assert [word for word in (*USERS_TEXT, "풀이") if word not in text] == []
    fonts = re.findall(r"font/woff;base64,([^)]+)", source)
    drawn = {p for font in fonts for p in TTFont(io.BytesIO(base64.b64decode(font))).getBestCmap()}
    assert {letter for letter in text if ord(letter) not in drawn} <= {"\n"}
    assert ord("뷁") not in drawn
