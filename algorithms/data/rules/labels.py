"""Cells as labels, with different spellings of one label brought together."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.cells import Cells
from algorithms.data.options import ReadOptions
from algorithms.data.table import MISSING, Labels
from algorithms.problems import Notice

_CODE = r"\pL{1,2}"  # such as the genotypes AA, Aa and aa, where case matters


def read_labels(
    name: str, cells: Cells, options: ReadOptions, known: Sequence[str] = ()
) -> tuple[Labels, list[Notice]]:
    """`known` labels keep their codes and spellings, and new ones follow them."""
    spellings, codes = (Cells.joined((Cells.of(known), cells)) if known else cells).distinct()
    is_label = ~spellings.trimmed().among(("", *options.missing))
    is_label[: len(known)] = True
    uses = np.bincount(codes, minlength=len(spellings))[is_label]
    uses[: len(known)] = len(codes) + 1
    typed = spellings.where(is_label)
    label: Ints
    notices: list[Notice] = []
    if options.exact_labels:
        shown, label = typed, np.arange(len(typed))
    else:
        shown = typed.trimmed().replaced("\u00a0", " ")
        label, notices = _same_labels(name, typed, shown, len(known))

    most_used_first = np.lexsort((-uses, label))
    chosen = most_used_first[np.diff(label[most_used_first], prepend=-1) > 0]
    label_of_spelling = np.full(len(spellings), MISSING, np.int32)
    label_of_spelling[is_label] = label
    return Labels(label_of_spelling[codes[len(known) :]], tuple(shown.take(chosen))), notices


def _same_labels(name: str, typed: Cells, shown: Cells, known: int) -> tuple[Ints, list[Notice]]:
    """Which label each spelling is."""
    label, notices = shown.lowered().distinct()[1], []
    if label.max(initial=-1) + 1 == len(label):
        return label, []
    known_apart = len(np.unique(label[:known])) < known
    if known_apart or shown.matches(_CODE).all():
        cased, codes = shown.distinct()
        if clash := _first_clash(cased, cased.lowered().distinct()[1]):
            notices.append(Notice("data.codes_apart", column=name, spellings=clash))
        label = codes
    if clash := _first_clash(typed, label):
        notices.append(Notice("data.labels_merged", column=name, spellings=clash))
    return label, notices


def _first_clash(spellings: Cells, label: Ints) -> tuple[str, ...]:
    shared = np.flatnonzero(np.bincount(label) > 1)
    return tuple(spellings.where(label == shared[0])[:4]) if len(shared) else ()
