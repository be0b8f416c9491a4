"""Grow's figure: the tree, with the step's working under it or the decision regions beside it."""

from collections.abc import Callable
from functools import lru_cache

from algorithms.trees.learn import Model
from gui.actions import Change, sets
from gui.explain.trees.names import trail
from gui.explain.trees.pruning import comparison
from gui.explain.trees.scoring import ranked
from gui.figures.box import Box
from gui.figures.outlines import segments
from gui.figures.parts import button
from gui.figures.plot import Axis
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.trees.candidates import Gallery, draw_candidate, draw_gain_areas, draw_gallery
from gui.figures.trees.costs import draw_alpha_search, draw_costs
from gui.figures.trees.drawing import draw_tree
from gui.figures.trees.impurity import draw_impurity_curve, draw_spread
from gui.figures.trees.look import LARGEST_FIT, Look
from gui.figures.trees.regions import Cut, draw_regions, has_plane, node_boxes, plane_of
from gui.figures.trees.threshold import draw_thresholds
from gui.i18n import tr
from gui.tabs.timeline import Moment
from gui.tabs.trees.by_hand import Hand
from gui.tabs.trees.node_rows import rows_in
from gui.tabs.trees.settings import TreeFocus
from gui.tabs.trees.stages import Stage
from gui.tabs.trees.studies import Studies, Study

_LEAST_PANEL, _PANEL_SHARE, _GAP = 150, 0.35, 16
_UNFOCUSED = {"selected": None, "attribute": None, "tried": None, "page": 0}


class GrowFigure:
    def __init__(self, model: Model, studies: Studies, hand: Hand) -> None:
        self._model, self._studies, self._hand = model, studies, hand
        data = model.grown.data
        self._plane = plane_of(data) if has_plane(data) else None
        self._boxes = lru_cache(maxsize=4)(node_boxes)
        for tree in (model.grown, model.tree) if self._plane else ():
            self._boxes(tree)

    def shows_regions(self, at: Moment[TreeFocus]) -> bool:
        return self._plane is not None and at.focus.regions

    def draw(self, scene: Scene, stage: Stage, at: Moment[TreeFocus]) -> None:
        look = self._interactive(stage, at.practising)
        box = stage.layout.colouring.legend(scene, scene.box, trail(stage.tree, stage.node or 0))
        if at.focus.selected is not None:
            scene.spot(box, Spot(click=Change(_UNFOCUSED)))
        if self._plane and at.focus.regions:
            side, box = box.columns(1, 1, gap=8)
            side = Box.around(side.x, side.y, side.width, min(side.height, 1.2 * side.width))
            boxes, cut = self._boxes(stage.tree), self._cut_in_plane(stage, at)
            draw_regions(scene, side, self._plane, stage.tree, boxes, look, cut)
        elif stage.subject.kind != "finished":
            # The tree takes the height that it needs, so the first steps have a large working.
            needed = stage.layout.extent(look.revealed).height * LARGEST_FIT
            most = box.height - max(_LEAST_PANEL, box.height * _PANEL_SHARE) - _GAP
            box, panel = box.cut_top(min(needed, most), _GAP)
            y = round(box.bottom + 3) + 0.5
            scene.shape(segments(box.left, y, box.right, y), stroke=scene.palette.grid, key="rule")
            self._draw_working(scene, panel, stage, at)
        draw_tree(scene, box, stage.layout, look)

    def _interactive(self, stage: Stage, practising: bool) -> Look:
        origin, grown = stage.tree.origin, self._model.grown
        return stage.look._replace(
            click=lambda node: Change({**_UNFOCUSED, "selected": grown.path(int(origin[node]))}),
            fold=lambda node: self._hand.fold(int(origin[node])),
            menu=None if practising else lambda node: self._hand.menu(int(origin[node])),
        )

    def _draw_working(self, scene: Scene, box: Box, stage: Stage, at: Moment[TreeFocus]) -> None:
        kind, node, number = stage.subject
        if kind == "prune":
            self._draw_decision(scene, box, number)
        elif kind in ("impurity", "leaf"):
            _draw_impurity(scene, box, stage, at.focus)
        elif not (study := self._studies.of(node)):
            asking = Change({"worked_out": self._model.grown.path(node)})
            button(scene, Box.around(box.x, box.y, 220, 32), tr("Score this node"), asking)
        elif kind == "score":
            self._draw_score(scene, box, study, number, at)
        else:
            is_scored, grown = kind != "start", self._model.grown
            gallery = Gallery(
                ranked(study.working) if is_scored else study.working.candidates,
                is_scored,
                int(grown.attribute[node]) if is_scored else None,
                at.focus.page,
                sets("page"),
                None if at.practising else sets("attribute"),
            )
            draw_gallery(scene, box, grown, gallery)

    def _draw_score(
        self, scene: Scene, box: Box, study: Study, attribute: int, at: Moment[TreeFocus]
    ) -> None:
        grown, test = self._model.grown, study.working.candidates[attribute]
        if at.focus.attribute is not None and not at.practising:
            close = Box(box.right - 22, box.top - 8, 22, 22)
            button(scene, close, "×", Change({"attribute": None}), tr("Back to all attributes"))
            box = box.trimmed(right=22)
        card, chart = box.columns(2, 3)
        height = min(card.height, 50 + 36 * max(2, len(test.branches)))
        card = Box.around(card.x if test.branches else box.x, card.y, card.width, height)
        draw_candidate(scene, card, grown, test, scored=True)
        if profile := study.profile(attribute):
            draw_thresholds(scene, chart, grown, test, profile, self._cutter(study, attribute, at))
        elif test.branches:
            draw_gain_areas(scene, chart, grown, test)

    def _cut_in_plane(self, stage: Stage, at: Moment[TreeFocus]) -> Cut | None:
        kind, node, number = stage.subject
        if kind not in ("score", "choose", "split") or not (study := self._studies.of(node)):
            return None
        attribute = number if kind == "score" else int(self._model.grown.attribute[node])
        threshold = study.working.candidates[attribute].threshold
        if threshold is None:
            return None
        return Cut(attribute, threshold, self._cutter(study, attribute, at))

    def _cutter(
        self, study: Study, attribute: int, at: Moment[TreeFocus]
    ) -> Callable[[float], Change] | None:
        """What dragging does. It leaves the focus alone, so the plot stays under the pointer."""
        profile = study.profile(attribute)
        if at.practising or not profile or not len(profile.thresholds):
            return None

        def cut_near(value: float) -> Change:
            choice = self._hand.choose(study.working.node, attribute, profile.nearest(value))
            return Change({**choice.fields, "attribute": at.focus.attribute})

        return cut_near

    def _draw_decision(self, scene: Scene, box: Box, number: int) -> None:
        pruning = self._model.pruning
        if pruning.alphas and pruning[number].alpha is not None:
            box, side = box.columns(1, 1)
            draw_alpha_search(scene, side, pruning.alphas)
        draw_costs(scene, box, comparison(self._model, pruning[number]))


def _draw_impurity(scene: Scene, box: Box, stage: Stage, focus: TreeFocus) -> None:
    tree, colouring = stage.tree, stage.layout.colouring
    node = tree.with_origin(stage.subject.node) or 0
    if tree.data.regression:
        span = Axis.spanning([colouring.low, colouring.high], tree.data.target.name)
        draw_spread(scene, box, tree, node, tree.data.y[rows_in(tree).listed(node)], span)
    elif tree.weight[node]:
        draw_impurity_curve(scene, box, tree, node, focus.tried, sets("tried"))
