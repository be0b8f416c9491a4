"""The comparison behind each cut, for each way of pruning."""

from algorithms.trees.learn import Model
from algorithms.trees.pruning.pessimistic import CONFIDENCE, MARGIN
from algorithms.trees.pruning.record import Decision
from gui.explain.explanation import (
    Block,
    Candidate,
    Explanation,
    Paragraph,
    Pseudocode,
    Ranking,
    Working,
)
from gui.explain.formula import formula, fraction
from gui.explain.numbers import count, number, percent
from gui.explain.trees.names import node_name
from gui.i18n import later, tr

_UPWARDS, _KEEP = later("for each inner node, from the bottom:"), later("otherwise keep it")
_CUT = later("no worse as a leaf? cut it")
_CODES = {
    "collapse": {"": later("for each inner node:"), "cut": _CUT, "keep": _KEEP},
    "reduced-error": {"": _UPWARDS, "cut": _CUT, "keep": _KEEP},
    "pessimistic": {
        "": _UPWARDS,
        "cut": _CUT,
        "raise": later("heaviest branch no worse? raise it"),
        "keep": _KEEP,
    },
    "cost-complexity": {
        "": later("find the link with the lowest α:"),
        "cut": later("within the chosen α? cut it, repeat"),
        "keep": later("otherwise stop"),
    },
}
_CAPTIONS = {
    "cut": later("As a leaf, {node} costs {leaf} against its subtree's {subtree}, so it is cut."),
    "keep": later("As a leaf, {node} would cost {leaf} against {subtree}, so its subtree stays."),
    "raise": later(
        "The heaviest branch of {node} would cost {branch} against the subtree's {subtree}, so it "
        "is raised and takes all the rows."
    ),
}


def decision_explained(model: Model, decision: Decision) -> Explanation:
    lines = _CODES[decision.method]
    code = Pseudocode(
        tuple("  " * bool(action) + tr(line) for action, line in lines.items()),
        list(lines).index(decision.action),
    )
    blocks = (comparison(model, decision), *_reasons(model, decision))
    terms = ("pruning", "cross_validation") if decision.alpha is not None else ("pruning",)
    return Explanation(_caption(model, decision), blocks, code, terms)


def comparison(model: Model, decision: Decision) -> Ranking:
    search = model.pruning.alphas
    per_leaf = search.alpha if search and decision.alpha is not None else 0
    choices = [
        ("keep", tr("Subtree"), decision.as_subtree + per_leaf * decision.leaves),
        ("cut", tr("Leaf"), decision.as_leaf + per_leaf),
        ("raise", tr("Heaviest branch"), decision.as_branch),
    ]
    titles = {
        "collapse": tr("Errors on the training rows"),
        "pessimistic": tr("Estimated errors"),
        "reduced-error": tr("Squared error on the pruning rows")
        if model.grown.data.regression
        else tr("Errors on the pruning rows"),
        "cost-complexity": tr("Cost at the chosen α: R + α × leaves"),
    }
    bars = tuple(
        Candidate(name, cost, number(cost), action == decision.action)
        for action, name, cost in choices
        if cost is not None
    )
    return Ranking(titles[decision.method], bars)


def _caption(model: Model, decision: Decision) -> str:
    node = node_name(model.grown, decision.node)
    if decision.alpha is None:
        costs = (decision.as_leaf, decision.as_subtree, decision.as_branch or 0)
        leaf, subtree, branch = map(number, costs)
        return tr(_CAPTIONS[decision.action], node=node, leaf=leaf, subtree=subtree, branch=branch)
    alpha = number(decision.alpha)
    if decision.action == "cut":
        return tr(
            "The weakest link is {node}, with α = {alpha}. That is within the chosen α: cut it.",
            node=node,
            alpha=alpha,
        )
    return tr(
        "The weakest link is now {node}, with α = {alpha}. That is above the chosen α, so pruning "
        "stops.",
        node=node,
        alpha=alpha,
    )


def _reasons(model: Model, decision: Decision) -> list[Block]:
    match decision.method:
        case "collapse":
            return [Paragraph(tr("C4.5 always removes splits that mend no training error."))]
        case "reduced-error":
            words = tr(
                "{total} rows were set aside before growing, to prune with. {count} of them reach "
                "this node.",
                total=count(len(model.pruning_rows)),
                count=count(decision.weight),
            )
            return [Paragraph(words)]
        case "pessimistic":
            return _estimate(decision)
    return _weakest_link(model, decision)


def _estimate(decision: Decision) -> list[Block]:
    rows, errors = count(decision.weight), count(decision.errors)
    rate = number(decision.as_leaf / decision.weight) if decision.weight else "0"
    words = tr(
        "U is the upper limit of the error rate of a leaf with e errors in N rows, at CF = "
        "{confidence}. A subtree adds up its leaves. The simpler choice may cost {margin} more.",
        confidence=percent(CONFIDENCE, 0),
        margin=number(MARGIN),
    )
    working = Working(
        formula("{leaf} = N × U(e, N)", leaf=tr("Leaf")),
        formula("= {n} × U({e}, {n}) = {n} × {rate}", n=rows, e=errors, rate=rate),
        formula("{leaf} = {value}", leaf=tr("Leaf"), value=number(decision.as_leaf)),
    )
    return [working, Paragraph(words, "muted")]


def _weakest_link(model: Model, decision: Decision) -> list[Block]:
    saved = formula("R({leaf}) − R({subtree})", leaf=tr("Leaf"), subtree=tr("Subtree"))
    numbers = f"{number(decision.as_leaf)} − {number(decision.as_subtree)}"
    blocks: list[Block] = [
        Working(
            formula("α = {ratio}", ratio=fraction(saved, formula("{n} − 1", n=tr("Leaves")))),
            formula("= {ratio}", ratio=fraction(numbers, f"{count(decision.leaves)} − 1")),
            formula("α = {value}", value=number(decision.alpha or 0)),
        )
    ]
    meaning = tr("R adds up the leaves' impurities, each weighted by its share of all the rows.")
    blocks.append(Paragraph(meaning, "muted"))
    if search := model.pruning.alphas:
        words = tr(
            "Cross-validation in {folds} folds of the training rows chose α = {alpha}.",
            folds=search.folds,
            alpha=number(search.alpha),
        )
        blocks.append(Paragraph(words))
    return blocks
