"""Every view and step, drawn and explained without a window."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.data.reading import read_table
from algorithms.data.table import make_table
from algorithms.problems import Refusal
from algorithms.trees.routing import rows_at
from gui.explain.explanation import Ranking
from gui.explain.messages import sentence
from gui.explain.plain import explanation_text
from gui.i18n import set_language
from gui.tabs.trees import studies
from gui.tabs.trees.node_rows import rows_in
from gui.tabs.trees.tab import TAB
from tests.gui.tabs.trees.cases import built, changed, korean_table, many_classes, sample
from tests.scenes import SIZES, drawn, text_faults

VIEWS = [view.key for view in TAB.views]
PETALS = ["petal_length", "petal_width"]
CASES = {
    "tennis": (sample("play_tennis"), {"comparing": "learners", "rival": "cart"}),
    "credit": (sample("credit_approval"), {"comparing": "learners", "validation": "folds"}),
    "c45": (sample("credit_approval"), {"algorithm": "c45", "typed": [["A9", ""]], "rules": True}),
    "alpha": (sample("penguins"), {"algorithm": "cart", "prune": "cost-complexity", "noise": 0.2}),
    "regions": (sample("iris"), {"features": PETALS, "prune": "reduced-error"}),
    "housing": (
        sample("housing"),
        {"max_depth": 4, "comparing": "yours", "forced": [[[], "B", 9]]},
    ),
    "korean": (korean_table, {}),
    "classes": (many_classes, {}),
}


def some_steps(timeline):
    steps = range(len(timeline))
    return sorted({*steps[:4], *steps[:: 1 + len(steps) // 7], *steps[-2:]})


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("case", CASES)
def test_no_text_overlaps_or_is_cut_off(case, language):
    set_language(language)
    table = CASES[case][0]()
    for view in VIEWS:
        state, timeline = built(table, view, **CASES[case][1])
        assert all(map(sentence, timeline.notices))
        is_whole = case == "tennis"
        for step in range(len(timeline)) if is_whole else some_steps(timeline):
            assert explanation_text(timeline.explain(state.at(step)))
            for size in SIZES:
                assert not text_faults(drawn(timeline, state.at(step), size)), (view, step, size)


@st.composite
def small_tables(draw):
    rows = draw(st.integers(1, 9))

    def column(*values):
        cells = draw(st.lists(st.sampled_from(values), min_size=rows, max_size=rows))
        return cells if isinstance(values[0], str) else np.array(cells, float)

    kinds = [("a", "b", "c", None), (-1.5, 0.0, 2.0, 7.0, None)]
    columns = {name: column(*draw(st.sampled_from(kinds))) for name in ("p", "q")}
    return make_table("small", {**columns, "y": column(1.0, 2.0, 3.0, None)})


@settings(max_examples=40)
@given(
    small_tables(),
    st.sampled_from([("id3", None), ("c45", None), ("cart", None), ("cart", "squared-error")]),
    st.sampled_from([None, "pessimistic", "reduced-error", "cost-complexity"]),
    st.sampled_from(["attributes", "learners", "yours"]),
    st.sampled_from([(), (((), "q", None),), (((), "p", 1.0),), (((0,), None, None),)]),
    st.booleans(),
)
def test_any_small_table_is_shown_or_refused_in_words(table, learner, prune, kind, forced, flag):
    values = {"algorithm": learner[0], "criterion": learner[1], "prune": prune, "forced": forced}
    for view in VIEWS:
        try:
            state, timeline = built(table, view, comparing=kind, regions=flag, rules=flag, **values)
        except Refusal as refusal:
            sentence(refusal.notice)  # raises if it has no words
            continue
        for step in range(len(timeline)):
            at = state.at(step, practising=step % 3 == 2)
            assert "nan" not in explanation_text(timeline.explain(at)).split()
            assert not text_faults(drawn(timeline, at))
            assert set(timeline.lit_rows(at).tolist()) <= set(range(len(table)))
            keys = [control.key for control in (*state.controls(), *timeline.controls(at))]
            assert len(keys) == len(set(keys))
            question = timeline.question(at)
            assert question is None or question.solution


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_the_index_of_rows_agrees_with_walking_the_tree(algorithm):
    model = built(read_table("sample:credit_approval"), "grow", algorithm=algorithm)[1].model
    for tree in (model.grown, model.tree):
        for node in range(0, len(tree), 3):
            (rows, weights), (found, weighed) = rows_at(tree, node), rows_in(tree).weighed(node)
            assert found.tolist() == rows.tolist()
            assert weighed == pytest.approx(weights)


def test_the_lecture_numbers_are_written_out():
    state, timeline = built(read_table("sample:credit_approval"), "grow", max_depth=1)

    def said(place):
        return explanation_text(timeline.explain(state.at(timeline.step_at(place))))

    assert "H(Y) = 0.9912" in said("impurity")
    for words in ("(98+, 112−)", "(206+, 262−)", "(3+, 9−)", "IG(Y, A1) = 0.0025"):
        assert words in said("score:0")
    assert "A9 has the highest gain, 0.4257" in said("choose")


def test_a_tie_is_called_a_tie():
    table = make_table("xor", {"a": list("ttff"), "b": list("tftf"), "y": list("nyyn")})
    state, timeline = built(table, "grow")
    caption = timeline.explain(state.at(timeline.step_at("choose"))).caption
    assert caption == "a, b tie at 0.0000. The leftmost column wins: a."


@pytest.mark.parametrize("prune", ["pessimistic", "reduced-error", "cost-complexity"])
def test_each_pruning_step_shows_the_comparison_that_decided_it(prune):
    state, timeline = built(read_table("sample:credit_approval"), "grow", prune=prune)
    first, allowed = timeline.step_at("prune:0"), 0.1 if prune == "pessimistic" else 1e-9
    assert len(timeline) - 1 - first == len(timeline.model.pruning) > 20
    for step in range(first, len(timeline) - 1):
        costs = timeline.explain(state.at(step)).blocks[0]
        assert isinstance(costs, Ranking)
        (chosen,) = [each for each in costs.candidates if each.chosen]
        assert chosen.score <= min(each.score for each in costs.candidates) + allowed + 1e-6


@pytest.mark.parametrize("detailed", [False, True])
def test_every_step_is_found_again_by_its_place(detailed):
    timeline = built(read_table("sample:penguins"), "grow", algorithm="c45", detailed=detailed)[1]
    steps = list(range(len(timeline)))
    assert [timeline.step_at(timeline.place(step)) for step in steps] == steps


@pytest.mark.parametrize("view", VIEWS)
def test_a_stale_focus_or_setting_is_harmless(view):
    gone = {"forced": [[[7, 7], "gone", 1]], "folded": [[9]], "left": "gone", "row": 99}
    state, timeline = built(read_table("sample:play_tennis"), view, typed=[["gone", "x"]], **gone)
    for step in (0, len(timeline) - 1):
        at = changed(state, page=99, selected=(5, 5), attribute=44).at(step)
        assert timeline.explain(at).caption
        assert not text_faults(drawn(timeline, at))


def test_a_large_node_is_scored_only_when_asked(monkeypatch):
    monkeypatch.setattr(studies, "_CELLS_IN_A_STEP", 100)
    monkeypatch.setattr(studies, "_CELLS_BEFOREHAND", 100)
    state, timeline = built(read_table("sample:iris"), "grow")
    step = timeline.step_at("1/choose")
    assert "only when you ask" in timeline.explain(state.at(step)).caption
    (button,) = [s for _, s in drawn(timeline, state.at(step)).regions if "Score" in repr(s)]
    state = state.changed(button.click)
    assert state.build().explain(state.at(step)).caption.startswith("petal_width ≤ 1.75 has")


def test_the_sizes_on_the_error_curve_are_the_trees_that_are_drawn():
    state, timeline = built(read_table("sample:iris"), "overfitting", noise=0.0)
    for step in range(len(timeline) - 1):
        scene = drawn(timeline, state.at(step), (1500, 1500))
        leaves = [m for m in scene.marks if m.key[-1] == "title" and "_" not in m.text]
        assert timeline.explain(state.at(step)).caption.startswith(f"With {len(leaves)} lea")
    assert len(np.unique(timeline.lit_rows(state.at(0)))) == 45
