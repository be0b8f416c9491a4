"""The lines of the derivation so far, and the bowl that they are about."""

import numpy as np

from gui.explain.plain import formula_text
from gui.explain.regression.derivation import DERIVATION
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.text import BODY, LARGE, SMALL, text_width
from gui.i18n import tr

_SPAN = (-0.05, 1.9)


def draw_lines(scene: Scene, box: Box, step: str) -> float:
    """The lines still to come are faint. Returns the height used."""
    is_roomy = box.height > 480 and box.width > 640
    size, pitch, palette = (LARGE, 33, scene.palette) if is_roomy else (BODY, 23, scene.palette)
    lines = {name: formula_text(line.formula) for name, line in DERIVATION.items()}
    reasons_from = box.left + max(text_width(text, size) for text in lines.values()) + 60
    for index, (name, text) in enumerate(lines.items()):
        strip = Box(box.left, box.top + index * pitch, box.width, pitch)
        if name == step:
            scene.shape(rectangle(strip.inset(0, 1), 6), fill=palette.lit, key="derived")
            scene.marks.insert(0, scene.marks.pop())
        indent = text_width("θ̂ ", size) * text.startswith("=")
        is_to_come = index > list(lines).index(step)
        ink = palette.tint(palette.ink, 0.14) if is_to_come else palette.ink
        scene.text(strip.left + 12 + indent, strip.y, text, size=size, colour=ink)
        reason, room = "" if is_to_come else tr(DERIVATION[name].reason), box.right - reasons_from
        scene.text(reasons_from, strip.y, reason, colour=palette.muted, width=room - 6)
    return len(lines) * pitch


def draw_bowl(scene: Scene, box: Box, step: str, unexplained: float, tried: float) -> None:
    """The SSE of t·θ̂ as t varies, in units of YᵀY. `unexplained` is its least; `tried` is a t."""
    palette, order = scene.palette, list(DERIVATION)
    is_lowered = order.index(step) >= order.index("constant")
    t, explained = np.linspace(*_SPAN, 60), 1 - unexplained
    linear, quadratic = -2 * explained * t, explained * t * t

    def height(at: float) -> float:
        return (not is_lowered) + explained * (at * at - 2 * at)

    keys = [Key("SSE − YᵀY" if is_lowered else "SSE", palette.orange, "-")]
    parts = {"YᵀY": np.ones(len(t)), "−2θᵀXᵀY": linear, "θᵀXᵀXθ": quadratic}
    colours = dict(zip(parts, (palette.muted, palette.nth(3), palette.nth(2)), strict=True))
    if step == "expand":
        keys += [Key(name, colour, "--") for name, colour in colours.items()]
    legend(scene, box._replace(height=40), keys)
    x_axis = Axis(*_SPAN, "θ", ticks=(0, 1), write=lambda at: "θ̂" if at else "0")
    y_axis = Axis(-1.25, 1.25, ticks=(0, 1), write=lambda at: "YᵀY" if at else "0")
    plot = Plot(scene, box.trimmed(top=36), x_axis, y_axis)
    if step == "expand":
        for name, ys in parts.items():
            plot.line(t, ys, colours[name], width=1.5, dashed=True)
    plot.line(t, (not is_lowered) + linear + quadratic, palette.orange, key="bowl")
    if order.index(step) >= order.index("gradient"):
        reach, slope = np.array([-0.35, 0.35]), 2 * explained * (tried - 1)
        plot.line(tried + reach, height(tried) + slope * reach, palette.ink, width=1.5, key="slope")
        x, y = float(plot.x(tried)), float(plot.y(height(tried)))
        scene.text(
            x + 8,
            y - 18,
            "∇ = 0" if tried == 1 else "∇ < 0",
            size=SMALL,
            align="centre" if tried == 1 else "left",
        )
    if step == "solve":
        plot.line([1, 1], [height(1), -1.25], palette.mark, width=1.5, dashed=True)
    plot.dots([tried], [height(tried)], palette.mark, size=11, key="tried")
