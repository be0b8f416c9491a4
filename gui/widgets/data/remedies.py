"""For each notice about the data, the button that undoes what it tells of."""

from collections.abc import Callable
from functools import partial
from typing import Any

from algorithms.data.editing import with_rows_restored
from algorithms.data.options import ReadAs, ReadOptions
from algorithms.data.rules.numbers import OTHER_MARK
from algorithms.problems import Notice
from gui.explain.data.file_notices import encoding_name
from gui.i18n import later, tr
from gui.widgets.data.commands import Commands
from gui.widgets.data.document import Document

Remedy = tuple[str, Callable[[], object]]

_AS_CATEGORY = {"stray_words", "gap_words", "dates", "brackets", "mixed_signs"}
_AS_CATEGORY |= {"leading_zeros", "rounded", "unit_left_off"}


def remedy_for(
    notice: Notice,
    document: Document,
    commands: Commands,
    reopen: Callable[[dict[str, Any]], None],
    adjust: Callable[[], None],
) -> Remedy | None:
    """`reopen` reads the file again with other options, and `adjust` shows the dialog."""
    area, _, name = notice.kind.partition(".")
    fields = notice.fields
    if area != "data":
        return None
    if name in _AS_CATEGORY:
        return tr("Read as category"), partial(commands.set_kind, fields["column"], "category")
    if name == "kept_as_category":
        kind: ReadAs = "date" if fields["dates"] else "number"
        return tr("Count them as missing"), partial(commands.set_kind, fields["column"], kind)
    if name == "set_aside" and fields["why"] not in ("title", "note"):
        restore = partial(with_rows_restored, kind=fields["why"])
        return tr("Keep as data"), partial(document.edit, later("Keep as data"), restore, False)
    if found := _other_reading(name, fields):
        words, changes = found
        return words, lambda: commands.reread(lambda table: changes(table.origin.options))
    return _other_opening(name, fields, reopen, adjust) if document.reader else None


def _other_reading(
    name: str, fields: dict[str, Any]
) -> tuple[str, Callable[[ReadOptions], dict[str, Any]]] | None:
    match name:
        case "identifier" | "row_number":
            return tr("Use it"), lambda now: {"keep_columns": (*now.keep_columns, fields["column"])}
        case "labels_merged":
            return tr("Keep them apart"), lambda _: {"exact_labels": True}
        case "date_order":
            return tr("Read the other way"), lambda _: {"dates": fields["other"]}
        case "either_mark":
            return tr("Read the other way"), lambda _: {"decimal": OTHER_MARK[fields["mark"]]}
    return None


def _other_opening(
    name: str,
    fields: dict[str, Any],
    reopen: Callable[[dict[str, Any]], None],
    adjust: Callable[[], None],
) -> Remedy | None:
    match name:
        case "encoding":
            other = "cp1252" if fields["encoding"] == "cp949" else "cp949"
            words = tr("Read as {name}", name=encoding_name(other))
            return words, partial(reopen, {"encoding": other})
        case "no_header":
            return tr("Use it as the header"), partial(reopen, {"header": fields["line"]})
        case "sheet":
            return tr("Choose a sheet…"), adjust
        case "set_aside":
            return tr("Adjust…"), adjust
    return None
