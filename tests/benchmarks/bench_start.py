"""From launch to the window and to its first finished figure, watched on a virtual screen.

Needs Xvfb. Orange is installed into an environment of its own, the first time.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tests.benchmarks.harness import ROOT, duration, print_header, print_row

ORANGE = ROOT / ".venv-orange"
STILL_SECONDS = 2.5


def run(quick):
    if not shutil.which("Xvfb"):
        print("Skipped: Xvfb is not installed.")
        return
    programs = {
        "Chalkstep, from source": [sys.executable, ROOT / "main.py"],
        "Chalkstep, bundle": [ROOT / "dist" / "chalkstep" / "chalkstep"],
        "Orange's tree viewer": [orange_python(), "-m", "Orange.widgets.visualize.owtreeviewer"],
    }
    print_header("Program", "Window", "First figure")
    with virtual_screen() as (environment, pixels):
        for name, command in programs.items():
            if Path(command[0]).exists():
                _, *warm = (launch(command, environment, pixels) for _ in range(3 if quick else 6))
                print_row(name, *(duration(statistics.median(t)) for t in zip(*warm, strict=True)))


def orange_python():
    if not ORANGE.exists():
        subprocess.run([sys.executable, "-m", "venv", ORANGE], check=True)
        pins = ROOT / "scripts" / "requirements" / "orange.txt"
        subprocess.run([ORANGE / "bin" / "pip", "install", "-q", "-r", pins], check=True)
    return ORANGE / "bin" / "python"


@contextmanager
def virtual_screen():
    with tempfile.TemporaryDirectory() as folder:
        options = ["-displayfd", "1", "-screen", "0", "1366x768x24", "-fbdir", folder, "-noreset"]
        with subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True) as server:
            display = f":{server.stdout.readline().strip()}"
            environment = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": folder}
            pixels = np.memmap(Path(folder, "Xvfb_screen0"), np.uint32, "r")[-1366 * 768 :]
            try:
                yield os.environ | environment, pixels[::11]
            finally:
                server.terminate()


def launch(command, environment, pixels):
    """Seconds until something is on the screen, and until it last changed."""
    time.sleep(0.3)
    seen, changes, start = pixels.copy(), [], time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        while not changes or time.perf_counter() - start < changes[-1] + STILL_SECONDS:
            assert process.poll() is None, f"{command} ended by itself"
            if np.count_nonzero(pixels != seen) > 20:  # more than a blinking cursor
                changes.append(time.perf_counter() - start)
                seen = pixels.copy()
            time.sleep(0.005)
        process.kill()
    return changes[0], changes[-1]
