"""A few figures about a column."""

from dataclasses import dataclass

import numpy as np

from algorithms.data.table import Column

_BARS = 12
_ROWS_IN_HISTOGRAM = 50_000


@dataclass(frozen=True)
class Summary:
    missing: int
    bars: tuple[int, ...] = ()  # a histogram, or the counts of the commonest labels
    labels: tuple[str, ...] = ()  # of the bars
    label_count: int = 0
    spread: tuple[float, float, float] | None = None  # least, mean and greatest


def summarise(column: Column) -> Summary:
    missing = int(column.missing.sum())
    if missing == len(column.missing):
        return Summary(missing)
    if column.kind == "category":
        names = column.labels.names
        counts = np.bincount(column.labels.codes[~column.missing], minlength=len(names))
        commonest = np.argsort(-counts, kind="stable")[:_BARS]
        labels = tuple(names[code] for code in commonest)
        return Summary(missing, tuple(counts[commonest].tolist()), labels, len(names))
    known = column.numbers[~column.missing]
    least, most = float(known.min()), float(known.max())
    scale = max(abs(least), abs(most)) or 1  # so that sums of huge numbers don't overflow
    scaled = known / scale
    place = (scaled[:: 1 + len(known) // _ROWS_IN_HISTOGRAM] - least / scale) / (
        (most / scale - least / scale) or 1
    )
    bars = np.bincount(np.minimum(_BARS - 1, (place * _BARS).astype(np.intp)), minlength=_BARS)
    return Summary(
        missing, tuple(bars.tolist()), spread=(least, float(scaled.mean()) * scale, most)
    )
