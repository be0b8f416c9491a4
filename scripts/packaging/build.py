"""Builds the bundle in dist/chalkstep, and from it this system's installer in dist."""

import platform
import shutil
import subprocess
import sys

from debian import make_deb
from project import BUILD, BUNDLE, DIST, DRAWN_ICON, HERE, PROJECT, bytes_in
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

MOST_MEGABYTES = 350


def draw_icon():
    """PyInstaller makes the icons of Windows and macOS from a PNG."""
    reader = QImageReader(str(DRAWN_ICON))
    reader.setScaledSize(QSize(1024, 1024))
    BUILD.mkdir(exist_ok=True)
    reader.read().save(str(BUILD / "chalkstep.png"))


def make_bundle():
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, HERE / "chalkstep.spec"], check=True
    )
    megabytes = bytes_in(BUNDLE) / 1e6
    print(f"{BUNDLE}: {megabytes:.0f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"The bundle must stay under {MOST_MEGABYTES} MB: see {HERE / 'trimming.py'}.")


def make_installer():
    stem = DIST / f"chalkstep-{PROJECT['version']}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        source = ["-volname", "Chalkstep", "-srcfolder", DIST / "Chalkstep.app"]
        subprocess.run(["hdiutil", "create", "-ov", *source, f"{stem}.dmg"], check=True)
        return f"{stem}.dmg"
    if shutil.which("dpkg-deb"):
        return make_deb()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(stem), kind, DIST, BUNDLE.name)


if __name__ == "__main__":
    draw_icon()
    make_bundle()
    print(make_installer())
