import pytest

from algorithms.data.reading import read_table
from gui.tabs.state import TabState


@pytest.fixture
def tennis():
    return TabState.opening("tree", read_table("sample:play_tennis"))


@pytest.fixture
def awkward_file(tmp_path):
    """Hangul, and text that HTML, mathtext or Qt would take for markup."""
    rows = [
        "날씨,<b>R&D</b>,운동",
        "맑음,$x$,예",
        "흐림,<=50K,아니오",
        "맑음,a->b,예",
        "비,$x$,아니오",
    ]
    path = tmp_path / "숙제 & 1.csv"
    path.write_text("\n".join(rows), encoding="utf-8")
    return path
