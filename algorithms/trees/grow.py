"""Top-down induction, a level at a time: score the open nodes, choose their tests, partition."""

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.progress import checkpoint
from algorithms.trees.choose import check_size, choose, make_splits
from algorithms.trees.criteria import w_log_w
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.forced import Pending, score_forced
from algorithms.trees.options import SLACK, Forced, Options, Policy
from algorithms.trees.partition import partition
from algorithms.trees.scoring.batch import batches
from algorithms.trees.scoring.score import score
from algorithms.trees.splits import Splits
from algorithms.trees.summaries import Summaries, summarise
from algorithms.trees.tree import Stop, Tree


def grow(data: Dataset, options: Options) -> Tree:
    options = options.settled(data.regression)
    policy, pending = options.policy, Pending(options.forced)
    levels: list[_Level] = []
    entries, size = Entries.at_root(data.rows), 0
    while entries.nodes:
        level = _Level(data, policy, entries, size, len(levels) == options.max_depth)
        checkpoint(level.share_done)
        for node, choice in pending.due().items():
            level.force(entries, node, choice)
        level.split_open_nodes(entries)
        levels.append(level)

        size += entries.nodes
        splits = Splits.placed(entries.nodes, level.tests)
        check_size(size + int(splits.branches.sum()))
        entries, _ = partition(
            entries, data.cells, splits, np.arange(entries.nodes), splits.branches
        )
        pending.descend(splits.branches)

    tests = [(level.first + nodes, test) for level in levels for nodes, test in level.tests]
    return Tree(
        data,
        options,
        Splits.placed(size, tests),
        origin=np.arange(size),
        stop=np.concatenate([level.stop for level in levels]),
        forced=np.concatenate([level.forced for level in levels]),
        about=Summaries.joined([level.about for level in levels]),
    )


class _Level:
    """The nodes at one depth. Each ends up with a test, or with a reason to be a leaf."""

    def __init__(
        self, data: Dataset, policy: Policy, entries: Entries, first: int, deepest: bool
    ) -> None:
        self.data, self.policy, self.first = data, policy, first
        self.about = about = summarise(data, entries, policy.criterion)
        self.tests: list[tuple[Ints, Splits]] = []
        self.forced: Mask = np.zeros(entries.nodes, np.bool_)
        self.stop = np.full(entries.nodes, Stop.MAX_DEPTH if deepest else Stop.NONE, np.int8)
        self.stop[about.weight < 2 * policy.min_leaf - SLACK] = Stop.TOO_FEW
        self.stop[about.errors <= (0 if data.regression else SLACK)] = Stop.PURE
        self.stop[about.weight == 0] = Stop.EMPTY

    @property
    def share_done(self) -> float:
        """A node of w rows has about w log w of the work left."""
        left = w_log_w(self.about.weight[self.stop == Stop.NONE] + 1).sum()
        return float(1 - left / w_log_w(np.array([len(self.data.rows) + 1.0]))[0])

    def force(self, entries: Entries, node: int, choice: Forced) -> None:
        if choice.attribute is None:
            self.stop[node], self.forced[node] = Stop.FORCED, True
            return
        own = entries.of_nodes(np.arange(entries.nodes) == node)
        if found := score_forced(self.data, self.policy, own, choice):
            scores, attribute = found
            test = make_splits(scores, np.array([attribute]), np.array([0]))
            self.tests.append((np.array([node]), test))
            self.stop[node], self.forced[node] = Stop.NONE, True

    def split_open_nodes(self, entries: Entries) -> None:
        is_open = (self.stop == Stop.NONE) & ~self.forced
        nodes = is_open.nonzero()[0]
        if not len(nodes):
            return
        about = self.about.take(nodes)
        for own, batch in batches(self.data, self.policy, entries.of_nodes(is_open), about):
            scores = score(batch)
            best = choose(scores)
            split, unsplit = (best >= 0).nonzero()[0], (best < 0).nonzero()[0]
            self.tests.append((nodes[own[split]], make_splits(scores, best[split], split)))
            had_a_test = (scores.valid | (scores.cuts > 0))[:, unsplit].any(axis=0)
            self.stop[nodes[own[unsplit]]] = np.where(had_a_test, Stop.NO_GAIN, Stop.NO_SPLIT)
