import threading

import pytest
from PySide6.QtCore import QObject

from algorithms.problems import Refusal
from algorithms.progress import checkpoint, stage
from gui.jobs import Runner


@pytest.fixture
def runner(qapp):
    parent = QObject()
    made = Runner(parent)
    yield made
    made.close()


def endless(started):
    with stage(0.5, 1):
        while True:
            checkpoint(0.5)
            started.set()


def test_the_newest_request_wins_and_stops_the_running_one(runner, qtbot):
    started, delivered = threading.Event(), []
    runner.submit(lambda: endless(started), delivered.append)
    started.wait()
    assert runner.progress == 0.75
    runner.submit(lambda: "second", delivered.append)
    runner.submit(lambda: "third", delivered.append)
    qtbot.waitUntil(lambda: not runner.busy)
    assert delivered == ["third"]


def test_work_runs_elsewhere_and_is_delivered_here(runner, qtbot):
    threads = []
    runner.submit(
        threading.get_ident, lambda worker: threads.extend([worker, threading.get_ident()])
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert threads[0] != threads[1] == threading.get_ident()


def test_a_refusal_arrives_as_its_notice(runner, qtbot):
    def refuse():
        raise Refusal("data.not_numbers", column="x")

    with qtbot.waitSignal(runner.refused) as signal:
        runner.submit(refuse, print)
    assert signal.args[0].fields == {"column": "x"}
