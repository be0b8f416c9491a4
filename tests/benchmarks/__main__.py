"""Each topic is a module here with `run(quick)`, which prints its figures as Markdown tables."""

import argparse
import os
from importlib import import_module
from pathlib import Path

# As in the app, and for the peers too.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

topics = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(topics))
parser.add_argument("--quick", action="store_true", help="leave out the million-row cases")
options = parser.parse_args()
for topic in options.topics or topics:
    print(f"\n## {topic}", flush=True)
    import_module(f"tests.benchmarks.bench_{topic}").run(options.quick)
