"""What to export, as a value that can be sent to another process."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from algorithms.problems import Notice
from algorithms.progress import checkpoint
from gui.explain.numbers import count
from gui.figures.scene import Scene
from gui.figures.spots import Camera
from gui.i18n import tr
from gui.palette import LIGHT, Palette
from gui.tabs.state import TabState, resolve_step
from gui.tabs.timeline import Moment, Timeline

MOST_STEPS = 60


@dataclass(frozen=True)
class Snapshot:
    """The defaults are the command line's. The window gives what is on screen."""

    state: TabState
    step: int = -1
    practising: bool = False
    palette: Palette = LIGHT
    size: tuple[float, float] | None = None  # of a single figure; None: as large as it needs
    cameras: Mapping[str, Camera] = field(default_factory=dict)

    @cached_property
    def timeline(self) -> Timeline[Any]:
        return self.state.build()

    @property
    def moment(self) -> Moment[Any]:
        return self.state.at(resolve_step(self.timeline, self.step), self.practising)

    @property
    def omissions(self) -> list[Notice]:
        """Why `moments` leaves steps out, if it does."""
        notices = [Notice("export.practising")] if self.practising else []
        if self._length > MOST_STEPS:
            notices.append(Notice("export.cut", first=MOST_STEPS - 1, total=self._length))
        return notices

    def moments(self) -> Iterator[Moment[Any]]:
        """The steps to tell: the first ones, and always the last. Reports progress as it goes."""
        steps = [*range(min(self._length, MOST_STEPS) - 1), self._length - 1]
        state = self.state.stepped()
        for done, step in enumerate(steps):
            checkpoint(done / len(steps))
            yield state.at(step, self.practising)

    def step_title(self, at: Moment[Any]) -> str:
        step = count(at.step + 1)
        if self.practising:  # the total would give an answer away
            return tr("Step {step}", step=step)
        return tr("Step {step} of {steps}", step=step, steps=count(len(self.timeline)))

    def drawn(self, scene: Scene, at: Moment[Any]) -> Scene:
        self.timeline.draw(scene, at)
        return scene

    @property
    def _length(self) -> int:
        return self.moment.step + 1 if self.practising else len(self.timeline)
