"""Training examples on a sheet, each with a label that a click flips."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass

from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.actions import Action
from gui.figures.box import Box
from gui.figures.concept.pointing import Looking
from gui.figures.concept.sheet import Line, Look, Sheet
from gui.figures.outlines import rectangle
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width
from gui.i18n import tr


@dataclass(frozen=True)
class ExampleActions:
    """By position."""

    flip: Callable[[int], Action]
    go_to: Callable[[int], Action]
    read_first: Callable[[int], Action]
    is_flipped: Callable[[int], bool]
    to_tree: Action


def note_width(box: Box) -> float:
    """The room beside a sheet for labels and reasons."""
    return min(180, max(110, box.width - 520))


def nearby_examples(result: Result, step: Step, looking: Looking, most: int) -> Sequence[int]:
    """The step's example among its neighbours, or else the examples that are at fault."""
    total = len(result.examples)
    if total <= most:
        return range(total)
    if looking.example is None and (faulty := _at_fault(result, step, most)):
        return faulty[-most:]
    current = step.read - 1 if looking.example is None else looking.example
    start = max(0, min(total - most, current - most + 2))
    return range(start, start + most)


def draw_example(
    sheet: Sheet,
    result: Result,
    step: Step,
    position: int,
    actions: ExampleActions,
    differing: Collection[int],
) -> None:
    examples, scene = result.examples, sheet.scene
    is_current = step.first <= position < step.read
    look: Look = "faded" if examples.is_aside(position) or 0 < step.read <= position else "plain"
    if is_current or position in _at_fault(result, step, 99):
        look = "lit"
    menu = [(tr("Flip the label"), actions.flip(position))]
    menu += [(tr("Read this example first"), actions.read_first(position))]
    line = Line(
        examples.instance(position),
        name=str(examples.row_number(position)),
        marked=differing if is_current else (),
        look=look,
        key=("example", examples.row_number(position)),
        spot=Spot(click=actions.go_to(position), menu=lambda: menu),
    )
    aside = sheet.line(line)
    if examples.is_aside(position):
        words, muted = tr("set aside"), scene.palette.muted
        scene.text(aside.left, aside.y, words, size=SMALL, colour=muted, width=aside.width)
        return
    pill = draw_label(
        scene, aside, examples.label(position), bool(examples.positive[position]), line.key
    )
    scene.spot(pill, Spot(tr("Flip the label"), click=actions.flip(position)))
    if actions.is_flipped(position):
        scene.shape(rectangle(pill.inset(-1), 13), stroke=scene.palette.mark, width=2.5)
        if (room := aside.right - pill.right - 8) > 40:
            scene.text(pill.right + 8, pill.y, tr("flipped"), size=SMALL, width=room)


def draw_label(scene: Scene, room: Box, label: str, is_positive: bool, key: Hashable) -> Box:
    palette, height = scene.palette, min(26, room.height)
    width = min(room.width, max(76, text_width(f"+ {label}", BODY, True) + 16))
    box = Box(room.left, room.y - height / 2, width, height)
    colour, sign = (palette.blue, "+") if is_positive else (palette.orange, "−")
    scene.shape(
        rectangle(box, 13), fill=palette.tint(colour, 0.2), stroke=colour, key=(key, "label")
    )
    words = (
        sign if label in ("+", "-", "−") and (label == "+") == is_positive else f"{sign} {label}"
    )
    scene.text(
        box.x, box.y, words, size=BODY, bold=True, align="centre", width=box.width - 10,
        key=(key, "words"),
    )  # fmt: skip
    return box


def _at_fault(result: Result, step: Step, most: int) -> list[int]:
    if result.conflict and result.trace.states[step.settled].collapsed:
        return result.conflict.positions
    return result.covered_negatives[:most].tolist() if step.phase == "end" else []
