"""Dates, with or without a time, as days since 1970-01-01."""

from collections.abc import Callable, Mapping

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.data.cells import Cells
from algorithms.data.options import DateOrder

DATE_ORDERS: tuple[DateOrder, ...] = ("ymd", "dmy", "mdy")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAME = f"(?:{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_PART = rf"\d{{1,4}}|{_NAME}"
_GAP = r"(?:[-/.,년월] ?| )"
_TIME = (
    r"(?:(?:t|,? +)(?P<half_first>오전|오후)? ?(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d(?:\.\d+)?))? ?(?P<half>am|pm)?"
    r" ?(?:z|utc|(?P<zone>[-+]\d\d:?\d\d))?)?"
)
_DAY_BEFORE = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_DAY_AFTER = r"(?: ?\((?:[월화수목금토일]|[a-z]{3})\)| [월화수목금토일]요일)?"
_FIELDS = (
    rf"{_DAY_BEFORE}(?P<a>{_PART}){_GAP}(?P<b>{_PART})(?:{_GAP}(?P<c>\d{{1,4}}))?[.일월]?"
    rf"{_DAY_AFTER}{_TIME}"
)
# Keeps out what only looks like a date: a decimal, a version number, a range, a score.
_SHAPE = (
    r"(?:\d{4}[-/.년] ?\d\d?[-/.월] ?\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?\d{4}|\d\d?/\d\d?/\d\d"
    rf"|\d\d[-.]\d\d[-.]\d\d|(?:\d+{_GAP})?{_NAME}{_GAP}(?:\d+{_GAP})?\d+)(?:\D.*)?"
    r"|(?:19|20)\d\d(?:[-/]\d\d|년 ?\d\d?월)"
)
# Dates without a year, or in a form that is not read, and times of day.
_FRAGMENT = (
    rf"{_NAME}[-/. ]+\d.*|\d\d?(?:st|nd|rd|th)?[-/. ]+{_NAME}(?:\W.*)?|(?:\d+년 ?)?\d\d?월 ?\d.*"
    r"|\d+년 ?\d\d?월|\d\d[./-]\d\d?[./-]\d\d?\.?|(?:오[전후] )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
)
_LAST_SHORT_YEAR = 68  # as in POSIX: 68 is 2068, and 69 is 1969


def looks_like_date(cells: Cells) -> Mask:
    fits = cells.matches(f"(?i){_DAY_BEFORE}(?:{_SHAPE})")
    fits[fits] = cells.where(fits).matches(f"(?i){_FIELDS}")
    return fits


def resembles_date(cells: Cells) -> Mask:
    return cells.matches(f"(?i){_DAY_BEFORE}(?:{_SHAPE}|{_FRAGMENT})")


def read_dates(cells: Cells) -> dict[DateOrder, Floats]:
    """The trimmed cells as read in each order, with NaN for those that are no date in it."""
    cells, codes = cells.distinct()
    fits = looks_like_date(cells)
    fields = cells.where(fits).lowered().groups(_FIELDS)
    time = _time_of_day(fields)
    readings = {order: np.full(len(cells), np.nan) for order in DATE_ORDERS}
    year_first = fields["a"].matches(r"\d{4}")  # such a date has one reading, whatever the others'
    for order, values in readings.items():
        days = _days(*(fields["abc"[order.index(part)]] for part in "ymd")) + time
        values[fits] = days if order == "ymd" else np.where(year_first, readings["ymd"][fits], days)
    return {order: values[codes] for order, values in readings.items()}


def date_text(days: float) -> str:
    moment = np.datetime64(round(days * 86_400), "s")
    return str(moment).removesuffix("T00:00:00").replace("T", " ")


def _days(years: Cells, months: Cells, days: Cells) -> Floats:
    year, month = _each(years, _year), _each(months, _month)
    day = _each(days, lambda text: _whole(text or "1"))
    valid = (year > 0) & (month >= 1) & (month <= 12) & (day >= 1)
    month_number = np.where(valid, (year - 1970) * 12 + month - 1, 0).astype(np.int64)
    first, following = (
        (month_number + ahead).astype("datetime64[M]").astype("datetime64[D]").astype(float)
        for ahead in (0, 1)
    )
    return np.where(valid & (first + day <= following), first + day - 1, np.nan)


def _time_of_day(fields: Mapping[str, Cells]) -> Floats:
    """In days, and in UTC if a zone is given."""
    hour, minute, second = (
        _each(fields[name], lambda text: float(text or 0)) for name in ("hour", "minute", "second")
    )
    morning = fields["half"].among(["am"]) | fields["half_first"].among(["오전"])
    afternoon = fields["half"].among(["pm"]) | fields["half_first"].among(["오후"])
    valid = (hour <= 24) & (minute < 60) & (second < 61)
    hour = np.where(morning | afternoon, hour % 12 + 12 * afternoon, hour)
    minutes = hour * 60 + minute - _each(fields["zone"], _zone_minutes)
    return np.where(valid, (minutes * 60 + second) / 86_400, np.nan)


def _each(cells: Cells, convert: Callable[[str], float]) -> Floats:
    distinct, codes = cells.distinct()
    return np.array([convert(text) for text in distinct], float)[codes]


def _whole(text: str) -> float:
    return int(text) if text.isdigit() else np.nan


def _year(text: str) -> float:
    year = _whole(text)
    if len(text) == 2:
        return year + (2000 if year <= _LAST_SHORT_YEAR else 1900)
    return year if len(text) == 4 else np.nan


def _month(text: str) -> float:
    return _MONTHS.index(text[:3]) + 1 if text[:3] in _MONTHS else _whole(text)


def _zone_minutes(text: str) -> float:
    return int(text[0] + "1") * (int(text[1:3]) * 60 + int(text[-2:])) if text else 0
