"""The regression tab."""

from collections.abc import Mapping
from typing import Any

from algorithms.data.table import Table
from algorithms.regression.generated import paper_exercise
from gui.i18n import later, tr
from gui.tabs.regression import controls
from gui.tabs.regression.degree_view import build_degree
from gui.tabs.regression.descent_view import build_descent
from gui.tabs.regression.diagnostics_view import build_diagnostics
from gui.tabs.regression.fit_view import build_fit
from gui.tabs.regression.settings import RegressionFocus, RegressionSettings
from gui.tabs.tab import Tab, View


def _exercise(seed: int) -> tuple[Table, Mapping[str, Any]]:
    return paper_exercise(tr("Exercise {seed}", seed=seed), seed), {"highest": 3}


TAB: Tab[RegressionSettings, RegressionFocus] = Tab(
    "sample:housing",
    RegressionSettings(),
    RegressionFocus(),
    (
        View("fit", later("Fit"), build_fit, controls.fit_controls),
        View("degree", later("Degree"), build_degree, controls.degree_controls),
        View("descent", later("Descent"), build_descent, controls.descent_controls),
        View("diagnostics", later("Diagnostics"), build_diagnostics, controls.diagnostics_controls),
    ),
    _exercise,
)
