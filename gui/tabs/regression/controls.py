"""The controls of the four views."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from algorithms.data.table import Table
from algorithms.regression.experiments import Experiment
from algorithms.regression.generated import FUNCTIONS, no_points, noisy_points
from gui.actions import Action, Change, OpenTable, sets
from gui.explain.numbers import fixed
from gui.i18n import tr
from gui.tabs.controls import Button, Choice, Control, Note, Number, Slider, Toggle
from gui.tabs.regression.settings import RegressionSettings

_HIGHEST_DEGREE = 20
_GENERATOR = ("truth", "noise", "size", "seed", "degree", "intercept", "fan")
_noisy_points = lru_cache(maxsize=1)(noisy_points)  # controls are listed afresh at every step


def fit_controls(table: Table, settings: RegressionSettings) -> Sequence[Control]:
    blank = OpenTable(no_points(tr("Blank canvas")), "regress")
    return [
        _degree(settings),
        _intercept(settings),
        *_generator(settings),
        Button("blank", tr("Blank canvas"), blank, "pencil"),
    ]


def degree_controls(table: Table, settings: RegressionSettings) -> Sequence[Control]:
    folds = tuple(
        (k, tr("Leave-one-out") if k == "loo" else tr("{folds}-fold", folds=k))
        for k in dict.fromkeys(("loo", 10, 5, 2, settings.folds))
    )
    most = max(_HIGHEST_DEGREE, settings.highest)
    return [
        Number("highest", tr("Highest degree"), settings.highest, 1, most, sets("highest")),
        Choice("folds", tr("Validation"), settings.folds, folds, sets("folds")),
        _intercept(settings),
    ]


def descent_controls(table: Table, settings: RegressionSettings) -> Sequence[Control]:
    rate = Slider(
        "rate", tr("Learning rate α"), round(100 * settings.rate), 1, 120,
        lambda hundredths: Change({"rate": hundredths / 100}), fixed(settings.rate, 2),
        over_figure=True,
    )  # fmt: skip
    return [rate]


def diagnostics_controls(table: Table, settings: RegressionSettings) -> Sequence[Control]:
    return [_degree(settings), _intercept(settings)]


def fan_toggle(settings: RegressionSettings, step: int | None = None) -> Control:
    return Toggle(
        "fan", tr("Resample"), settings.fan, lambda on: Change({"fan": on}, step),
        tip=tr("Refit on rows drawn at random. The curves spread where data is scarce."),
        over_figure=True,
    )  # fmt: skip


def experiment_controls(settings: RegressionSettings, moves: bool) -> list[Control]:
    hint = tr("Click a point to leave it out.")
    if moves:
        hint = tr(
            "Drag a point, click it to leave it out, or right-click to remove it. "
            "Click elsewhere to add one."
        )
    reset = Button(
        "reset", tr("Reset"), Change({**vars(Experiment()), "start": ()}), "rotate-ccw",
        tip=tr("Put every point back as it is in the table."),
        enabled=bool(settings.experiment or settings.start), over_figure=True,
    )  # fmt: skip
    return [reset, Note("hint", hint)]


def _degree(settings: RegressionSettings) -> Control:
    most = max(_HIGHEST_DEGREE, settings.degree)
    return Slider(
        "degree", tr("Degree"), settings.degree, 1, most, sets("degree"), over_figure=True
    )


def _intercept(settings: RegressionSettings) -> Control:
    return Toggle(
        "intercept", tr("Intercept (column of ones)"), settings.intercept, sets("intercept")
    )


def _generator(settings: RegressionSettings) -> list[Control]:
    def generating(field: str) -> Callable[[Any], Action]:
        return lambda value: _generated(replace(settings, **{field: value}))

    functions = tuple((name, name) for name in FUNCTIONS)
    if settings.truth not in FUNCTIONS:
        first = _generated(replace(settings, truth=functions[2][0]))
        return [Button("generate", tr("Generate data from a known f"), first, "dices")]
    return [
        Choice("truth", "f(x)", settings.truth, functions, generating("truth")),
        Number("noise", tr("Noise"), settings.noise, 0, 10, generating("noise"), 0.25, 2),
        Number("size", tr("Points"), settings.size, 2, 100_000, generating("size"), 5),
        Number("seed", tr("Seed"), settings.seed, 0, 999_999, generating("seed")),
    ]


def _generated(settings: RegressionSettings) -> Action:
    name = tr("Generated data")
    table = _noisy_points(name, settings.truth, settings.noise, settings.size, settings.seed)
    return OpenTable(table, "regress", {field: getattr(settings, field) for field in _GENERATOR})
