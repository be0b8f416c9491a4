"""Runs a command: read the file, learn, print."""

import argparse
import csv
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from algorithms.data.table import Table
from algorithms.problems import Notice, Refusal
from gui.cli.arguments import command_parser
from gui.cli.reading import add_reading_arguments, read_arguments
from gui.cli.report import Report
from gui.explain.messages import sentence
from gui.i18n import tr
from gui.quick_start import skip_matplotlib_help

if TYPE_CHECKING:
    from gui.tabs.state import TabState

BAD_INPUT = 2


def run_command(name: str, arguments: Sequence[str]) -> int:
    """`gui/cli/NAME.py` has `add_arguments(parser)` and `run(table, options) -> Report`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    command = import_module(f"gui.cli.{name}")
    parser = command_parser(name)
    command.add_arguments(parser)
    add_reading_arguments(parser)
    options = parser.parse_args(arguments)
    try:
        table = read_arguments(options)
        if getattr(options, "features", None) is not None:
            options.features = _feature_names(options.features, table)
        report = command.run(table, options)
        _print(name, table, report, options)
    except Refusal as refusal:
        print(sentence(refusal.notice), file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # as in `chalkstep … | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _feature_names(listed: str, table: Table) -> tuple[str, ...]:
    """Names are separated by commas. One that holds a comma is quoted, or given alone."""
    if listed in table.names:
        return (listed,)
    return tuple(name.strip() for name in next(csv.reader([listed], skipinitialspace=True), ()))


def _print(name: str, table: Table, report: Report, options: argparse.Namespace) -> None:
    notices = list(dict.fromkeys(map(sentence, (*table.notices, *report.notices))))
    if getattr(options, "export", None):
        notices += map(sentence, _export(_state(name, table, report, options), options.export))
    steps = (
        _working(_state(name, table, report, options)) if getattr(options, "steps", False) else None
    )
    if options.json:
        working = {} if steps is None else {"steps": list(steps)}
        print(json.dumps({**report.data, **working, "notices": notices}, ensure_ascii=False))
        return
    for step in steps or ():
        print(step, end="\n\n")
    print(*report.lines, *(tr("Note: {notice}", notice=notice) for notice in notices), sep="\n")
    sys.stdout.flush()


def _state(name: str, table: Table, report: Report, options: argparse.Namespace) -> "TabState":
    # Imported here: the tabs load matplotlib, which plain results don't need.
    skip_matplotlib_help()
    from gui.actions import Change
    from gui.tabs.state import TabState

    roles = {"target": options.target, "features": options.features}
    return TabState.opening(name, table, {**roles, **report.settings}).changed(
        Change(view=report.view)
    )


def _export(state: "TabState", path: str) -> list[Notice]:
    from gui.export.formats import export
    from gui.export.snapshot import Snapshot

    return export(Snapshot(state), Path(path))


def _working(state: "TabState") -> Iterator[str]:
    from gui.explain.plain import explanation_text

    timeline = state.build()
    for step in range(len(timeline)):
        yield f"{step + 1}. {explanation_text(timeline.explain(state.at(step)))}"
