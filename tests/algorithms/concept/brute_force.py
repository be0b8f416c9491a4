"""The version space by its definition: list every hypothesis, and keep those that fit."""

from itertools import product

from hypothesis import strategies as st

from algorithms.concept.examples import examples_of
from algorithms.concept.hypotheses import EMPTY
from algorithms.data.roles import choose_roles
from algorithms.data.table import make_table


def accepts(h, x):
    return h is not None and all(a in ("?", b) for a, b in zip(h, x, strict=True))


def above(g, h):
    return h is None or accepts(g, h)


def version_space(domains, rows):
    every = [None, *product(*[[*values, "?"] for values in domains])]
    return [h for h in every if all(accepts(h, x) == (label == "yes") for x, label in rows)]


def boundaries(members):
    specific = {h for h in members if not any(o != h and above(h, o) for o in members)}
    general = {h for h in members if not any(o != h and above(o, h) for o in members)}
    return specific, general


@st.composite
def problems(draw, most_attributes=4):
    """Domains and rows. Most rows follow a hidden concept, so that the space lasts a while."""
    sizes = draw(st.lists(st.integers(1, 3), min_size=1, max_size=most_attributes))
    domains = [[str(value) for value in range(size)] for size in sizes]
    concept = draw(st.tuples(*[st.sampled_from([*values, "?"]) for values in domains]))
    instances = st.tuples(*map(st.sampled_from, domains))
    drawn = draw(st.lists(st.tuples(instances, st.integers(0, 11)), min_size=1, max_size=9))
    labels = ["no", "maybe", "yes"]
    return domains, [
        (x, "yes" if accepts(concept, x) != (luck == 11) else labels[luck % 2]) for x, luck in drawn
    ]


def table_of(rows):
    columns = {
        f"a{i}": list(cells) for i, cells in enumerate(zip(*[x for x, _ in rows], strict=True))
    }
    return make_table("rows", {**columns, "y": [label for _, label in rows]})


def examples_from(rows, domains=()):
    added = [(f"a{i}", value) for i, values in enumerate(domains) for value in values]
    return examples_of(choose_roles(table_of(rows), None, None), "yes", added)


def plain(space, hypotheses):
    return {None if h == EMPTY else tuple(space.cells(h)) for h in hypotheses}


def doubling_rows(pairs):
    """One positive, then negatives that each double G."""
    negatives = ["pp" * pair + "qq" + "pp" * (pairs - pair - 1) for pair in range(pairs)]
    return [("pp" * pairs, "yes"), *((x, "no") for x in negatives)]
