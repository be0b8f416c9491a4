"""Exports: each format from the command line, and a large table from the window."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from algorithms.data.samples import samples
from gui.export.formats import FORMATS
from tests.benchmarks.bench_window import watch
from tests.benchmarks.harness import (
    command,
    duration,
    noisy_table,
    print_header,
    print_row,
    seconds,
    write_csv,
)
from tests.driver import Driver

RUNS = (
    ("concept", "enjoy_sport"),
    ("tree", "play_tennis"),
    ("tree", "credit_approval"),
    ("regress", "housing"),
)
PLOT_TREE = """
import sys
import matplotlib.pyplot as plt, pandas as pd
from sklearn.tree import DecisionTreeClassifier, plot_tree
data = pd.read_csv(sys.argv[1])
tree = DecisionTreeClassifier().fit(data.iloc[:, :-1], data.iloc[:, -1])
plt.figure(figsize=(10, 6.67), dpi=192)
plot_tree(tree, filled=True)
plt.savefig(sys.argv[2])
"""


def run(quick):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        every_format(folder)
        beside_plot_tree(folder)
        from_the_window(folder, 100_000 if quick else 1_000_000)


def every_format(folder):
    print_header("Command", *(name.upper() for name in FORMATS))
    for learner, sample in RUNS:
        cells = []
        for path in (folder / f"a.{name}" for name in FORMATS):
            spent = seconds(partial(command, learner, f"sample:{sample}", "--export", path), 2)
            cells.append(f"{duration(spent)}, {path.stat().st_size / 1e6:.2f} MB")
        print_row(f"{learner} {sample}", *cells)


def beside_plot_tree(folder):
    print_header("CART on Iris, from file to figure", "Chalkstep", "scikit-learn", "Ratio")
    iris = samples()["iris"].path
    for path in (folder / "a.png", folder / "a.svg"):
        ours = seconds(partial(command, "tree", iris, "--algorithm", "cart", "--export", path))
        script = [sys.executable, "-c", PLOT_TREE, iris, path]
        theirs = seconds(partial(subprocess.run, script, check=True))
        print_row(
            path.suffix[1:].upper(), duration(ours), duration(theirs), f"{theirs / ours:.1f}×"
        )


def from_the_window(folder, rows):
    _ = QApplication.instance() or QApplication([])
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    sys.setswitchinterval(0.001)  # as gui/app.py does
    app = Driver()
    app.open(write_csv(noisy_table(rows, categories=6, classes=0), folder / "a.csv"), "regress")
    path = folder / "large.pdf"

    def print_solution(cancel):
        if cancel:
            QTimer.singleShot(700, lambda: app.widget("cancel").click())
        with patch.object(app, "settle"):
            app.menu("Export", "Worked solution as PDF…")

    print_header(f"Regression on {rows:,} rows, from the window", "Time", "Longest freeze")
    with patch.object(QFileDialog, "getSaveFileName", return_value=(str(path), "")):
        for words, cancel in (("PDF, cancelled after 0.7 s", True), ("PDF", False)):
            print_row(words, *map(duration, watch(app, partial(print_solution, cancel))))
            assert path.exists() != cancel
    app.close()
