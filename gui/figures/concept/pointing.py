"""What the user is looking at in the concept figures, and the clicks that they share."""

from collections.abc import Callable, Sequence
from typing import Protocol

from algorithms.concept.hypotheses import Hypothesis, Space
from gui.actions import Action, Change
from gui.explain.concept.notation import written
from gui.figures.spots import Spot
from gui.i18n import tr

_MOST_IN_A_MENU = 40


class Looking(Protocol):
    @property
    def page(self) -> int: ...

    @property
    def columns(self) -> int | None: ...

    @property
    def selected(self) -> Hypothesis | None: ...

    @property
    def example(self) -> int | None: ...


def as_pairs(space: Space, hypothesis: Hypothesis) -> tuple[tuple[str, str], ...] | str:
    """A hypothesis as settings hold it, by name, so that it outlasts an edit of the table."""
    if hypothesis < 0:
        return "empty"
    tested = space.tested(hypothesis)
    return tuple((space.attributes[a].name, space.cell(hypothesis, a)) for a in tested)


def member_spot(space: Space, hypothesis: Hypothesis, looking: Looking) -> Spot:
    """A click lights the examples that it covers, and its menu shows it as a subset."""

    def menu() -> list[tuple[str, Action]]:
        return [
            (words, Change({field: as_pairs(space, hypothesis)}, step=-1, view="instances"))
            for field, words in (
                ("first", tr("Show among the instances as h₁")),
                ("second", tr("Show among the instances as h₂")),
            )
        ]

    select = Change({"selected": None if looking.selected == hypothesis else hypothesis})
    return Spot(written(space, hypothesis), click=select, menu=menu)


def cycling_spot(options: Sequence[str], current: str, choose: Callable[[str], Action]) -> Spot:
    following = options[(options.index(current) + 1) % len(options) if current in options else 0]
    return Spot(
        tr("Click for the next value, or right-click to choose one."),
        click=choose(following),
        menu=lambda: [(value, choose(value)) for value in options[:_MOST_IN_A_MENU]],
    )
