"""Regression beside scikit-learn and statsmodels, and the time that dragging a point takes."""

import statistics
import sys
import tempfile
import time
from functools import partial

import numpy as np
import statsmodels.api as sm
from PySide6.QtCore import QEventLoop, QSettings
from PySide6.QtWidgets import QApplication
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, validation_curve
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from algorithms.data.reading import read_table
from algorithms.data.roles import choose_roles
from algorithms.data.table import make_table
from algorithms.regression.dataset import complete_rows
from algorithms.regression.fit import least_squares
from algorithms.regression.validation import sweep_degrees
from gui.actions import Change
from tests.benchmarks.harness import duration, noisy_table, print_header, print_row, seconds
from tests.driver import Driver

HIGHEST, FOLDS = 12, 10


def rows_of(table, features=None):
    return complete_rows(table, choose_roles(table, None, features))[0]


def matrix_of(data):
    return np.column_stack([attribute.values for attribute in data.attributes])


def wave(rows):
    random = np.random.default_rng(0)
    x = random.uniform(0, 10, rows)
    return make_table("wave", {"x": x, "y": np.sin(x) + random.normal(0, 0.3, rows)})


def fit(table, features=None, degree=1):
    return least_squares(rows_of(table, features), degree)


def sweep(table, features=None, folds=FOLDS):
    return sweep_degrees(rows_of(table, features), HIGHEST, folds)


def peer_fit(x, y):
    return sm.OLS(y, x).fit().params


def peer_sweep(x, y):
    """Standardised first, without which its high degrees are wrong."""
    return validation_curve(
        make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression()),
        x,
        y,
        param_name="polynomialfeatures__degree",
        param_range=range(1, HIGHEST + 1),
        cv=KFold(FOLDS, shuffle=True, random_state=0),
        scoring="neg_mean_squared_error",
    )


def compare(name, ours, theirs):
    own, peer = seconds(ours), seconds(theirs)
    print_row(name, duration(own), duration(peer), f"{peer / own:.1f}×")


def run(quick):
    housing, scale = read_table("sample:housing"), 10 if quick else 1
    wide, long = noisy_table(1_000_000 // scale, classes=0), wave(400_000 // scale)

    print_header("One fit", "Chalkstep", "statsmodels’ OLS", "Speed-up")
    middle = noisy_table(10_000, classes=0)
    for name, table in (("Housing", housing), *((f"{len(t):,} × 16", t) for t in (middle, wide))):
        data = rows_of(table)
        peer = partial(peer_fit, sm.add_constant(matrix_of(data)), data.y)
        assert np.allclose(fit(table).theta, peer())
        compare(name, partial(fit, table), peer)

    title = f"Degrees 1 to {HIGHEST}, {FOLDS} folds"
    print_header(title, "Chalkstep", "scikit-learn’s validation_curve", "Speed-up")
    for name, table, features in (
        ("Housing", housing, ("CRIM",)),
        (f"{len(long):,} rows", long, None),
    ):
        data = rows_of(table, features)
        compare(name, partial(sweep, table, features), partial(peer_sweep, matrix_of(data), data.y))

    print_header("Harder work", "Time")
    for name, work in {
        f"Leave-one-out sweep, {len(long):,} rows": partial(sweep, long, folds="loo"),
        f"Degree 20, {len(long):,} rows": partial(fit, long, degree=20),
        f"Degree 3, {len(wide):,} × 16": partial(fit, wide, degree=3),
    }.items():
        print_row(name, duration(seconds(work)))
    dragging()


def dragging():
    _ = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        sys.setswitchinterval(0.001)  # as gui/app.py does
        app = Driver(tab="regress")
        print_header("Dragging a point on Housing: refit and redraw", "Typical", "Worst")
        for view, degree in (("fit", 1), ("fit", 9), ("degree", 1), ("descent", 1)):
            app.page.perform(Change({"degree": degree}, -1, view))
            app.settle()
            times = [drag_time(app, 40 + move / 2, 10 + move / 3) for move in range(60)]
            name = f"{view}, degree {degree}" if view == "fit" else view
            print_row(name, duration(statistics.median(times)), duration(max(times)))
        app.close()


def drag_time(app, x, y):
    """From the action that the pointer sends, until the window is painted."""
    start = time.perf_counter()
    app.page.perform(Change({"placed": ((380, x, y),), "placed_on": ("CRIM", "MEDV")}), False)
    while app.session.runner.busy:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    return time.perf_counter() - start
