"""A tree in use: its answer for an instance or a file, and its if-then rules."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.rules import rule
from algorithms.trees.tree import Tree
from gui.actions import Action
from gui.explain.explanation import Grid
from gui.explain.trees.names import conditions_text, group_text, outcome_text, short
from gui.explain.trees.predicting import Journey
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.parts import ROW_HEIGHT, pager, table
from gui.figures.scene import Scene
from gui.figures.text import BODY, LARGE, LINE_HEIGHT, SMALL, text_width
from gui.figures.trees.layout import colouring_of
from gui.i18n import tr, trn

_RULE_HEIGHT = 48
_LONGEST_RULE = 1000


def draw_answer(scene: Scene, box: Box, journey: Journey, is_known: bool) -> None:
    palette, colouring = scene.palette, colouring_of(journey.tree.data)
    fill, title, detail = palette.window, tr("The instance to classify"), journey.values()
    if is_known:
        shade = int(colouring.shades(journey.trace.prediction))
        fill = palette.tint(colouring.colour(palette, shade))
        title, detail = journey.verdict(), journey.reason()
    scene.shape(rectangle(box, 8), fill=fill, key="answer")
    room = box.width - 24
    scene.text(box.x, box.top + 20, title, size=LARGE, bold=True, align="centre", width=room)
    scene.text(box.x, box.top + 44, detail, size=SMALL, align="centre", width=room)


def draw_file(scene: Scene, box: Box, heading: str, preview: Grid) -> None:
    head, box = box.cut_top(24)
    scene.text(head.left, head.y, heading, bold=True, width=head.width)
    table(scene, box, replace(preview, rows=preview.rows[: int(box.height / ROW_HEIGHT) - 1]))


def draw_rules(
    scene: Scene,
    box: Box,
    tree: Tree,
    leaves: Ints,
    fired: Collection[int],
    page: int,
    turn_to: Callable[[int], Action],
) -> None:
    """`page` counts from the one that holds the first rule that fired."""
    palette, data, colouring = scene.palette, tree.data, colouring_of(tree.data)
    head, box = box.cut_top(24, gap=4)
    scene.text(head.left, head.y, trn("{count} rule", "{count} rules", len(leaves)), bold=True)
    each = max(1, int(box.height / _RULE_HEIGHT))
    pages = math.ceil(len(leaves) / each)
    first = int(np.isin(leaves, list(fired)).argmax()) // each
    page = (first + page) % pages
    pager(scene, head, page, pages, lambda wanted: turn_to(wanted - first))
    for index, leaf in enumerate(leaves[page * each : (page + 1) * each].tolist()):
        line = Box(box.left, box.top + index * _RULE_HEIGHT, box.width, _RULE_HEIGHT - 4)
        scene.shape(rectangle(line, 6), fill=palette.lit if leaf in fired else palette.window)
        condition, outcome = line.inset(10, 2).columns(5, 2)
        conditions = rule(tree, leaf).conditions
        tests = short(conditions_text(tree, conditions), _LONGEST_RULE)
        _draw_conditions(scene, condition, tr("IF {tests}", tests=tests) if tests else "")
        shade = int(colouring.shades(tree.prediction[leaf]))
        colour, marker = colouring.colour(palette, shade), colouring.marker(shade)
        scene.text(outcome.left - 6, line.y, "→", colour=palette.muted)
        scene.dots(outcome.left + 20, line.y, colour, size=10, marker=marker)
        words = f"{outcome_text(data, tree.prediction[leaf])} {group_text(data, tree, leaf)}"
        scene.text(outcome.left + 32, line.y, words, bold=True, width=outcome.width - 32)


def _draw_conditions(scene: Scene, box: Box, words: str) -> None:
    if text_width(words) <= box.width:
        box = box.inset(0, (box.height - BODY * LINE_HEIGHT) / 2)
    scene.paragraph(box, words)
