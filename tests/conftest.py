import os
import threading

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import json

import pytest
from hypothesis import settings
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from gui.cli.arguments import split_command
from gui.cli.run import run_command
from gui.i18n import set_language
from tests.driver import Driver

settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """Each test starts in English, with nothing remembered."""
    home = tmp_path_factory.mktemp("home")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    set_language("en")


@pytest.fixture
def app(qtbot):
    """The real window, with a driver. Fails the test if a thread outlives the window."""
    threads = set(threading.enumerate())
    driver = Driver()
    yield driver
    driver.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert {thread for thread in threading.enumerate() if not thread.daemon} <= threads


@pytest.fixture
def cli(capsys):
    """Runs a command. Gives its JSON, its text, or for bad input its message."""

    def run(*arguments, exit_code=0):
        code = run_command(*split_command([str(argument) for argument in arguments]))
        printed = capsys.readouterr()
        assert code == exit_code, printed.err
        if exit_code:
            return printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return run
