"""The arithmetic of one attribute at one node, and the ranking of them all."""

from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate as Test
from algorithms.trees.working import Working as Scores
from gui.explain.explanation import Block, Candidate, Grid, Paragraph, Ranking, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import count, fixed
from gui.explain.trees.measures import MOST_TERMS, measure_of, series
from gui.explain.trees.names import (
    attribute_name,
    edge_text,
    group_text,
    score_text,
    short,
    threshold_text,
)
from gui.i18n import later, tr

_MOST_BRANCHES, _MOST_RANKED = 12, 16
_SEARCHES = {
    "ordered": later(
        "CART splits in two. It orders the values by their outcome and tries each cut in that "
        "order, which is sure to find the best pair of subsets."
    ),
    "exhaustive": later("CART splits in two, and tries every pair of subsets of the values."),
    "heuristic": later(
        "CART splits in two. There are too many pairs of subsets to try, so it orders the values "
        "and tries each cut in that order, which may miss the best pair."
    ),
}


def score_name(tree: Tree) -> str:
    return tr("Gain ratio") if tree.options.algorithm == "c45" else measure_of(tree).gain_name


def attribute_title(tree: Tree, test: Test) -> str:
    name = attribute_name(tree.data, test.attribute)
    return f"{name} ≤ {threshold_text(test.printed)}" if test.printed else name


def ranked(scores: Scores, among: int | None = None) -> list[Test]:
    """The first attributes by score, those that cannot be used last."""
    return sorted(
        scores.candidates[:among],
        key=lambda test: (test.invalid is not None, 0 if test.invalid else -round(test.score, 10)),
    )


def ranking(tree: Tree, scores: Scores, chosen: int, among: int | None = None) -> Ranking:
    """`among` counts the attributes that have been scored so far."""
    tests = ranked(scores, among)
    shown = [t for i, t in enumerate(tests) if i < _MOST_RANKED or t.attribute == chosen]
    bars = tuple(
        Candidate(
            short(tree.data.features[test.attribute].name, 18) + " *" * test.below_average,
            0 if test.invalid else test.score,
            "—" if test.invalid else score_text(tree.data, test.score),
            test.attribute == chosen,
        )
        for test in shown
    )
    return Ranking(score_name(tree), bars)


def why_invalid(tree: Tree, test: Test) -> str:
    name = attribute_name(tree.data, test.attribute)
    match test.invalid:
        case "all_missing":
            return tr("{attribute} is missing in every row here.", attribute=name)
        case "one_value":
            return tr(
                "All rows here have the same {attribute}, so it cannot divide them.", attribute=name
            )
        case "small_branches":
            return tr(
                "{attribute} cannot make two branches that each hold at least {least} rows.",
                attribute=name,
                least=count(max(test.least_side, tree.options.min_leaf or 1)),
            )
    return tr(
        "{attribute} is dropped: nothing is left of its gain after the charge for trying so many "
        "thresholds.",
        attribute=name,
    )


def score_caption(tree: Tree, test: Test) -> str:
    if test.invalid:
        return why_invalid(tree, test)
    if tree.options.algorithm == "c45":
        return tr(
            "{test} gains {gain}, and its gain ratio is {ratio}.",
            test=attribute_title(tree, test),
            gain=fixed(test.gain),
            ratio=fixed(test.ratio),
        )
    return tr(
        "Asking about {test} takes {symbol} from {before} to {after}: a gain of {gain}.",
        test=attribute_title(tree, test),
        symbol=measure_of(tree).symbol,
        before=score_text(tree.data, test.before),
        after=score_text(tree.data, test.after),
        gain=score_text(tree.data, test.gain),
    )


def score_blocks(tree: Tree, test: Test) -> list[Block]:
    """From the branches' counts to the score."""
    if not test.branches:
        return []
    blocks: list[Block] = [_branch_grid(tree, test), weighted_working(tree, test)]
    if tree.options.algorithm == "c45":
        blocks += _ratio_blocks(tree, test)
    else:
        blocks.append(_gain_working(tree, test))
    if test.search in _SEARCHES:
        blocks.append(Paragraph(tr(_SEARCHES[test.search]), "muted"))
    if test.tied_thresholds > 1:
        words = tr("{count} thresholds tie, and the lowest wins.", count=test.tied_thresholds)
        blocks.append(Paragraph(words, "muted"))
    return blocks


def weighted_working(tree: Tree, test: Test) -> Working:
    data, symbol, parts = tree.data, formula(measure_of(tree).symbol), test.parts
    total = count(float(parts.weight.sum()))
    terms = [
        formula(
            "{share} × {value}",
            share=fraction(count(float(parts.weight[branch])), total),
            value=score_text(data, parts.impurity[branch]),
        )
        for branch in range(min(len(parts), MOST_TERMS + 1))
    ]
    return Working(
        formula("{H}(Y|A) = Σ P(a) {H}(Y|A = a)", H=symbol),
        formula("= {terms} = {sum}", terms=series(" + ", terms), sum=score_text(data, test.after)),
    )


def _branch_grid(tree: Tree, test: Test) -> Grid:
    data = tree.data
    rows = [
        (
            short(edge_text(data, branch), 16),
            group_text(data, test.parts, index),
            score_text(data, test.parts.impurity[index]),
        )
        for index, branch in enumerate(test.branches[:_MOST_BRANCHES])
    ]
    rows += [("…", "", "")] * (len(test.branches) > _MOST_BRANCHES)
    name = short(data.features[test.attribute].name, 16)
    return Grid((name, tr("Rows"), measure_of(tree).symbol), tuple(rows))


def _gain_working(tree: Tree, test: Test) -> Working:
    measure, data = measure_of(tree), tree.data
    symbols = {"H": formula(measure.symbol), "IG": measure.gain_symbol}
    before, after, gain = (score_text(data, each) for each in (test.before, test.after, test.gain))
    name = attribute_name(data, test.attribute)
    return Working(
        formula("{IG}(Y, A) = {H}(Y) − {H}(Y|A)", **symbols),
        formula("= {before} − {after}", before=before, after=after),
        formula("{IG}(Y, {name}) = {gain}", name=name, gain=gain, **symbols),
    )


def _ratio_blocks(tree: Tree, test: Test) -> list[Block]:
    """C4.5 scales the gain by the share of known rows, and charges a number for its thresholds."""
    weights = [*test.parts.weight.tolist(), test.unknown_weight]
    total = count(sum(weights))
    gain = formula("{before} − {after}", before=fixed(test.before), after=fixed(test.after))
    remarks = []
    if test.unknown_weight:
        known = fraction(count(sum(weights[:-1])), total)
        gain = formula("{known} × ({gain})", known=known, gain=gain)
        remarks.append(tr("Only the rows with a known value count, so the gain is scaled down."))
    if test.penalty:
        charge = fraction(formula("log_2 {cuts}", cuts=count(test.cuts)), total)
        gain = formula("{gain} − {charge}", gain=gain, charge=charge)
        remarks.append(tr("A number is charged log₂(thresholds tried) / rows."))
    blocks: list[Block] = [
        Working(numbers=formula("IG = {gain} = {value}", gain=gain, value=fixed(test.gain)))
    ]
    if not test.invalid:
        sizes = series(", ", [formula("{n}", n=count(w)) for w in weights if w][: MOST_TERMS + 1])
        split = fixed(test.split_information)
        blocks += [
            Working(numbers=formula("SplitInfo = H({sizes}) = {split}", sizes=sizes, split=split)),
            Working(
                result=formula(
                    "{name} = {rule} = {numbers} = {ratio}",
                    name=tr("Gain ratio"),
                    rule=fraction("IG", "SplitInfo"),
                    numbers=fraction(fixed(test.gain), split),
                    ratio=fixed(test.ratio),
                )
            ),
        ]
    return [*blocks, *(Paragraph(remark, "muted") for remark in remarks)]
