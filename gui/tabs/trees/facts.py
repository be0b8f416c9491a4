"""The numbers and names that a lesson can quote from Grow."""

from collections.abc import Sequence
from typing import Any

from algorithms.trees.criteria import impurity_of
from algorithms.trees.evaluate import Score
from algorithms.trees.learn import Model
from gui.explain.trees.measures import criterion_of
from gui.explain.trees.names import counts_text, group_text, outcome_text
from gui.tabs.trees.studies import Study


def growth_facts(
    model: Model, training: Score, node: int, study: Study | None, tried: Sequence[float] | None
) -> dict[str, Any]:
    """Of the finished tree, and of the node that the step is about."""
    tree, data = model.grown, model.grown.data
    facts: dict[str, Any] = {
        "rows": len(data.rows),
        "attributes": len(data.features),
        "leaves": model.tree.leaves,
        "accuracy": training.accuracy,
        "wrong": training.wrong,
        "counts": group_text(data, tree, node),
        "majority": outcome_text(data, tree.prediction[node]),
        "impurity": float(tree.impurity[node]),
    }
    if tried and not data.regression:
        facts["tried"] = counts_text(tried)
        facts["tried_impurity"] = impurity_of(tried, criterion_of(tree))
    if study:
        for column, test in zip(data.features, study.working.candidates, strict=True):
            facts |= {f"gain_{column.name}": test.gain, f"after_{column.name}": test.after}
        if (best := study.working.best) is not None:
            facts["best"] = data.features[best].name
            facts["best_gain"] = study.working.candidates[best].gain
    return facts
