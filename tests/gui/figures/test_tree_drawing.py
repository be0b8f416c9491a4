"""Nothing in a tree's drawing overlaps, whatever its shape, its size and the camera."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.data.table import make_table
from algorithms.trees.dataset import prepare
from algorithms.trees.learn import learn
from algorithms.trees.options import Options
from gui.figures.scene import Scene
from gui.figures.spots import Camera
from gui.figures.trees.drawing import draw_tree
from gui.figures.trees.layout import Layout
from gui.figures.trees.look import Look
from gui.figures.trees.tidy import GAP, tidy_centres
from gui.palette import LIGHT
from tests.scenes import SIZES, text_faults


def grown(columns, **options):
    options = Options(**options)
    return learn(prepare(make_table("t", columns), None, None, options), options).tree


def random_tree(seed, rows, values, algorithm):
    chance = np.random.default_rng(seed)
    words = [f"{'긴 이름' * int(chance.integers(4))}{n}" for n in range(values)]
    columns = {
        "x": chance.normal(size=rows).round(2),
        "a rather long name of a category": chance.choice(words, rows).tolist(),
        "y": chance.choice(["yes", "no", "perhaps, or perhaps not"], rows).tolist(),
    }
    return grown(columns, algorithm=algorithm, prune="none")


def pictured(layout, look, size=SIZES[0], camera=None):
    scene = Scene(*size, LIGHT)
    draw_tree(scene, scene.box, layout, look)
    if camera:
        scene = Scene(*size, LIGHT, dict.fromkeys(scene.viewports, camera))
        draw_tree(scene, scene.box, layout, look)
    return scene


def outlines(scene, *parts):
    return {mark.key: mark.path.get_extents() for mark in scene.marks if mark.key[-1] in parts}


@given(st.lists(st.tuples(st.integers(0, 5), st.floats(10, 200)), min_size=1, max_size=80))
def test_a_tidy_layout_keeps_its_gaps_and_centres_each_parent(nodes):
    parents, depths = [-1], [0]
    for node, (children, _) in enumerate(nodes):
        if node < len(parents):
            parents += [node] * children
            depths += [depths[node] + 1] * children
    parents, widths = np.array(parents), np.resize([width for _, width in nodes], len(parents))
    xs = tidy_centres(parents, widths)
    gaps = np.diff(xs) - (widths[1:] + widths[:-1]) / 2
    assert (gaps[np.diff(depths) == 0] >= GAP - 1e-6).all()
    for parent in set(parents[1:].tolist()):
        children = xs[parents == parent]
        assert xs[parent] == pytest.approx((children[0] + children[-1]) / 2, abs=1e-6)


@settings(max_examples=80)
@given(
    st.builds(
        random_tree,
        st.integers(0, 99),
        st.sampled_from([3, 8, 15, 30, 60, 200]),
        st.sampled_from([2, 5, 12, 30]),
        st.sampled_from(["id3", "c45", "cart"]),
    ),
    st.sampled_from([*SIZES, (340, 200), (1800, 900)]),
    st.none() | st.builds(Camera, st.floats(-900, 900), st.floats(0, 600), st.floats(0.02, 3)),
    st.data(),
)
def test_no_cards_or_labels_overlap_and_the_marked_node_is_in_view(tree, size, camera, data):
    marked = data.draw(st.none() | st.integers(0, len(tree) - 1))
    scene = pictured(Layout(tree), Look(marked=marked), size, camera)
    assert not text_faults(scene)
    boxes = outlines(scene, "card", "label box")
    for a, b in combinations(boxes, 2):
        assert not boxes[a].padded(-0.5).overlaps(boxes[b]), (a, b)
    if marked is not None and camera is None:
        centre = boxes[("tree", int(tree.origin[marked])), "card"].get_points().mean(axis=0)
        assert scene.box.contains(*centre)


def test_twelve_wide_branches_are_all_shown_in_full():
    places = [f"제{n}특별자치시" for n in range(12)]
    scene = pictured(Layout(grown({"지역": places, "구매": ["예", "아니오"] * 6})), Look())
    assert set(places) <= {mark.text for mark in scene.marks}
    assert len(outlines(scene, "card")) == 13


def test_an_edge_is_as_wide_as_its_share_of_the_rows():
    tree = grown({"a": list("pqqrrrr"), "y": list("abbcccc")})
    edges = [mark for mark in pictured(Layout(tree), Look()).marks if mark.key[-1] == "edge"]
    edges.sort(key=lambda edge: edge.path.vertices[-1, 0])
    one, two, four = (edge.width for edge in edges)
    assert four - two == pytest.approx(2 * (two - one))
    assert two > one


def test_a_chain_deeper_than_the_recursion_limit_is_laid_out():
    parents = np.append(-1, np.append(0, np.arange(2, 6000, 2)).repeat(2))
    xs = tidy_centres(parents, np.full(len(parents), 50.0))
    assert xs[-1] == pytest.approx(3000 * (50 + GAP) / 2)


def test_a_huge_tree_is_drawn_with_few_marks():
    chance = np.random.default_rng(0)
    columns = {name: chance.normal(size=20_000) for name in "abc"}
    tree = grown({**columns, "y": chance.choice(["p", "q"], 20_000).tolist()}, algorithm="cart")
    layout = Layout(tree)
    assert len(tree) > 9000
    for marked in (None, 0, len(tree) // 2, len(tree) - 1):
        scene = pictured(layout, Look(marked=marked))
        assert len(scene.marks) < 700
        assert sum(len(mark.places) for mark in scene.marks) < 3500
