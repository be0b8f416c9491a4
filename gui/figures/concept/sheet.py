"""Hypotheses and instances as rows of chips, aligned under the attributes' names."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from algorithms.concept.hypotheses import Hypothesis, Space
from gui.actions import Change
from gui.figures.box import Box
from gui.figures.outlines import rectangle, segments
from gui.figures.parts import button, pager
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, LARGE, SMALL, text_width
from gui.i18n import tr

TITLE_HEIGHT, HEADER_HEIGHT, LEAST_PITCH, MOST_PITCH = 28, 22, 24, 42
_NAME_WIDTH, _PADDING = 40, 14
_WIDEST_HEADER, _WIDEST_VALUE = 6, 8  # ems

Look = Literal["plain", "lit", "faded", "struck"]


@dataclass(frozen=True)
class Line:
    hypothesis: Hypothesis
    colour: str | None = None  # of its chips; none for an example, which is plain text
    name: str = ""
    note: str = ""
    marked: Collection[int] = ()  # attributes
    look: Look = "plain"
    key: Hashable = None
    spot: Spot | None = None
    cell_spot: Callable[[int], Spot] | None = None
    cells: Sequence[str] | None = None  # in place of the hypothesis's own


class _Column(NamedTuple):
    attribute: int
    left: float
    width: float


class Sheet:
    """Filled from the top. If the attributes don't all fit, they are shown a page at a time."""

    def __init__(
        self,
        scene: Scene,
        box: Box,
        space: Space,
        page: int | None,
        note_width: float,
        follow: int = 0,
    ) -> None:
        """With no `page`, it is the one with the attribute `follow`."""
        self.scene, self.box, self.space = scene, box, space
        self.top, self.pitch = box.top, float(LEAST_PITCH)
        room = box.width - _NAME_WIDTH - note_width
        self.size, self._pages = _layout(space, room)
        if page is None:
            page = next(i for i, shown in enumerate(self._pages) if shown[-1].attribute >= follow)
        self._page = page % len(self._pages)
        shift = box.left + _NAME_WIDTH
        self.columns = [c._replace(left=c.left + shift) for c in self._pages[self._page]]
        self.left, self.right = shift, self.columns[-1].left + self.columns[-1].width

    def share_height(self, lines: int, reserved: float) -> None:
        """Set the pitch so that this many lines and `reserved` pixels fill what is left."""
        room = self.box.bottom - self.top - reserved
        self.pitch = max(LEAST_PITCH, min(MOST_PITCH, room // lines))

    def strip(self, height: float) -> Box:
        self.top += height
        return Box(self.box.left, self.top - height, self.box.width, height)

    def header(self) -> None:
        scene, strip, muted = self.scene, self.strip(HEADER_HEIGHT), self.scene.palette.muted
        for attribute, left, width in self.columns:
            name, x = self.space.attributes[attribute].name, left + width / 2
            scene.text(x, strip.y, name, size=SMALL, colour=muted, align="centre", width=width - 4)
        if len(self._pages) > 1:
            first, last = self.columns[0].attribute + 1, self.columns[-1].attribute + 1
            for turn, sign, x in ((-1, "‹", self.left - 16), (1, "›", self.right + 16)):
                turned = Change({"columns": (self._page + turn) % len(self._pages)})
                button(scene, Box.around(x, strip.y, 22, 20), sign, turned, tr("Other attributes"))
            x, words = self.right + 32, f"{first}–{last} / {len(self.space)}"
            scene.text(x, strip.y, words, size=SMALL, colour=muted, width=strip.right - x)

    def title(self, words: str, remark: str = "", spare: float = 0) -> Box:
        """`spare` pixels at the right stay free."""
        scene, strip = self.scene, self.strip(TITLE_HEIGHT)
        room = strip.trimmed(top=4, right=spare)
        end = scene.text(room.left, room.y, words, bold=True, width=room.width).right + 10
        if room.right - end > 40:
            muted = scene.palette.muted
            scene.text(end, room.y, remark, size=SMALL, colour=muted, width=room.right - end)
        return strip.trimmed(top=4)

    def section(
        self,
        words: str,
        remark: str,
        total: int,
        lines: Callable[[int, int], Sequence[Line]],
        page: int,
        bottom: float,
    ) -> list[tuple[Line, Box]]:
        """A title, and as many lines as fit above `bottom`: `lines(start, stop)` gives a page.

        Returns the lines drawn, each with the box at its right.
        """
        height, usual_pitch = bottom - self.top - TITLE_HEIGHT, self.pitch
        self.pitch = max(LEAST_PITCH, min(self.pitch, height // max(1, total)))
        room = max(1, int(height / self.pitch))
        pages = max(1, -(-total // room))
        page = min(page, pages - 1)
        strip = self.title(words, remark, spare=190 if pages > 1 else 0)
        pager(self.scene, strip, page, pages, lambda to: Change({"page": to}))
        shown = lines(page * room, min(total, (page + 1) * room))
        drawn = [(line, self.line(line)) for line in shown]
        self.pitch = usual_pitch
        return drawn

    def line(self, line: Line) -> Box:
        """Returns the box at its right, where the note is."""
        scene, palette, strip = self.scene, self.scene.palette, self.strip(self.pitch)
        body = Box(self.left, strip.top, self.right - self.left, strip.height).inset(0, 2)
        key = line.key or ("line", strip.top)
        alpha = 0.55 if line.look in ("faded", "struck") else 1
        if line.look == "lit":
            scene.shape(rectangle(strip.inset(-4, 0), 6), fill=palette.lit, key=(key, "lit"))
        if line.spot:
            scene.spot(strip, line.spot)
        if line.colour:
            scene.shape(rectangle(body, 7), fill=palette.tint(line.colour, 0.08), key=(key, "bar"))
        size, bold = (max(BODY, self.size), True) if line.colour else (SMALL, False)
        scene.text(
            self.left - 6, body.y, line.name, size=size if len(line.name) < 4 else SMALL, bold=bold,
            colour=line.colour or palette.muted, align="right", width=_NAME_WIDTH + 6,
        )  # fmt: skip
        for attribute, left, width in self.columns:
            self._cell(line, attribute, Box(left, body.top, width, body.height), alpha, key)
        if line.colour and len(self._pages) > 1:
            self._point_to_other_pages(line, body)
        if line.look == "struck":
            across = segments(body.left + 4, body.y, body.right - 4, body.y)
            scene.shape(across, stroke=palette.bad, width=1.4, key=(key, "struck"))
        aside = Box(self.right + 10, body.top, max(1, strip.right - self.right - 10), body.height)
        self._note(line, aside)
        return aside

    def _cell(self, line: Line, attribute: int, box: Box, alpha: float, key: Hashable) -> None:
        scene, palette, chip = self.scene, self.scene.palette, box.inset(2, 1 + box.height // 16)
        text = line.cells[attribute] if line.cells else self.space.cell(line.hypothesis, attribute)
        is_marked, colour = attribute in line.marked, None if text == "?" else line.colour
        if is_marked or colour:
            scene.shape(
                rectangle(chip, 6),
                fill=palette.tint(colour, 0.24) if colour else palette.lit,
                stroke=palette.mark if is_marked else None,
                width=2,
                alpha=alpha,
                key=(key, attribute, "chip"),
            )
        if line.cell_spot:
            scene.spot(chip, line.cell_spot(attribute))
        scene.text(
            box.x, box.y, text, size=self.size, align="centre", width=chip.width - 4, alpha=alpha,
            colour=palette.muted if text == "?" and not is_marked else None, key=(key, attribute),
        )  # fmt: skip

    def _point_to_other_pages(self, line: Line, body: Box) -> None:
        """Or a hypothesis whose tests are all out of view would look like the most general one."""
        tested = self.space.tested(line.hypothesis)
        if tested and tested[0] < self.columns[0].attribute:
            self.scene.dots(body.left - 1, body.y, line.colour, size=7, marker="<")
        if tested and tested[-1] > self.columns[-1].attribute:
            self.scene.dots(body.right + 4, body.y, line.colour, size=7, marker=">")

    def _note(self, line: Line, box: Box) -> None:
        palette = self.scene.palette
        colour = palette.bad if line.look == "struck" else palette.muted
        if text_width(line.note, SMALL) > box.width and box.height >= 2 * SMALL * 1.3:
            two_lines = Box.around(box.x, box.y, box.width, 2 * SMALL * 1.41)
            self.scene.paragraph(two_lines, line.note, size=SMALL, colour=colour)
        else:
            self.scene.text(box.left, box.y, line.note, size=SMALL, colour=colour, width=box.width)


@lru_cache(maxsize=4)
def _layout(space: Space, room: float) -> tuple[float, list[list[_Column]]]:
    """The largest text at which all attributes fit, or else small text on several pages."""
    for size in (LARGE, BODY, SMALL):
        needs = [max(header, size * value) + _PADDING for header, value in _widths(space)]
        if sum(needs) + (4 * _PADDING if size == LARGE else 0) <= room:
            break
    pages: list[list[int]] = [[]]
    used = 0.0
    for attribute, need in enumerate(needs):
        if pages[-1] and used + need > room:
            pages.append([])
            used = 0
        pages[-1].append(attribute)
        used += need
    return size, [_spread(page, needs, room) for page in pages]


def _spread(attributes: Sequence[int], needs: Sequence[float], room: float) -> list[_Column]:
    extra = min(90, (room - sum(needs[a] for a in attributes)) / len(attributes))
    columns, left = [], 0.0
    for attribute in attributes:
        columns.append(_Column(attribute, left, needs[attribute] + extra))
        left += columns[-1].width
    return columns


@lru_cache(maxsize=2)
def _widths(space: Space) -> list[tuple[float, float]]:
    """For each attribute, its name's width in pixels, and its widest value's in ems."""
    return [
        (
            min(_WIDEST_HEADER * SMALL, text_width(attribute.name, SMALL)) - _PADDING / 2,
            min(_WIDEST_VALUE, max(text_width(v, 1) for v in ("∅", *attribute.values[:20]))),
        )
        for attribute in space.attributes
    ]
