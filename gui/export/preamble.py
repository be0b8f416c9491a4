"""What a worked solution starts from: the settings, the notices and the data."""

from collections.abc import Iterator

from algorithms.data.roles import choose_roles
from algorithms.data.table import Column
from gui.explain.explanation import Block, Grid, Paragraph
from gui.explain.messages import sentence
from gui.explain.numbers import count, listing, number
from gui.export.snapshot import Snapshot
from gui.i18n import tr, trn
from gui.tabs.controls import Choice, Control, Entry, Number, Picks, Slider, Toggle
from gui.tabs.tab import TABS, tab_named

MOST_ROWS, MOST_COLUMNS = 24, 12
_FEW_ROWS = 8  # of a table that cannot be shown whole
_LONGEST_CELL = 40


def title(snapshot: Snapshot) -> str:
    state = snapshot.state
    return tr("{topic}: {data}", topic=tr(TABS[state.tab][1]), data=state.table.name)


def subtitle(snapshot: Snapshot) -> str:
    (view,) = (v for v in tab_named(snapshot.state.tab).views if v.key == snapshot.state.view)
    return tr("Worked solution · {view}", view=tr(view.title))


def settings(snapshot: Snapshot) -> list[tuple[str, str]]:
    """Each control that holds a value, as the window words it."""
    controls = (*snapshot.state.controls(), *snapshot.timeline.controls(snapshot.moment))
    pairs = [(control.label, _value(control)) for control in controls if control.enabled]
    return [(label, value) for label, value in pairs if label and value]


def remarks(snapshot: Snapshot) -> list[Block]:
    # What the learner found out about the data may be the answer to a practice question.
    found = () if snapshot.practising else snapshot.timeline.notices
    notices = dict.fromkeys(map(sentence, (*snapshot.state.table.notices, *found)))
    return [
        *(Paragraph(sentence(notice), "warning") for notice in snapshot.omissions),
        *(Paragraph(tr("Note: {notice}", notice=notice)) for notice in notices),
    ]


def data(snapshot: Snapshot) -> Iterator[Block]:
    """The features and the target, with an experiment's cells in place of the table's."""
    table, altered = snapshot.state.table, snapshot.timeline.altered_cells()
    roles = choose_roles(table, snapshot.state.settings.target, snapshot.state.settings.features)
    columns = (*roles.features[: MOST_COLUMNS - 1], roles.target)
    rows = range(len(table) if len(table) <= MOST_ROWS else _FEW_ROWS)

    def cell(row: int, column: Column) -> str:
        text = altered.get((row, column.name))
        return _short(column.text(row)) if text is None else f"{_short(text)} *"

    yield Paragraph(tr("Data"), "heading")
    header = ("#", *(_short(column.name) for column in columns))
    cells = tuple((count(row + 1), *(cell(row, column) for column in columns)) for row in rows)
    yield Grid(header, cells, text_columns=len(header))
    if len(rows) < len(table):
        words = tr(
            "The first {some} of {all} rows are shown.", some=len(rows), all=count(len(table))
        )
        yield Paragraph(words, "muted")
    if (hidden := len(roles.features) + 1 - len(columns)) > 0:
        words = trn(
            "{count} more feature is not shown.", "{count} more features are not shown.", hidden
        )
        yield Paragraph(words, "muted")
    if altered:
        words = trn(
            "* An experiment has changed {count} cell.",
            "* An experiment has changed {count} cells.",
            len(altered),
        )
        yield Paragraph(words, "muted")


def _value(control: Control) -> str:
    match control:
        case Choice():
            return next((words for value, words in control.options if value == control.value), "")
        case Picks():
            return listing(control.value, 20)
        case Number() if control.lowest_means and control.value == control.low:
            return control.lowest_means
        case Number():
            return number(control.value, 6) + control.suffix
        case Slider():
            return control.shown or count(control.value)
        case Toggle():
            return tr("On") if control.value else tr("Off")
        case Entry():
            return control.value
    return ""


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"
