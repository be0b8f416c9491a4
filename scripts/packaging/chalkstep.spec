# The bundle, for Linux, Windows and macOS. build.py runs this, having drawn build/chalkstep.png.
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path.insert(0, SPECPATH)

from licences import licence_files
from project import PROJECT
from trimming import UNUSED_MODULES, trim

# Tabs, commands, messages and export formats are imported by name.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("gui", "algorithms")
    for path in (ROOT / package).rglob("*.py")
]
resources = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "resources").rglob("*.*")
    if path.suffix not in (".py", ".pyc")
]
analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=resources,
    hiddenimports=modules,
    excludes=UNUSED_MODULES,
    hookspath=[str(HERE / "hooks")],
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg", "SVG"]}},
    runtime_hooks=[str(HERE / "font_cache.py")],
)
trim(analysis)

code = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(ROOT / "build" / "chalkstep.png")
has_console = {"chalkstep": False}
if sys.platform == "win32":
    has_console["chalkstep-cli"] = True  # a program without a console cannot print there
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in has_console.items()
]
folder = COLLECT(
    *programs, analysis.binaries, analysis.datas, licence_files(analysis, ROOT), name="chalkstep"
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Chalkstep.app",
        icon=icon,
        version=PROJECT["version"],
        bundle_identifier="chalkstep",
        info_plist={"CFBundleLocalizations": ["en", "ko"], "NSPrincipalClass": "NSApplication"},
    )
