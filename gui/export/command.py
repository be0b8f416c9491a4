"""`--export`."""

import argparse
from pathlib import Path

from algorithms.atomic import replacing
from algorithms.problems import Notice
from gui.figures.painting import scene_figure
from gui.figures.scene import Scene
from gui.palette import LIGHT
from gui.tabs.state import TabState


def export_from_command(state: TabState, options: argparse.Namespace) -> list[Notice]:
    timeline, scene = state.build(), Scene(900, 600, LIGHT)
    timeline.draw(scene, state.at(len(timeline) - 1))
    with replacing(Path(options.export)) as draft:
        scene_figure(scene).savefig(draft)
    return []
