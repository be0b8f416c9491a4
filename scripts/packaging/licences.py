"""The licence of everything that went into the bundle, found from where its files came from."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


def licence_files(analysis, root):
    """PyInstaller entries for the bundle's `licences` folder."""
    sources = {Path(s) for _, s, _ in (*analysis.pure, *analysis.binaries, *analysis.scripts) if s}
    files = [
        *((path.name, path) for path in Path(__file__).with_name("notices").iterdir()),
        ("Pretendard/LICENSE.txt", root / "resources" / "fonts" / "LICENSE.txt"),
        ("Lucide/LICENSE.txt", root / "resources" / "icons" / "LICENSE.txt"),
        ("Python/LICENSE.txt", _of_python()),
        *_of_distributions(sources),
        *_of_debian_packages(Path(source) for _, source, _ in analysis.binaries),
    ]
    return [(f"licences/{name}", str(path), "DATA") for name, path in dict(files).items()]


def _of_python():
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))


def _of_distributions(sources):
    for distribution in distributions():
        files = distribution.files or ()
        if sources.isdisjoint(Path(file.locate()) for file in files):
            continue
        folder = f"{distribution.name}-{distribution.version}"
        for file in files:
            if _LICENCE_NAME.search(str(file)) and file.suffix not in (".py", ".pyc", ".json"):
                yield f"{folder}/{'-'.join(file.parts[1:])}", file.locate()


def _of_debian_packages(libraries):
    if not shutil.which("dpkg-query"):
        return
    system = [path.resolve() for path in libraries if str(path).startswith(("/lib/", "/usr/lib/"))]
    # By the end of the path, as dpkg knows some libraries under /lib and others under /usr/lib.
    owners = _dpkg("--search", *(f"*/{path.parent.name}/{path.name}" for path in system))
    for package in {line.partition(": ")[0] for line in owners.splitlines()}:
        name = package.partition(":")[0]
        version = _dpkg("--show", "--showformat=${Version}", package).rpartition(":")[2]
        path = Path("/usr/share/doc", name, "copyright")
        if path.exists():
            yield f"system/{name}_{version}/copyright", path
            cited = map(Path, _COMMON_LICENCE.findall(path.read_text(errors="replace")))
            yield from ((f"system/{each.name}", each) for each in cited if each.exists())


def _dpkg(*arguments):
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
