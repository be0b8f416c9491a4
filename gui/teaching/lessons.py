"""Lessons, read from TOML files. docs/architecture.md describes the format."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from algorithms.problems import Refusal
from gui.actions import Change
from gui.i18n import fill, localised
from gui.teaching.questions import Question, choice_question, number_question
from resources import resource

Text = Mapping[str, str] | str
Facts = Mapping[str, Any]


@dataclass(frozen=True)
class Page:
    """`{name}` in any of its texts is filled in from the live result's facts."""

    tab: str
    data: str  # `sample:NAME`, or a path from the lesson's folder
    title: Text
    text: Text
    ask: Text
    answer: int | str  # an index into `options`, or the name of a fact
    because: Text  # shown once the question is answered
    options: tuple[Text, ...] = ()
    view: str | None = None
    step: int | str = 0
    set: Mapping[str, Any] | None = None  # the tab's settings and focus
    then: int | str | None = None  # the step that shows the answer

    def change(self) -> Change:
        return Change(self.set or {}, self.step, self.view)

    def question(self, facts: Facts) -> Question:
        prompt = filled(self.ask, facts)
        options = [filled(option, facts) for option in self.options]
        if isinstance(self.answer, int):
            return choice_question(prompt, options, [options[self.answer]])
        if options:
            return choice_question(prompt, options, [str(facts[self.answer])])
        return number_question(prompt, [("", float(facts[self.answer]))])


@dataclass(frozen=True)
class Lesson:
    path: Path
    title: Text
    pages: tuple[Page, ...]

    @property
    def name(self) -> str:
        return self.path.stem

    def source(self, page: Page) -> str:
        return page.data if page.data.startswith("sample:") else str(self.path.parent / page.data)


def filled(text: Text, facts: Facts) -> str:
    return fill(localised(text), facts).strip()


@cache
def bundled_lessons() -> tuple[Lesson, ...]:
    return tuple(read_lesson(path) for path in sorted(resource("lessons").glob("*.toml")))


def read_lesson(path: Path, tabs: Collection[str] | None = None) -> Lesson:
    """A page takes its `tab` and `data` from the top of the file unless it has its own."""
    try:
        written = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        shared = {key: written[key] for key in ("tab", "data") if key in written}
        pages = tuple(Page(**shared | page) for page in written["page"])
        if unknown := [page.tab for page in pages if tabs and page.tab not in tabs]:
            raise KeyError(unknown[0])
        return Lesson(path, written["title"], pages)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise Refusal("teaching.bad_lesson", path=path.name, reason=str(error)) from error
