"""What the pointer does to the points, and to the learner's own line."""

import math

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.descent import Bowl
from algorithms.regression.experiments import Experiment
from gui.actions import Action, Change
from gui.explain.numbers import number
from gui.explain.regression.terms import added_up, value_text
from gui.figures.box import Box
from gui.figures.plot import Axis
from gui.figures.regression.cloud import FEW_POINTS, Cloud, Trace
from gui.figures.regression.picture import Picture
from gui.figures.spots import Spot
from gui.i18n import tr

FIRST_OWN_LINE = (0.5, 0.5)
_HANDLES = (0.2, 0.8)  # as shares of the x axis


def make_editable(picture: Picture, experiment: Experiment, moves: bool, step: int | None) -> None:
    """An edit goes on to `step`, if one is given."""
    scene, plot, cloud = picture.scene, picture.plot, picture.cloud
    data, moves = cloud.data, moves and cloud.data.is_plane and picture.along == 0

    def change(changed: Experiment) -> Change:
        columns = (*(attribute.name for attribute in data.attributes), data.target)
        return Change({**vars(changed), "placed_on": columns}, step)

    def under(x: float, y: float) -> tuple[float, float]:
        x, y = plot.data_at(x, y)
        return _rounded(x, plot.x_axis), _rounded(y, plot.y_axis)

    def spot_of(index: int) -> Spot:
        point, is_out = int(cloud.ids[index]), cloud.left_out[index]
        toggle, remove = change(experiment.toggling(point)), change(experiment.removing(point))

        def drag(x: float, y: float) -> Action:
            return change(experiment.placing(point, *under(x, y)))

        def menu() -> list[tuple[str, Action]]:
            words = tr("Put this point back") if is_out else tr("Leave this point out")
            return [(words, toggle), (tr("Remove this point"), remove)]

        row = int(data.rows[index])
        across = number(picture.xs[index], 6)
        if picture.along is not None and picture.xs is data.attributes[picture.along].values:
            across = value_text(data.attributes[picture.along], picture.xs[index])
        place = f"({across};  {number(picture.ys[index], 6)})"
        tip = place if point < 0 else tr("Row {row}: {place}", row=row + 1, place=place)
        return Spot(
            tip, toggle, hover=Change({"row": row}), drag=drag if moves else None, menu=menu
        )

    scene.unhover = Change({"row": None})
    if moves:
        scene.spot(plot.area, lambda x, y: Spot(click=change(experiment.adding(*under(x, y)))))
    if len(data) <= FEW_POINTS:  # each on its own, so that the keyboard reaches them
        for index, (x, y) in enumerate(zip(plot.x(picture.xs), plot.y(picture.ys), strict=True)):
            scene.spot(Box.around(x, y, 12, 12), spot_of(index))
    plot.spots(picture.xs, picture.ys, spot_of)


class OwnLine:
    """The straight line through two handles."""

    def __init__(self, cloud: Cloud, bowl: Bowl, heights: tuple[float, ...]) -> None:
        self._cloud, self._heights = cloud, heights
        self._xs = [cloud.frame.x_axes[0].value(share) for share in _HANDLES]
        self._ys = [cloud.frame.bare_y_axis.value(share) for share in heights]
        self._slope = (self._ys[1] - self._ys[0]) / (self._xs[1] - self._xs[0])
        self.sse = bowl.sse(np.array([self._at(np.array(bowl.mean)), self._slope * bowl.deviation]))
        self.trace = Trace(self._at(cloud.data.attributes[0].values), self._at(cloud.grid))

    @property
    def text(self) -> str:
        name, intercept = self._cloud.data.attributes[0].name, float(self._at(np.array(0.0)))
        return added_up([number(intercept), f"{number(self._slope)} {name}"], 2)

    def add_handles(self, picture: Picture) -> None:
        scene, plot = picture.scene, picture.plot
        colour, paper = scene.palette.nth(3), scene.palette.paper
        plot.dots(self._xs, self._ys, paper, size=15, stroke=colour, key="handles")
        plot.dots(self._xs, self._ys, colour, size=7, key="handle centres")
        for index, (x, y) in enumerate(zip(plot.x(self._xs), plot.y(self._ys), strict=True)):

            def drag(x: float, y: float, index: int = index) -> Action:
                heights = list(self._heights)
                heights[index] = float(self._cloud.frame.bare_y_axis.share(plot.data_at(x, y)[1]))
                return Change({"own_line": tuple(heights)})

            # The empty change keeps a click on a handle from adding a point beneath it.
            scene.spot(Box.around(x, y, 24, 24), Spot(tr("Drag up or down"), Change(), drag=drag))

    def _at(self, xs: Floats) -> Floats:
        return self._ys[0] + self._slope * (xs - self._xs[0])


def _rounded(value: float, axis: Axis) -> float:
    """To about a pixel, so that a placed point has numbers that one would type."""
    return round(value, -math.floor(math.log10((axis.high - axis.low) / 100)))
