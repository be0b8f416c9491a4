"""Growing full trees on noisy rows × 16, beside YDF, scikit-learn and Weka's J48.

Every learner starts from a table in memory, in its own format. C4.5 and J48 prune; the CARTs don't.
"""

import logging
import shutil
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from algorithms.data.reading import read_table
from algorithms.progress import watched
from algorithms.trees.dataset import cells_of, prepare
from algorithms.trees.learn import learn
from algorithms.trees.options import Options
from tests.benchmarks.harness import duration, noisy_table, print_header, print_row, seconds

WEKA = Path("/usr/share/java/weka.jar")  # Debian's


class Case(NamedTuple):
    rows: int
    categories: int
    classes: int
    missing: float

    def __str__(self):
        kind = "mixed" if self.categories else "numeric"
        gaps = f", {self.missing:.0%} missing" if self.missing else ""
        return f"{self.rows:,} {kind}, {self.classes} classes{gaps}"


def grid(rows):
    return [
        Case(rows, categories, classes, missing)
        for missing, categories, classes in product((0, 0.05), (0, 8), (2, 10))
    ]


def fit(table, algorithm, prune=None):
    options = Options(algorithm, prune=prune)
    return learn(prepare(table, None, None, options), options)


def time_ydf(table):
    import ydf

    def cells(column):
        if column.kind == "number":
            return column.numbers.astype(np.float32)
        return np.array([*column.labels.names, ""], "S")[column.labels.codes]

    ydf.verbose(0)
    logging.getLogger("absl").setLevel(logging.ERROR)
    data = ydf.create_vertical_dataset({c.name: cells(c) for c in table.columns}, label="y")
    learner = ydf.CartLearner(label="y", max_depth=-1, min_examples=1, validation_ratio=0.0)
    return seconds(partial(learner.train, data))


def time_scikit(table):
    """It has no categories, so it gets their codes as numbers, which is less work."""
    from sklearn.tree import DecisionTreeClassifier

    *x, y = cells_of(table.columns, np.arange(len(table)))
    return seconds(partial(DecisionTreeClassifier().fit, np.array(x, np.float32).T, y))


def time_j48(table):
    import pandas as pd

    lines = ["@relation noisy"]
    for column in table.columns:
        codes = () if column.kind == "number" else range(len(column.labels.names))
        kind = f"{{{','.join(f'{code}.0' for code in codes)}}}" if codes else "numeric"
        lines.append(f"@attribute {column.name} {kind}")
    cells = pd.DataFrame(cells_of(table.columns, np.arange(len(table))).T)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "noisy.arff")
        path.write_text("\n".join([*lines, "@data", ""]))
        cells.to_csv(path, mode="a", header=False, index=False, na_rep="?")
        program = Path(__file__).with_name("TimedJ48.java")
        return float(subprocess.check_output(["java", "-Xss64m", "-cp", WEKA, program, path]))


PEERS = {"YDF": time_ydf, "scikit-learn": time_scikit, "J48": time_j48}
# A peer takes from half a minute to several on a million rows, so each gets only some of them.
AT_A_MILLION = {
    Case(1_000_000, 0, 2, 0): ("YDF", "scikit-learn"),
    Case(1_000_000, 8, 2, 0): ("J48",),
    Case(1_000_000, 8, 10, 0): ("YDF",),
    Case(1_000_000, 8, 10, 0.05): ("scikit-learn",),
}


def run(quick):
    installed = {
        "YDF": find_spec("ydf"),
        "scikit-learn": find_spec("sklearn"),
        "J48": WEKA.exists() and shutil.which("javac"),
    }
    for name in PEERS:
        if not installed[name]:
            print(f"{name} is skipped: it is not installed.")

    def beside(name, ours, table, wanted):
        if not (installed[name] and name in wanted):
            return "—"
        theirs = PEERS[name](table)
        return f"{duration(theirs)} ({theirs / ours:.1f}×)"

    time_refits()
    cases = dict.fromkeys(grid(1000), tuple(PEERS))
    cases |= dict.fromkeys(grid(100_000)[:: 7 if quick else 1], tuple(PEERS))
    cases |= {} if quick else AT_A_MILLION
    print_header("Rows", "CART", "YDF", "scikit-learn", "C4.5", "J48")
    times, costs = {}, {}
    for case, wanted in cases.items():
        table = noisy_table(*case)
        for algorithm in ("cart", "c45"):
            if case in AT_A_MILLION:
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    measured = process.submit(watch_a_fit, case, algorithm).result()
                times[case, algorithm], *costs[case, algorithm] = measured
            else:
                times[case, algorithm] = seconds(partial(fit, table, algorithm), repeats=2)
        cart, c45 = times[case, "cart"], times[case, "c45"]
        carts = (beside(name, cart, table, wanted) for name in ("YDF", "scikit-learn"))
        print_row(case, duration(cart), *carts, duration(c45), beside("J48", c45, table, wanted))

    if costs:
        titles = ("Against 100,000", "Memory", "Between checkpoints", "Other threads held up")
        print_header("Rows", "Learner", *titles)
    for (case, algorithm), (megabytes, *pauses) in costs.items():
        growth = times[case, algorithm] / times[case._replace(rows=100_000), algorithm]
        print_row(case, algorithm, f"{growth:.1f}×", f"{megabytes:.0f} MB", *map(duration, pauses))


def time_refits():
    credit = read_table("sample:credit_approval")
    print_header("Credit Approval", "Unpruned", "Pessimistic", "Reduced-error", "Cost-complexity")
    for algorithm in ("id3", "c45", "cart"):
        prunings = ("none", "pessimistic", "reduced-error", "cost-complexity")
        times = [seconds(partial(fit, credit, algorithm, prune)) for prune in prunings]
        print_row(algorithm, *map(duration, times))


def watch_a_fit(case, algorithm):
    """Seconds, the process's peak megabytes (as Linux counts them), and the two longest pauses."""
    table, done = noisy_table(*case), threading.Event()
    checkpoints, beats = [time.perf_counter()], [time.perf_counter()]

    def beat():
        while not done.wait(0.01):
            beats.append(time.perf_counter())

    heart = threading.Thread(target=beat)
    heart.start()
    with watched(lambda _: checkpoints.append(time.perf_counter())):
        fit(table, algorithm)
    checkpoints.append(time.perf_counter())
    done.set()
    heart.join()
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    spent = checkpoints[-1] - checkpoints[0]
    return spent, int(peak) / 1024, np.diff(checkpoints).max(), np.diff(beats).max() - 0.01
