"""Where a table begins: which rows at the top are titles, and whether the next one is a header."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from algorithms.data.cells import Cells
from algorithms.data.files.grid import Row
from algorithms.data.files.separator import COMMENT_MARKS
from algorithms.data.rules.dates import looks_like_date
from algorithms.data.rules.numbers import is_gap_word, looks_like_number

_YEARS = range(1800, 2101)
_MOST_DETAIL_ROWS = 12
# How often a column is named as one of its values: "spam" over spam and ham, "y" over y and n.
_NAME_AMONG_VALUES, _LETTER_AMONG_VALUES = 0.02, 0.3


class Top:
    """The first rows that hold anything, and what their columns look like further down."""

    def __init__(self, rows: Sequence[Row], width: int, missing: Collection[str]) -> None:
        self.rows, self.width = rows, width
        self.words = [row.words for row in rows]
        seen = Cells.of({word for words in self.words for word in words.values()})
        self.numbers = set(seen.where(looks_like_number(seen)))
        self.dates = set(seen.where(looks_like_date(seen)))
        self.gaps = {*missing, *seen.where(is_gap_word(seen))}
        pairs = zip(rows[len(rows) // 2 :], self.words[len(rows) // 2 :], strict=True)
        lower = [words for row, words in pairs if len(row.cells) >= width]
        lower = [words for words in lower if len(words) > 1] or lower or self.words
        self.span = len({at for words in lower for at in words})
        self.numeric, self.dated = (
            self._mostly(lower, kind) for kind in (self.numbers, self.dates)
        )

    def find(self, names: Collection[str] = ()) -> tuple[int, bool]:
        """The first row of the table, and whether it is a header. Known `names` settle it."""
        hits = [self.names_in(at, names) if names else 0 for at in range(len(self.rows))]
        if max(hits):
            return hits.index(max(hits)), True
        start = self._after_details()
        first = next((at for at in range(start, len(self.rows)) if not self._is_slight(at)), start)
        if self._is_header(first):
            return first, True
        if first > start and self._belongs_to_table(first - 1):
            return first - 1, self._is_header(first - 1)
        return first, False

    def names_in(self, at: int, names: Collection[str]) -> int:
        words = {" ".join(word.casefold().split()) for word in self.words[at].values()}
        return sum(name.casefold() in words for name in names)

    def _mostly(self, rows: Sequence[dict[int, str]], kind: Collection[str]) -> set[int]:
        votes: Counter[int] = Counter()
        for words in rows:
            for at, word in words.items():
                votes[at] += 2 if word in kind else 0 if word in self.gaps else -3
        return {at for at, vote in votes.items() if vote > 0}

    def _after_details(self) -> int:
        """Skips a block such as "Author, Kim", if an empty row and then a header follow it."""
        for at in range(1, min(_MOST_DETAIL_ROWS, len(self.rows) - 1)):
            after_gap = self.rows[at].index > self.rows[at - 1].index + 1
            after_key = next(iter(self.words[at - 1].values())).endswith(":")
            # A fuller row above is the header over its units, unless it is wider than the table.
            under_header = len(self.words[at]) < len(self.words[at - 1]) <= self.width
            is_new = (after_gap or after_key) and not under_header
            if is_new and self._names_numbers(at) and self._is_data(at + 1):
                return 0 if self.words[at] in self.words[:at] else at
            if self._names_numbers(at - 1) and self._is_data(at):
                break
        return 0

    def _is_slight(self, at: int) -> bool:
        """Too little for a row of the table: a title, a comment, names of groups of columns."""
        words, cells = self.words[at], self.rows[at].cells
        if len(cells) < self.width and max(words) + 1 < self.span:
            return True
        if next(iter(words.values())).startswith(COMMENT_MARKS) and len(words) != self.span:
            return len(words) != self.span - 1 or self.span == 2
        few = len(words) <= max(1, self.span // 2) and self.span > 1
        return few and not self._is_data(at)

    def _belongs_to_table(self, at: int) -> bool:
        """For a slight row directly above data: a header or data with blanks, or a ragged row."""
        row, words = self.rows[at], self.words[at]
        first = next(iter(words.values()))
        if row.index + 1 < self.rows[at + 1].index or first.startswith(COMMENT_MARKS):
            return False
        if len(row.cells) >= self.width and self._recurrences(at)[0]:
            return True
        return len(words) > 1 or min(words) > min(self.words[at + 1]) or first in self.numbers

    def _is_header(self, at: int) -> bool:
        if at + 1 == len(self.rows):
            return not self.numbers & set(self.words[at].values())
        quantities = self.numeric | self.dated
        if quantities & self.words[at].keys():
            return self._names_numbers(at) or self._is_series(at)
        recur, could = self._recurrences(at)
        if quantities and not could and 0 not in quantities:
            return False  # a gap in the first row, rather than an index without a name
        return 2 * recur <= could and self._odds_of_data(at) < 1

    def _tally(self, at: int) -> tuple[int, int]:
        """How many of a row's cells over numbers or dates are such, and how many are words."""
        fitting = words = 0
        for column, word in self.words[at].items():
            if column in self.numeric or column in self.dated:
                fits = word in (self.numbers if column in self.numeric else self.dates)
                fitting += fits
                words += not fits and (word not in self.gaps or word == "Na")  # sodium
        return fitting, words

    def _is_data(self, at: int) -> bool:
        fitting, words = self._tally(at)
        return 2 * fitting > len(self.numeric | self.dated) and not words

    def _names_numbers(self, at: int) -> bool:
        fitting, words = self._tally(at)
        return words >= max(1, fitting)

    def _is_series(self, at: int) -> bool:
        """Columns named by years, or by counting, as in `city,2020,2021` or pandas' `0,1,2`."""
        named = {c: word for c, word in self.words[at].items() if word in self.numbers}
        if not named or not all(word.isdecimal() and len(word) < 5 for word in named.values()):
            return False
        series = [int(word) for word in named.values()]
        steps = {after - before for before, after in pairwise(series)}
        below = [words.get(column, "") for words in self.words[at + 1 :] for column in named]
        recur, could = self._recurrences(at)
        if all(value in _YEARS for value in series):
            in_order = all(step > 0 for step in steps) or all(step < 0 for step in steps)
            years_below = sum(w.isdecimal() and len(w) == 4 and int(w) in _YEARS for w in below)
            return in_order and 2 * years_below < len(below) and not recur and bool(steps or could)
        counts = steps == {1} and len(series) > 2 and series[0] <= 1
        over_text = any(c not in self.numeric for c in named) or (could > 0 and not recur)
        return counts and (over_text or not any(word.isdecimal() for word in below))

    def _recurrences(self, at: int) -> tuple[int, int]:
        """Of the text columns whose values repeat, how many repeat this row's, and how many are."""
        recur = could = 0
        for word, below in self._texts(at):
            seen = {other.casefold() for other in below}
            recur += word.casefold() in seen
            could += word.casefold() in seen or len(seen) < below.total()
        return recur, could

    def _odds_of_data(self, at: int) -> float:
        """How much likelier a row's words are as data than as names, for a table of a few rows."""
        odds = 1.0
        for word, below in self._texts(at):
            # Good and Turing: a new value is as likely as those that were seen only once.
            new = (1 + sum(uses == 1 for uses in below.values())) / (2 + below.total())
            by_chance = _LETTER_AMONG_VALUES if len(word) == 1 else _NAME_AMONG_VALUES
            odds *= (1 - new) / by_chance if word in below else new
        return odds

    def _texts(self, at: int) -> Iterator[tuple[str, Counter[str]]]:
        """The row's word in each text column, with the words below it."""
        row = self.words[at]
        below = [words for words in self.words[at + 1 :] if words != row]
        for column in row.keys() - self.numeric - self.dated:
            yield row[column], Counter(words[column] for words in below if column in words)
