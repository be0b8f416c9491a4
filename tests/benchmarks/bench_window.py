"""The window: a step in every view, the longest freeze, and what it costs to stay open."""

import gc
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from gui.actions import Change
from gui.quick_start import without_collecting
from gui.tabs.tab import TABS, tab_named
from tests.benchmarks.harness import (
    duration,
    noisy_table,
    print_header,
    print_row,
    seconds,
    write_csv,
)
from tests.driver import Driver

SMALL = {"concept": "enjoy_sport", "tree": "credit_approval", "regress": "housing"}


def run(quick):
    _ = QApplication.instance() or QApplication([])
    rows = 100_000 if quick else 1_000_000
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        sys.setswitchinterval(0.001)  # as gui/app.py does
        with without_collecting():
            app = Driver()
        staying_open(app)
        print_header("Data", "View", "Steps", "Fit", "Longest freeze", "Typical step", "Worst step")
        for tab, sample in SMALL.items():
            app.open(f"sample:{sample}", tab)
            if tab == "tree":
                app.change(max_depth=None)
            time_views(app, tab, sample)
        for tab in TABS:
            table = noisy_table(rows, categories=6, classes=0 if tab == "regress" else 2)
            path = write_csv(table, Path(folder, f"{tab}.csv"))
            spent, freeze = watch(app, lambda path=path, tab=tab: app.desk.files.open(path, tab))
            print_row(
                f"{rows:,} rows", f"{tab}: open", "", duration(spent), duration(freeze), "", ""
            )
            time_views(app, tab, f"{rows:,} rows")
        cancelling(app)
        app.close()
    print(f"\nscikit-learn's plot_tree, 63 nodes: {duration(plot_tree_redraw())} a redraw")


def watch(app, start):
    """Seconds until the window is idle again, and the longest that it did not answer."""
    loop, heartbeat, beats = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

    def beat():
        beats.append(time.perf_counter())
        if not any(runner.busy for runner in app.workspace.runners()):
            loop.quit()

    heartbeat.timeout.connect(beat)
    heartbeat.start()
    start()
    loop.exec()
    heartbeat.stop()
    return beats[-1] - beats[0], max(np.diff(beats))


def time_views(app, tab, data):
    for view in tab_named(tab).views:
        spent, freeze = watch(app, lambda view=view: app.page.perform(Change(view=view.key)))
        if app.session.timeline is None:
            print_row(data, f"{tab}: {view.key}", "refused", "", "", "", "")
            continue
        length = len(app.session.timeline)
        jumps = np.random.default_rng(0).integers(length, size=30).tolist()
        times = [step_time(app, step) for step in [*range(min(30, length)), *jumps, length - 1]]
        figures = map(duration, (spent, freeze, statistics.median(times), max(times)))
        print_row(data, f"{tab}: {view.key}", f"{length:,}", *figures)


def step_time(app, step):
    """Until the figure, the words and the table are painted."""
    start = time.perf_counter()
    app.workspace.player.moved.emit(step)
    QApplication.processEvents()
    return time.perf_counter() - start


def cancelling(app):
    def fit_and_cancel():
        app.page.perform(Change({"algorithm": "cart"}, view=tab_named("tree").views[0].key))
        QTimer.singleShot(500, app.session.cancel)

    app.show("tree")
    print(f"\nLongest freeze in a cancelled fit: {duration(watch(app, fit_and_cancel)[1])}")


def staying_open(app):
    def step_and_reload(steps, reloads):
        for _ in range(reloads):
            app.open("sample:credit_approval")
        app.change(max_depth=None)
        for step in range(steps):
            step_time(app, step % len(app.session.timeline))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return resident_megabytes()

    before, after = step_and_reload(1000, 5), step_and_reload(1000, 50)
    print(f"\nMemory over 1,000 steps and 50 reloads: {before:.0f} MB, then {after:.0f} MB")
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(3000, loop.quit)
    loop.exec()
    print(f"CPU in three idle seconds: {duration(time.process_time() - start)}")


def resident_megabytes():
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * 4096 / 1e6 if status.exists() else float("nan")


def plot_tree_redraw():
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from sklearn.tree import DecisionTreeClassifier, plot_tree

    table = noisy_table(1000)
    features = np.column_stack([column.numbers for column in table.columns[:-1]])
    tree = DecisionTreeClassifier(max_leaf_nodes=32).fit(features, table.columns[-1].labels.codes)
    canvas = FigureCanvasAgg(Figure((7.2, 5.6)))
    axes = canvas.figure.add_subplot()

    def redraw():
        plot_tree(tree, ax=axes, filled=True)
        canvas.draw()

    return seconds(redraw)
