"""Brings resources/translations up to date with the source: `python scripts/catalogues.py [AREA]`.

Each area of the program has its own catalogue. New messages are added with an empty translation,
and ones that are no longer used are dropped.
"""

import ast
import sys
from collections import defaultdict
from pathlib import Path

import polib

ROOT = Path(__file__).parents[1]
AREAS = {
    "concept": ("/concept",),
    "trees": ("/trees/", "cli/tree"),
    "regression": ("/regress",),
    "data": ("/data/", "cli/table", "cli/reading", "window/files"),
    "export": ("/export",),
    "frame": ("",),
}
HEADER = {
    "Language": "ko",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=1; plural=0;",
}


def messages_by_area():
    """For each area, its messages and their plurals, in the order of the source."""
    found = defaultdict(dict)
    for path in sorted((ROOT / "gui").rglob("*.py")):
        name = path.relative_to(ROOT).as_posix()
        area = next(area for area, parts in AREAS.items() if any(part in name for part in parts))
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [n for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)]
        for call in sorted(calls, key=lambda call: call.lineno):
            if call.func.id in ("tr", "trn", "later") and isinstance(call.args[0], ast.Constant):
                plural = call.args[1].value if call.func.id == "trn" else ""
                found[area][call.args[0].value] = plural
    return found


def catalogue_path(area):
    return ROOT / "resources" / "translations" / "ko" / f"{area}.po"


def translations(area):
    path = catalogue_path(area)
    entries = polib.pofile(str(path)) if path.exists() else []
    return {entry.msgid: entry.msgstr or entry.msgstr_plural.get(0, "") for entry in entries}


def update(area, messages, known):
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = HEADER
    for message, plural in messages.items():
        words = known.get(message, "")
        forms = (
            {"msgid_plural": plural, "msgstr_plural": {0: words}} if plural else {"msgstr": words}
        )
        catalogue.append(polib.POEntry(msgid=message, **forms))
        if not words:
            print(f"{area}: {message}")
    catalogue_path(area).parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(catalogue_path(area)))


def known_translations():
    return {
        source: words for area in AREAS for source, words in translations(area).items() if words
    }


if __name__ == "__main__":
    known = known_translations()
    for area, messages in messages_by_area().items():
        if area in (sys.argv[1:] or AREAS):
            update(area, messages, known)
