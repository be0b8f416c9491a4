"""Two trees side by side, over a table of their numbers."""

from collections.abc import Sequence

from gui.explain.explanation import Grid
from gui.figures.outlines import segments
from gui.figures.parts import ROW_HEIGHT, table
from gui.figures.scene import Scene
from gui.figures.text import LARGE
from gui.figures.trees.camera import whole_zoom
from gui.figures.trees.drawing import draw_tree
from gui.figures.trees.layout import Layout
from gui.figures.trees.look import Look


def draw_pair(
    scene: Scene,
    layouts: Sequence[Layout],
    marked: Sequence[int | None],
    grid: Grid,
    follow: bool = True,
) -> None:
    """The grid's header names the two sides."""
    box, below = scene.box.cut_bottom(ROW_HEIGHT * (len(grid.rows) + 1) + 1, gap=8)
    table(scene, below, grid)
    box = layouts[0].colouring.legend(scene, box)
    scene.shape(segments(box.x, box.top + 6, box.x, box.bottom), stroke=scene.palette.grid)
    halves = [half.cut_top(30) for half in box.columns(1, 1)]
    one_scale = max(1, min(whole_zoom(layout, Look(), halves[0][1]) for layout in layouts))
    for side, (head, rest) in enumerate(halves):
        name = grid.header[side + 1]
        scene.text(
            head.x, head.y, name, size=LARGE, bold=True, align="centre", width=head.width - 190
        )
        look = Look(marked=marked[side], follow=follow, subject=int(follow), largest=one_scale)
        draw_tree(scene, rest, layouts[side], look, f"side {side}")
