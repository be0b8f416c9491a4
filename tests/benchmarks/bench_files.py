"""Reading files, beside pandas' `read_csv`. Each run has a process of its own, for its memory."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import harness
from tests.benchmarks.harness import duration, print_header, print_row, seconds

_MEASURE = """
import sys, time
{imports}
start = time.perf_counter()
read(sys.argv[1])
peak = [line for line in open("/proc/self/status") if line.startswith("VmHWM")]
print(time.perf_counter() - start, int(peak[0].split()[1]) / 1024)
"""
_OURS = "import bs4; from algorithms.data.reading import read_table as read"
_PANDAS = "import functools, pandas; read = functools.partial(pandas.read_csv, **{options!r})"


def run(quick):
    with tempfile.TemporaryDirectory() as folder:
        print_header("File", "Chalkstep", "pandas", "Ratio", "Memory", "pandas' memory")
        for rows in (1000, 100_000) if quick else (1000, 100_000, 1_000_000):
            table = harness.noisy_table(rows, categories=6, missing=0.01)
            path = Path(harness.write_csv(table, Path(folder, "clean.csv")))
            _compare(f"{rows:,} × 17", path)
        text, other = path.read_text(), Path(folder, "other.csv")
        other.write_text(text.replace(",,", ",N/A,"))
        _compare("the same, with N/A", other)
        other.write_text(text.replace(",", ";").replace(".", ","))
        _compare("the same, with decimal commas", other, sep=";", decimal=",")
        other.write_text(text.replace("v", "값"), "cp949", newline="\r\n")
        _compare("the same, from a Korean Excel", other, encoding="cp949")

        print_header("From start to exit", "chalkstep table", "Python with pandas")
        small = harness.ROOT / "resources" / "samples" / "credit_approval.csv"
        for title, file in (("Credit Approval", small), (f"{rows:,} × 17", path)):
            script = [sys.executable, "-c", f"import pandas; pandas.read_csv({str(file)!r})"]
            ours = seconds(lambda file=file: harness.command("table", file, "--json"))
            theirs = seconds(lambda script=script: subprocess.run(script, check=True))
            print_row(title, duration(ours), duration(theirs))


def _compare(title, path, **pandas_options):
    ours, our_memory = _measure(_OURS, path)
    theirs, their_memory = _measure(_PANDAS.format(options=pandas_options), path)
    memory = (f"{megabytes:.0f} MB" for megabytes in (our_memory, their_memory))
    print_row(title, duration(ours), duration(theirs), f"{ours / theirs:.1f}", *memory)


def _measure(imports, path):
    """Seconds and peak megabytes (as Linux counts them) of the better of two runs."""
    command = [sys.executable, "-c", _MEASURE.format(imports=imports), path]
    runs = [subprocess.check_output(command, cwd=harness.ROOT) for _ in range(2)]
    return min(tuple(map(float, output.split())) for output in runs)
