"""Checks that every figure must pass."""

from itertools import combinations

from gui.figures.scene import Scene
from gui.palette import LIGHT

# The canvas in a 1366×768 window, and the least that a figure is ever given.
SIZES = [(724, 560), (560, 380)]


def drawn(timeline, at, size=SIZES[0]):
    scene = Scene(*size, LIGHT)
    timeline.draw(scene, at)
    return scene


def text_faults(scene):
    """Texts that overlap, or that leave the figure outside a box that pans."""
    boxes, faults = [], []
    for mark in scene.marks:
        if mark.text:
            points = mark.path.vertices + mark.places[0]
            (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
            if clip := mark.clip:
                left, top = max(left, clip.left), max(top, clip.top)
                right, bottom = min(right, clip.right), min(bottom, clip.bottom)
            elif left < 0 or top < 0 or right > scene.width or bottom > scene.height:
                faults.append(f"{mark.text!r} is cut off")
            if left < right and top < bottom:
                boxes.append((mark.text, left, top, right, bottom))
    for a, b in combinations(boxes, 2):
        if min(a[3], b[3]) - max(a[1], b[1]) > 0.5 and min(a[4], b[4]) - max(a[2], b[2]) > 0.5:
            faults.append(f"{a[0]!r} overlaps {b[0]!r}")
    return faults
