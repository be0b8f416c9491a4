"""What the bundle leaves out."""

import re
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

# Optional imports of our libraries, which a developer's environment would satisfy.
UNUSED_MODULES = [
    *("pandas", "scipy", "sklearn", "cloudpickle", "lxml", "html5lib", "defusedxml", "yaml"),
    *("pytest", "hypothesis", "setuptools", "pygments", "rich", "IPython", "mypy", "threadpoolctl"),
    *("tkinter", "ssl", "_hashlib", "sqlite3", "readline", "curses", "numpy.f2py"),
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("pyarrow.fs", "pyarrow.dataset", "pyarrow.parquet", "pyarrow.flight", "pyarrow.substrait"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
]

# The desktops' platforms, styles and file dialogs; offscreen for PDF; compose and ibus for typing
# Korean; and SVG for the icons.
_USED_PLUGIN = re.compile(
    r"qxcb\.|qwindows|qcocoa|qwayland\.|xdg-shell|adwaita|bradient|xdgdesktopportal|styles/"
    r"|qoffscreen|composeplatform|ibusplatform|qsvg"
)
_UNUSED_FILE = re.compile(
    r"PySide6/.*translations/(?!qtbase_ko)|mpl-data/(sample_data|fonts/(afm|pdfcorefonts))|opengl32sw"
)


def trim(analysis):
    """Drop unused Qt plugins and data, and the libraries that only those plugins brought in."""
    sources = {Path(name).name: source for name, source, _ in analysis.binaries}
    unused = {Path(name).name for name, _, _ in analysis.binaries if _is_unused(name)}
    suspects = _with_dependencies(unused, sources)
    orphans = suspects - _with_dependencies(sources.keys() - suspects, sources)

    def is_kept(entry):
        return not _is_unused(entry[0]) and Path(entry[0]).name not in orphans

    analysis.binaries = list(filter(is_kept, analysis.binaries))
    analysis.datas = list(filter(is_kept, analysis.datas))
    # This hook would give matplotlib a new, empty cache at each start.
    analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_mplconfig"]


def _is_unused(name):
    path = Path(name).as_posix()
    is_plugin = path.startswith("PySide6/") and "/plugins/" in path
    return not _USED_PLUGIN.search(path) if is_plugin else bool(_UNUSED_FILE.search(path))


def _with_dependencies(names, sources):
    found, waiting = set(), set(names)
    while waiting:
        found.add(name := waiting.pop())
        needed = {Path(library).name for library, _ in get_imports(sources[name])}
        waiting |= (needed & sources.keys()) - found
    return found
