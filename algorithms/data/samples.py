"""The bundled data sets, as `resources/samples/samples.toml` describes them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from algorithms.data.options import ReadAs, ReadOptions
from algorithms.problems import Refusal
from resources import resource

PREFIX = "sample:"


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    tab: str
    credit: str
    description: Mapping[str, str]  # by language
    kinds: Mapping[str, ReadAs] = field(default_factory=dict)
    values: Mapping[str, list[str]] = field(default_factory=dict)
    opening: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by tab

    @property
    def source(self) -> str:
        return PREFIX + self.name

    @property
    def path(self) -> Path:
        return resource("samples", f"{self.name}.csv")

    def options(self, asked: ReadOptions) -> ReadOptions:
        """What is known about the sample's file, for whatever the user has not said."""
        return replace(
            asked,
            encoding=asked.encoding or "utf-8",
            separator=asked.separator or ",",
            header=1 if asked.header is None else asked.header,
            kinds={**self.kinds, **asked.kinds},
            values={name: tuple(values) for name, values in self.values.items()},
        )


@cache
def samples() -> dict[str, Sample]:
    listed = tomllib.loads(resource("samples", "samples.toml").read_text(encoding="utf-8"))
    return {name: Sample(name, **facts) for name, facts in listed.items()}


def sample_at(source: str) -> Sample | None:
    """The sample that `sample:NAME` names, or None for a path."""
    if not source.startswith(PREFIX):
        return None
    name = source.removeprefix(PREFIX)
    if name not in samples():
        raise Refusal("data.no_such_sample", name=name, samples=tuple(samples()))
    return samples()[name]
