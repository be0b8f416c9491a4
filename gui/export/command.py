"""`--export`."""

import argparse
from pathlib import Path

from algorithms.problems import Notice
from gui.export.formats import export
from gui.export.snapshot import Snapshot
from gui.tabs.state import TabState


def export_from_command(state: TabState, options: argparse.Namespace) -> list[Notice]:
    return export(Snapshot(state), Path(options.export))
