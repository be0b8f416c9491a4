"""The words of the Instances view: D, X, a hypothesis as a subset, H, and generality."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from algorithms.concept.hypotheses import EMPTY
from algorithms.concept.venn import Relation, Subset, Venn
from gui.explain.concept.notation import amount, written
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Working
from gui.explain.formula import formula
from gui.explain.numbers import count, listing
from gui.i18n import tr

NAMES = ("h₁", "h₂")
_MOST_FACTORS = 12


class Stage(IntEnum):
    """The view's steps, each adding one thing to the picture."""

    EXAMPLES = 0
    INSTANCES = 1
    SUBSET = 2
    HYPOTHESES = 3
    COMPARE = 4


def explain_instances(venn: Venn, stage: Stage) -> Explanation:
    explain = (_examples, _instances, _subset, _hypotheses, _compare)[stage]
    return explain(venn)


def relation_words(relation: Relation) -> str:
    return {
        "same": tr("h₁ and h₂ are the same hypothesis."),
        "first above": tr("h₁ is more general than h₂: it covers all that h₂ covers."),
        "second above": tr("h₂ is more general than h₁: it covers all that h₁ covers."),
        "overlap": tr("Neither is more general: they overlap, but each makes a test of its own."),
        "apart": tr("Neither is more general: they have no instance in common."),
    }[relation]


def _examples(venn: Venn) -> Explanation:
    target = venn.examples.target
    rows = (
        (
            "T",
            tr("Task: tell whether {target} is {label}", target=target.name, label=target.positive),
        ),
        ("E", tr("Experience: the labelled examples D")),
        ("P", tr("Performance: the share of instances labelled correctly")),
    )
    blocks = (
        Paragraph(tr("A program learns when experience E raises its performance P at a task T.")),
        Grid((), rows, text_columns=2),
        Paragraph(
            tr("The labels come from an unknown target function c. We seek an h that equals it.")
        ),
    )
    words = tr(
        "The training set D holds the labelled instances: {yes} positive, {no} negative.",
        yes=count(venn.positives),
        no=count(venn.negatives),
    )
    return Explanation(words, blocks, terms=("instance", "hypothesis"))


def _instances(venn: Venn) -> Explanation:
    size = amount(venn.space.instances)
    blocks = (
        Paragraph(tr("An instance takes one value for each attribute, so the counts multiply.")),
        Working(
            formula("|X| = n_1 × n_2 × … × n_d"),
            formula("= {product}", product=_product(venn.space.counts)),
            formula("|X| = {size}", size=size),
        ),
    )
    words = tr("X is the set of all possible instances, seen or not: {size} here.", size=size)
    return Explanation(words, blocks, terms=("instance",))


def _subset(venn: Venn) -> Explanation:
    subset = venn.subsets[0]
    intro = tr(
        "A hypothesis says yes to the instances that pass all its tests. Each ? leaves a choice."
    )
    words = tr(
        "A hypothesis marks a subset of X: h₁ covers {covered} of the {size} instances.",
        covered=amount(subset.instances),
        size=amount(venn.space.instances),
    )
    blocks = (Paragraph(intro), *_coverage(venn, subset, 1))
    return Explanation(words, blocks, terms=("hypothesis", "instance"))


def _hypotheses(venn: Venn) -> Explanation:
    space, size = venn.space, amount(venn.space.distinct_hypotheses)
    blocks = (
        Paragraph(tr("Each attribute takes a value, ? or ∅, so this many can be written:")),
        Working(
            numbers=formula(
                "{product} = {size}",
                product=_product(n + 2 for n in space.counts),
                size=amount(space.written_hypotheses),
            )
        ),
        Paragraph(tr("Those with a ∅ all cover nothing, so together they count as one.")),
        Working(
            formula("|H| = 1 + (n_1 + 1) × … × (n_d + 1)"),
            formula("= 1 + {product}", product=_product(n + 1 for n in space.counts)),
            formula("|H| = {size}", size=size),
        ),
    )
    words = tr("H is the set of all hypotheses to choose from: {size} distinct ones.", size=size)
    return Explanation(words, blocks, terms=("hypothesis",))


def _compare(venn: Venn) -> Explanation:
    blocks = [
        Paragraph(
            tr("g ≥ h, “g is at least as general as h”, when h makes every test that g makes.")
        ),
        *_coverage(venn, venn.subsets[0], 1),
        *_coverage(venn, venn.subsets[1], 2),
        Paragraph(tr("Instances that both cover: {size}", size=amount(venn.shared))),
    ]
    if venn.relation.endswith("above") and len({s.instances for s in venn.subsets}) == 1:
        words = tr("They cover the same known instances, but ? also admits values not yet seen.")
        blocks.append(Paragraph(words, "muted"))
    return Explanation(relation_words(venn.relation), tuple(blocks), terms=("more_general",))


def _coverage(venn: Venn, subset: Subset, index: int) -> Iterator[Block]:
    space, tested = venn.space, set(venn.space.tested(subset.hypothesis))
    fixed = int(subset.hypothesis != EMPTY)
    factors = _product(fixed if a in tested else n for a, n in enumerate(space.counts))
    yield Working(
        numbers=formula("h_{i} = {h}", i=index, h=written(space, subset.hypothesis)),
        result=formula("{product} = {size}", product=factors, size=amount(subset.instances)),
    )
    rows = (venn.examples.rows[subset.positions[:9]] + 1).tolist()
    yield Paragraph(
        tr(
            "Examples covered: {yes} positive, {no} negative. Rows: {rows}.",
            yes=count(subset.positives),
            no=count(subset.negatives),
            rows=listing([*rows[:8], *["…"] * (len(rows) - 8)], 9),
        )
        if rows
        else tr("It covers no training example.")
    )


def _product(factors: Iterable[int]) -> str:
    shown = [count(factor) for factor in factors]
    return " × ".join(shown if len(shown) <= _MOST_FACTORS else [*shown[:6], "…", shown[-1]])
