"""What is said of an instance on its way down a tree."""

from collections.abc import Mapping, Sequence

from algorithms.trees.predict import Trace
from algorithms.trees.rules import rule, rules
from algorithms.trees.tree import Tree
from gui.explain.explanation import (
    Block,
    Candidate,
    Explanation,
    Grid,
    Paragraph,
    Pseudocode,
    Ranking,
)
from gui.explain.numbers import percent
from gui.explain.trees.names import (
    MISSING_SIGN,
    class_order,
    edge_text,
    leaf_text,
    outcome_text,
    rule_text,
    short,
)
from gui.i18n import later, tr

_MOST_LINES = 12
_CODE = (
    later("start at the root"),
    later("at a test, follow the value's branch"),
    later("at a leaf, read its answer"),
)
_VISITS = {
    "branch": later("{attribute} is {value}, so the instance follows the branch “{branch}”."),
    "missing_branch": later(
        "{attribute} is missing, so the instance follows the branch “{branch}”."
    ),
    "larger_side": later(
        "{attribute} is missing, as it never was here in training, so the instance takes the "
        "larger side, “{branch}”."
    ),
    "spread": later(
        "{attribute} is missing, so the instance goes down every branch, weighted by the branch's "
        "share of the training rows."
    ),
    "no_branch": later(
        "There is no branch for {attribute} = {value}, so this node's own rows answer: {outcome}."
    ),
    "leaf": later("The instance reaches a leaf: {outcome}."),
    "empty_leaf": later(
        "No training row reached this leaf, so its parent's rows answer: {outcome}."
    ),
}


def all_rules(tree: Tree) -> str:
    return "".join(f"{rule_text(tree, each)}\n" for each in rules(tree))


class Journey:
    def __init__(self, tree: Tree, trace: Trace, cells: Mapping[str, str]) -> None:
        self.tree, self.trace, self._cells = tree, trace, cells
        self._ends = [visit for visit in trace.visits if not visit.to]

    def start(self, asked: Sequence[str]) -> Explanation:
        caption = tr(
            "An instance enters at the root. Type its values, or click a row of the table."
        )
        rows = tuple((short(name), self._value(name)) for name in asked)
        grid = Grid((tr("Attribute"), tr("Value")), rows, text_columns=2)
        return Explanation(caption, (grid,) if rows else (), _code(0), ("instance",))

    def visit(self, index: int) -> Explanation:
        tree, visit = self.tree, self.trace.visits[index]
        name = self._tested(visit.node)
        caption = tr(
            _VISITS[visit.outcome],
            attribute=short(name),
            value=self._value(name),
            branch=self._edge(visit.to[0]) if visit.to else "",
            outcome=leaf_text(tree, visit.node),
        )
        blocks = self._way(index + 1)
        if visit.weight < 1:
            words = tr("{share} of the instance is here.", share=percent(visit.weight))
            blocks.append(Paragraph(words))
        return Explanation(caption, tuple(blocks), _code(1 if tree.branches[visit.node] else 2))

    def answer(self) -> Explanation:
        data, trace = self.tree.data, self.trace
        blocks: list[Block] = [*self._way(len(trace.visits)), Paragraph(self.reason())]
        if not data.regression:
            labels = sorted(class_order(data), key=lambda label: -trace.shares[label])
            shares = [(label, float(trace.shares[label])) for label in labels[:_MOST_LINES]]
            bars = tuple(
                Candidate(
                    short(outcome_text(data, label)), p, percent(p), label == trace.prediction
                )
                for label, p in shares
            )
            blocks.append(Ranking(tr("Share of each class"), bars))
        if trace.tie:
            blocks.append(Paragraph(tr("The classes tie, and the first in the table wins.")))
        caption = tr("The tree predicts {answer}.", answer=self.verdict())
        return Explanation(caption, tuple(blocks), _code(2))

    def verdict(self) -> str:
        data = self.tree.data
        return f"{short(data.target.name)} = {short(outcome_text(data, self.trace.prediction))}"

    def reason(self) -> str:
        if len(self._ends) > 1:
            return tr(
                "The instance ends in {count} places, whose class shares are added up by weight.",
                count=len(self._ends),
            )
        end = self._ends[0]
        if end.outcome == "no_branch":
            return self.visit(len(self.trace.visits) - 1).caption
        return short(rule_text(self.tree, rule(self.tree, end.node)), 600)

    def values(self) -> str:
        return ", ".join(f"{short(name)} = {self._value(name)}" for name in list(self._cells)[:30])

    def _way(self, steps: int) -> list[Block]:
        tests = [visit for visit in self.trace.visits[:steps] if visit.to][-_MOST_LINES:]
        rows = tuple(
            (
                short(name := self._tested(visit.node), 18),
                self._value(name),
                self._edge(visit.to[0]) if len(visit.to) == 1 else tr("all"),
            )
            for visit in tests
        )
        header = (tr("Attribute"), tr("Value"), tr("Branch"))
        return [Grid(header, rows, text_columns=3)] if rows else []

    def _tested(self, node: int) -> str:
        tree = self.tree
        return tree.data.features[tree.attribute[node]].name if tree.branches[node] else ""

    def _value(self, name: str) -> str:
        return short(self._cells.get(name, "").strip()) or MISSING_SIGN

    def _edge(self, node: int) -> str:
        return short(edge_text(self.tree.data, self.tree.branch(node)))


def _code(lit: int) -> Pseudocode:
    return Pseudocode(tuple(map(tr, _CODE)), lit)
