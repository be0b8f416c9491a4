"""Every step of every view, on ordinary and on awkward data."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from algorithms.data.reading import read_table
from algorithms.data.table import Style
from algorithms.regression.generated import no_points, noisy_points
from gui.actions import Change
from gui.explain.messages import sentence
from gui.explain.plain import explanation_text
from gui.i18n import set_language
from gui.tabs.state import TabState
from tests.exact import table_of
from tests.scenes import SIZES, drawn, text_faults

TEN = np.arange(10.0)
SINE = "5 + 3 sin(0.7x)"
STALE = {"row": 10**6, "cell": (40, 40), "degree_seen": 99, "along": "gone", "page": 50}


def _dated(table):
    first, *others = table.columns
    return (replace(first, style=Style(dates="ymd")), *others)


CASES = {
    "housing": lambda: (read_table("sample:housing"), {"features": ("CRIM",)}),
    "degree 9": lambda: (read_table("sample:housing"), {"features": ("CRIM",), "degree": 9}),
    "cars": lambda: (read_table("sample:auto_mpg"), {"degree": 2, "left_out": (3,), **STALE}),
    "three points": lambda: (table_of(x=[1, 2, 3], y=[2, 3, 5]), {"own_line": (0.2, 0.9)}),
    "sampled": lambda: (
        noisy_points("", SINE, 1, 3000, 1),
        {"truth": SINE, "fan": True, "highest": 20, "rate": 1.2, "own_line": (0, 1)},
    ),
    "timestamps": lambda: (table_of(t=1.7e12 + TEN, y=1e9 + TEN % 3), {"degree": 20}),
    "dates": lambda: (
        replace(days := table_of(day=19_000 + 40 * TEN, y=TEN % 3), columns=_dated(days)),
        {"degree": 3, "typed": (("day", "2031-05-01"),)},
    ),
    "extremes": lambda: (table_of(x=1e-200 * TEN, y=1e200 * (TEN % 4)), {"degree": 2}),
    "long names": lambda: (
        table_of(**{"집 " * 30: ["아주 긴 이름" * 4, "$b$"] * 5, "x" * 80: TEN, "y" * 80: TEN**2}),
        {"intercept": False, "typed": (("x" * 80, "many"),)},
    ),
    "no rows": lambda: (no_points(""), {}),
    "one row": lambda: (table_of(x=[2], y=[3]), {"own_line": (0.5, 0.5), "fan": True}),
    "all zero": lambda: (table_of(x=[0, 0], y=[0, 0]), {"intercept": False}),
    "all left out": lambda: (table_of(a=[1, 2], b=["p", "q"], y=[1, 2]), {"left_out": (0, 1)}),
}


@pytest.mark.parametrize("view", ["fit", "degree", "descent", "diagnostics"])
@pytest.mark.parametrize("case", CASES)
def test_every_step_is_told_and_drawn_cleanly(case, view):
    state = TabState.opening("regress", *CASES[case]()).changed(Change(view=view))
    timeline = pickle.loads(pickle.dumps(state)).build()
    steps = range(len(timeline)) if view == "fit" else {0, 1, 2, 3, 4, len(timeline) - 1}
    for language, size in (("en", 0), ("ko", 1), ("en", 1), ("ko", 0)):
        set_language(language)
        assert all(map(sentence, timeline.notices))
        for step in (step for step in steps if step < len(timeline)):
            at = state.at(step, practising=(language, size) == ("ko", 0))
            explanation = timeline.explain(at)
            assert 0 < len(explanation.caption) < 200 or case == "long names"
            assert "nan" not in explanation_text(explanation).replace("determinant", "")
            assert text_faults(drawn(timeline, at, SIZES[size])) == [], (step, language, size)
            controls = [*state.controls(), *timeline.controls(at)]
            assert len({control.key for control in controls}) == len(controls)
            assert all(row < len(state.table) for row in timeline.lit_rows(at))
            if question := timeline.question(at):
                answers = question.solution.split("; ")
                answers = answers[0].split(", ") if question.blanks[0].options else answers
                assert "×" in question.solution or question.judge(answers).right
