"""From laid-out cells to a Table."""

from collections.abc import Iterator, Sequence
from functools import partial

from algorithms.data.cells import SPACES
from algorithms.data.rules.columns import read_column
from algorithms.data.rules.layout import Layout
from algorithms.data.table import Column, Origin, Table
from algorithms.parallel import in_parallel
from algorithms.problems import Notice
from algorithms.progress import checkpoint


def tabulate(layout: Layout, unchanged: Sequence[Column] = ()) -> Table:
    """A column of `unchanged` is not read again if its name and its cells are still the same."""
    origin, names = layout.origin, column_names(layout.titles)
    ready = {(column.name, column.title, id(column.cells)): column for column in unchanged}

    def read(place: int) -> Column:
        checkpoint((place + 1) / len(names))
        name, title, cells = names[place], layout.titles[place], layout.columns[place]
        known = ready.get((name, title, id(cells)))
        return known or read_column(
            name, title, cells, layout.lines, origin.options, origin.decimal
        )

    tasks = [partial(read, place) for place in range(len(names))]
    columns = in_parallel(tasks, len(names) * len(layout.ids))
    return assemble(layout, columns, tuple(_renamings(layout.titles, names)))


def assemble(layout: Layout, columns: Sequence[Column], more: Sequence[Notice] = ()) -> Table:
    origin = layout.origin
    of_columns = [notice for column in columns for notice in column.notices]
    notices = (*origin.notices, *_about_asides(origin), *more, *of_columns)
    return Table(layout.name, tuple(columns), layout.ids, layout.lines, notices, origin)


def column_names(titles: Sequence[str]) -> list[str]:
    """A blank title becomes A3, by its place, and a repeated one gets (2)."""
    tidy = [" ".join(title.strip(SPACES).split()) for title in titles]
    taken = set(tidy)
    names: dict[str, int] = {}
    last_copy: dict[str, int] = {}
    for place, title in enumerate(tidy, 1):
        name = stem = title or f"A{place}"
        while name in names or (name != title and name in taken):
            last_copy[stem] = last_copy.get(stem, 1) + 1
            name = f"{stem} ({last_copy[stem]})"
        names[name] = place
    return list(names)


def _renamings(titles: Sequence[str], names: Sequence[str]) -> Iterator[Notice]:
    pairs = zip(titles, names, strict=True)
    if given := [name for title, name in pairs if name.split() != title.strip(SPACES).split()]:
        yield Notice("data.named", names=tuple(given))


def _about_asides(origin: Origin) -> Iterator[Notice]:
    for kind in dict.fromkeys(aside.kind for aside in origin.asides):
        rows = [aside for aside in origin.asides if aside.kind == kind]
        text = ", ".join(filter(None, (cell.strip() for cell in rows[0].cells)))
        yield Notice("data.set_aside", why=kind, lines=tuple(row.line for row in rows), text=text)
