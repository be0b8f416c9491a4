"""What was decided about a file as a whole."""

from collections.abc import Sequence

from gui.explain.data.quoting import brief
from gui.explain.numbers import listing
from gui.i18n import later, tr, trn

ENCODINGS = {
    "utf-8": "UTF-8",
    "cp949": later("Korean (CP949)"),
    "cp1252": later("Western (CP1252)"),
    "utf-16": "UTF-16",
    "cp932": later("Japanese (CP932)"),
    "gb18030": later("Chinese (GB18030)"),
    "cp1251": later("Cyrillic (CP1251)"),
}
_SET_ASIDE = {
    "title": later("Set aside as a title above the table: {lines} (“{text}”)."),
    "note": later("Set aside as a note: {lines} (“{text}”)."),
    "ruler": later("Set aside as a line under the header: {lines} (“{text}”)."),
    "units": later("Set aside as a row of units: {lines} (“{text}”)."),
    "totals": later("Set aside as totals: {lines} (“{text}”)."),
    "header": later("Set aside as a repeat of the header: {lines} (“{text}”)."),
}


def encoding_name(code: str) -> str:
    return tr(ENCODINGS.get(code, code.upper()))


def encoding(encoding: str) -> str:
    return tr(
        "The text was read as {name}. If letters look wrong, choose another encoding.",
        name=encoding_name(encoding),
    )


def sheet(sheet: str, sheets: Sequence[str]) -> str:
    others = listing([name for name in sheets if name != sheet])
    return tr("This is the sheet “{name}”. The workbook also has: {all}.", name=sheet, all=others)


def no_header(line: int) -> str:
    return tr(
        "The row on line {line} looks like data, so the columns are named A1, A2 and so on.",
        line=line,
    )


def named(names: Sequence[str]) -> str:
    return tr("Columns with a blank or repeated name are now called: {all}.", all=listing(names))


def set_aside(why: str, lines: Sequence[int], text: str) -> str:
    return tr(_SET_ASIDE[why], lines=_lines(lines), text=brief(text))


def doubtful_totals(line: int, word: str) -> str:
    return tr(
        "The row on line {line} says “{word}”, but its numbers don't add up, so it counts as data.",
        line=line,
        word=brief(word),
    )


def long_cells(line: int, count: int) -> str:
    return trn(
        "A quoted cell runs over several lines, from line {line}. Check its quotation marks.",
        "Quoted cells in {count} rows run over several lines, the first from line {line}. "
        "Check their quotation marks.",
        count,
        line=line,
    )


def more_notices(count: int) -> str:
    return trn(
        "There is {count} more notice. The command “chalkstep table” lists them all.",
        "There are {count} more notices. The command “chalkstep table” lists them all.",
        count,
    )


def saved(path: str, lost: Sequence[str]) -> str:
    if not lost:
        return tr("Saved as {path}.", path=path)
    return tr(
        "Saved as {path}. A CSV file cannot hold how it is to be read, "
        "so check these columns under “Adjust…” when you open it: {all}.",
        path=path,
        all=listing(lost),
    )


def _lines(lines: Sequence[int]) -> str:
    return trn("line {lines}", "lines {lines}", len(lines), lines=listing(lines, 5))
