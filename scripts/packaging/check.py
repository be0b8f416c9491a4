"""Tries an installed Chalkstep as a user would: `python scripts/packaging/check.py PROGRAM`.

It runs outside the checkout, in a new home folder, and on Linux with the machine's fonts hidden.
There it needs Xvfb, xdotool and pdftotext. Elsewhere the window is only seen to start.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from pathlib import Path

import openpyxl

ROWS = [("날씨", "기온", "운동"), ("맑음", 21, "예"), ("흐림", 12, "아니오"), ("비", 9, "아니오")]
CSV, WORKBOOK = "숙제.csv", "숙제.xlsx"
SIGNATURES = {
    "png": b"\x89PNG",
    "svg": b"<?xml",
    "gif": b"GIF89a",
    "html": b"<!DOC",
    "pdf": b"%PDF",
}
IS_LINUX = sys.platform == "linux"


def check_commands(program):
    for file in (CSV, WORKBOOK):
        columns = json.loads(output(program, "table", file, "--json"))["columns"]
        assert columns[0]["values"] == ["맑음", "흐림", "비"], columns
    assert json.loads(output(program, "concept", "sample:enjoy_sport", "--json"))["size"] == 6
    assert json.loads(output(program, "tree", "sample:play_tennis", "--json"))["root"] == "Outlook"
    assert json.loads(output(program, "regress", "sample:housing", "--json"))["rank"] == 14
    for command in ("concept", "regress"):
        output(
            program, command, CSV, "--target", "운동" if command == "concept" else "기온", "--steps"
        )
    assert "엔트로피" in output(program, "tree", CSV, "--steps", "--lang", "ko")


def check_exports(program):
    for extension, signature in SIGNATURES.items():
        path = Path(f"풀이.{extension}")
        output(program, "tree", CSV, "--lang", "ko", "--export", path)
        assert path.read_bytes().startswith(signature), path
    assert "맑음" in Path("풀이.html").read_text(encoding="utf-8")
    if IS_LINUX:
        assert "맑음" in output("pdftotext", "풀이.pdf", "-")


def check_window(program):
    """Open a workbook, and print its solution, which starts the program again as a child."""
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as screen:
        os.environ["DISPLAY"] = f":{int(screen.stdout.readline())}"
        with running(program, WORKBOOK, "--tab", "tree", "--lang", "ko"):
            window = wait_for(lambda: window_named("xlsx"), "the workbook's name in the title")
            dialog = wait_for(lambda: press(window, "ctrl+p") or window_named("내보내기"), "Export")
            press(dialog, "ctrl+a")
            output("xdotool", "type", Path.cwd() / "window.pdf")
            output("xdotool", "key", "Return")
            wait_for(Path("window.pdf").exists, "the window's PDF")
    assert "맑음" in output("pdftotext", "window.pdf", "-")


def check_start(program):
    with running(program, WORKBOOK) as window:
        time.sleep(15)
        assert window.poll() is None, "the window has closed"


def output(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (done.returncode, done.stderr) == (0, ""), f"{command}: {done.stderr}"
    return done.stdout


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def window_named(words):
    search = ["xdotool", "search", "--onlyvisible", "--name", words]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]


def press(window, keys):
    output("xdotool", "windowfocus", "--sync", window, "sleep", "0.5", "key", keys, "sleep", "0.5")


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def furnish(home):
    (home / CSV).write_text("\n".join(",".join(map(str, row)) for row in ROWS), encoding="cp949")
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(home / WORKBOOK)
    (home / "fonts.conf").write_text("<fontconfig></fontconfig>")
    for name in list(os.environ):
        if name.startswith(("XDG_", "QT_", "PYTHON", "DISPLAY", "WAYLAND", "DBUS")):
            del os.environ[name]
    os.environ.update(HOME=str(home), FONTCONFIG_FILE=str(home / "fonts.conf"), LC_ALL="C.UTF-8")


def check(program):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        furnish(Path(folder))
        for part in (check_commands, check_exports, check_window if IS_LINUX else check_start):
            part(program)
        for log in Path(folder).rglob("errors.log"):
            sys.exit(log.read_text(encoding="utf-8"))
    print(f"{program} runs the commands, exports every format and opens its window.")


if __name__ == "__main__":
    check(Path(sys.argv[1]).absolute())
