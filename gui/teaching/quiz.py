"""A round of practice on one timeline."""

from collections.abc import Callable

from gui.teaching.questions import Question


class Quiz:
    def __init__(self, steps: int, question_before: Callable[[int], Question | None]) -> None:
        self._steps, self._question_before = steps, question_before
        self.asked = self.right = 0
        self.question_step = self._next_after(0)

    @property
    def furthest_step(self) -> int:
        """The last step that may be seen before the open question is settled."""
        return self._steps - 1 if self.question_step is None else self.question_step - 1

    def question(self) -> Question | None:
        return None if self.question_step is None else self._question_before(self.question_step)

    def settle(self, right: bool) -> int:
        """Count the answer and move on. Returns the step that shows its working."""
        assert self.question_step is not None
        shown = self.question_step
        self.asked, self.right = self.asked + 1, self.right + right
        self.question_step = self._next_after(shown)
        return shown

    def _next_after(self, step: int) -> int | None:
        later_steps = range(step + 1, self._steps)
        return next((later for later in later_steps if self._question_before(later)), None)
