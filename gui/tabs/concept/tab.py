"""The concept learning tab: its four views, and its exercises."""

from collections.abc import Mapping
from typing import Any

from algorithms.concept.exercise import exercise_table
from algorithms.data.table import Table
from gui.i18n import later, tr
from gui.tabs.concept.classify import classify, classify_controls
from gui.tabs.concept.common import reset_controls
from gui.tabs.concept.instances import InstancesTimeline
from gui.tabs.concept.settings import ConceptFocus, ConceptSettings
from gui.tabs.concept.stepping import (
    StepsTimeline,
    VersionSpaceTimeline,
    order_controls,
    steps_controls,
)
from gui.tabs.tab import Tab, View


def _exercise(seed: int) -> tuple[Table, Mapping[str, Any]]:
    values = {
        tr("Colour"): (tr("Red"), tr("Green"), tr("Blue")),
        tr("Shape"): (tr("Round"), tr("Square")),
        tr("Size"): (tr("Small"), tr("Large")),
        tr("Material"): (tr("Wood"), tr("Metal")),
        tr("Pattern"): (tr("Plain"), tr("Striped")),
    }
    return exercise_table(seed, tr("Exercise {seed}", seed=seed), values, tr("Chosen")), {}


TAB: Tab[ConceptSettings, ConceptFocus] = Tab(
    "sample:enjoy_sport",
    ConceptSettings(),
    ConceptFocus(),
    (
        View("steps", later("Steps"), StepsTimeline, steps_controls),
        View("version_space", later("Version space"), VersionSpaceTimeline, order_controls),
        View("instances", later("Instances"), InstancesTimeline, reset_controls),
        View("classify", later("Classify"), classify, classify_controls),
    ),
    _exercise,
)
