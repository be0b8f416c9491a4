"""The arithmetic behind one node's choice: the grower's own scorer, run again on that node."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.choose import AVERAGE_MARGIN, choose, gain_ratios, make_splits, merits
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.forced import score_forced
from algorithms.trees.options import Options, Policy
from algorithms.trees.partition import partition
from algorithms.trees.routing import rows_at
from algorithms.trees.runs import NO_INDICES, tally
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.numbers import all_cuts
from algorithms.trees.scoring.score import score
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.scoring.subsets import search_for
from algorithms.trees.splits import Branch, midpoints
from algorithms.trees.summaries import Summaries, summarise
from algorithms.trees.tree import Tree

Invalid = Literal["all_missing", "one_value", "small_branches", "penalty"]
Search = Literal["threshold", "each_value", "ordered", "exhaustive", "heuristic"]
Reached = tuple[Ints, Floats]  # a node's rows and their weights, from a caller that has them


@dataclass(frozen=True, eq=False)
class Candidate:
    """An attribute's best split at a node."""

    attribute: int
    invalid: Invalid | None
    search: Search
    branches: tuple[Branch, ...]  # none if there is no split to show
    parts: Summaries  # one a branch; for C4.5, of the known rows only
    before: float  # the impurity of the parts together
    after: float  # and their weighted mean
    gain: float  # known_share · (before − after) − penalty
    score: float  # what is ranked: the gain, or C4.5's ratio
    least_side: float
    tied_thresholds: int
    # C4.5
    known_share: float = 1
    unknown_weight: float = 0
    cuts: int = 0
    penalty: float = 0
    split_information: float = np.nan
    ratio: float = np.nan
    averaged: bool = True
    below_average: bool = False

    @property
    def threshold(self) -> float | None:
        return self.branches[0].threshold if self.branches else None

    @property
    def printed(self) -> str:
        return self.branches[0].printed if self.branches else ""


@dataclass(frozen=True, eq=False)
class Working:
    node: int
    rows: Ints
    weights: Floats
    summary: Summaries
    candidates: tuple[Candidate, ...] = ()  # one a feature, unless the node has no rows
    best: int | None = None  # the algorithm's choice, whatever the user forced
    tied: tuple[int, ...] = ()  # the attributes that share the best score, if several do
    average_gain: float | None = None

    @property
    def impurity(self) -> float:
        return float(self.summary.impurity[0])


@dataclass(frozen=True, eq=False)
class GainCurve:
    thresholds: Floats  # the midpoints
    gains: Floats  # before C4.5's penalty
    allowed: Mask


def work_out(tree: Tree, node: int, reached: Reached | None = None) -> Working:
    data, policy = tree.data, tree.options.policy
    rows, weights = reached or rows_at(tree, node)
    batch = _one_node(data, policy, rows, weights)
    if not len(rows):
        return Working(node, rows, weights, batch.about)
    scores = score(batch)
    sources = [scores] * len(data.features)
    if tree.forced[node]:
        choice = {choice.path: choice for choice in tree.options.forced}.get(tree.path(node))
        if choice and (found := score_forced(data, policy, batch.entries, choice)):
            sources[found[1]] = found[0]
    candidates = tuple(_candidate(own, index, scores) for index, own in enumerate(sources))
    best, merit = int(choose(scores)[0]), merits(scores)[:, 0]
    tied = np.flatnonzero((merit >= merit.max() - policy.tolerance) & (best >= 0)).tolist()
    average = gain_ratios(scores).average[0] if policy.gain_ratio else np.nan
    return Working(
        node,
        rows,
        weights,
        batch.about,
        candidates,
        best=best if best >= 0 else None,
        tied=tuple(tied) if len(tied) > 1 else (),
        average_gain=None if np.isnan(average) else float(average),
    )


def gain_curve(tree: Tree, node: int, attribute: int, reached: Reached | None = None) -> GainCurve:
    """The gain at every threshold of a number."""
    rows, weights = reached or rows_at(tree, node)
    return _curve(_one_node(tree.data, tree.options.policy, rows, weights), attribute)


def root_gains(data: Dataset) -> Floats:
    """Each attribute's information gain on all the rows, as ID3 defines it."""
    policy = Options("id3").settled(regression=False).policy
    return score(_one_node(data, policy, data.rows)).gain[:, 0].clip(min=0)


def _one_node(data: Dataset, policy: Policy, rows: Ints, weights: Floats | None = None) -> Batch:
    entries = Entries.at_root(rows, weights)
    return Batch(data, policy, entries, summarise(data, entries, policy.criterion))


def _curve(batch: Batch, attribute: int) -> GainCurve:
    if not (len(batch) and batch.data.numeric[attribute]):
        return GainCurve(np.empty(0), np.empty(0), np.empty(0, np.bool_))
    cuts = all_cuts(batch, np.array([attribute]))
    values = batch.data.ranks.values(attribute)[cuts.ranks[0]]
    at = np.flatnonzero(cuts.between[0, :-1] & ~np.isnan(values[1:]))
    gains = np.maximum(cuts.merit[0, at] - cuts.uncut[0, 0], 0) * batch.unit[0]
    return GainCurve(midpoints(values[at], values[at + 1]), gains, cuts.allowed[0, at])


def _candidate(scores: Scores, attribute: int, rivals: Scores) -> Candidate:
    batch, own = scores.batch, (attribute, 0)
    data, policy, numeric = batch.data, batch.policy, batch.data.numeric[attribute]
    known = batch.entries.where(batch.ranks[attribute] < data.ranks.missing[attribute])
    counted = known if policy.missing == "every_branch" else batch.entries
    before = float(summarise(data, counted, policy.criterion).impurity[0])
    branches, parts = _branches(scores, attribute, counted)
    after = float(parts.impurity @ parts.weight / parts.weight.sum()) if branches else before
    gain = float(scores.gain[own] * batch.unit[0]) if branches else 0.0
    gain = gain if abs(scores.gain[own]) > policy.tolerance / 1000 else 0.0

    values = len(tally(data.ranks.of_rows[known.rows, attribute], data.ranks.missing[attribute])[0])
    search: Search = "threshold" if numeric else "each_value"
    if policy.binary and not numeric:
        search = search_for(batch, values)
    invalid: Invalid | None = None
    if not scores.valid[own]:
        invalid = "penalty" if numeric and branches else "small_branches"
        if values + (len(counted) > len(known)) < 2 or not values:
            invalid = "one_value" if values else "all_missing"

    curve = _curve(batch, attribute)
    gains = curve.gains[curve.allowed]
    ties = np.count_nonzero(gains >= gains.max(initial=0) - policy.tolerance * batch.unit[0])
    least = batch.least_side(scores.unknown[attribute])[0] if numeric else policy.min_leaf
    plain = Candidate(
        attribute,
        invalid,
        search,
        branches,
        parts,
        before,
        after,
        gain,
        score=gain,
        least_side=float(least),
        tied_thresholds=int(ties) if policy.only_at is None else 1,
    )
    return _with_ratio(plain, scores, rivals) if policy.gain_ratio else plain


def _branches(
    scores: Scores, attribute: int, entries: Entries
) -> tuple[tuple[Branch, ...], Summaries]:
    data, criterion = scores.batch.data, scores.batch.policy.criterion
    if scores.gain[attribute, 0] == -np.inf:
        return (), scores.batch.about.take(NO_INDICES)
    test = make_splits(scores, np.array([attribute]), np.array([0]))
    parts, _ = partition(entries, data.cells, test, np.array([0]), test.branches)
    branches = tuple(test.branch(0, index) for index in range(parts.nodes))
    return branches, summarise(data, parts, criterion)


def _with_ratio(plain: Candidate, scores: Scores, rivals: Scores) -> Candidate:
    own, ranking = (plain.attribute, 0), gain_ratios(rivals)
    ratio = float((ranking if scores is rivals else gain_ratios(scores)).ratio[own])
    return replace(
        plain,
        score=ratio,
        ratio=ratio,
        known_share=max(0.0, float(1 - scores.unknown[own] / scores.batch.weight[0])),
        unknown_weight=float(scores.unknown[own]),
        cuts=int(scores.cuts[own]),
        penalty=float(scores.penalty[own]),
        split_information=float(scores.split_information[own]) if plain.branches else np.nan,
        averaged=bool(ranking.averaged[own]),
        below_average=not plain.invalid and bool(plain.gain < ranking.average[0] - AVERAGE_MARGIN),
    )
