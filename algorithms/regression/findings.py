"""What a user should know about a fit: baselines, terms set aside, and why."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from algorithms.problems import Notice
from algorithms.regression.fit import Fit

_INVOLVED = 1e-6


def findings(fit: Fit) -> list[Notice]:
    notices = [*_baselines(fit), *_set_aside(fit)]
    if fit.r2 is None and len(fit.data) > 1:
        notices.append(Notice("regression.constant_target", column=fit.data.target))
    if not np.isfinite([*fit.theta, fit.sse]).all():
        notices.append(Notice("regression.overflow"))
    return notices


def baselines(fit: Fit) -> dict[str, str]:
    """For each category that has one, the level without an indicator."""
    complete = {term.attribute for term in fit.terms if term.level == 0}
    return {
        attribute.name: attribute.levels[0]
        for index, attribute in enumerate(fit.data.attributes)
        if attribute.levels and index not in complete
    }


def _baselines(fit: Fit) -> Iterator[Notice]:
    if levels := baselines(fit):
        yield Notice("regression.baselines", levels=levels)


def _set_aside(fit: Fit) -> Iterator[Notice]:
    data, basis, kept = fit.data, fit.model.basis, fit.solution.kept
    by_attribute, beyond_rows = defaultdict(list), []
    for column, mix in fit.solution.mixes.items():
        if len(mix) == len(data) and (len(data) == 1 or not data.is_plane):
            beyond_rows.append(fit.terms[column])
        else:
            by_attribute[fit.terms[column].attribute].append(column)
    for index, columns in by_attribute.items():
        assert index is not None
        attribute, terms = data.attributes[index], [fit.terms[column] for column in columns]
        mixes = [fit.solution.mixes[column] for column in columns]
        involved = {
            fit.terms[k].attribute for m in mixes for k in kept[: len(m)][abs(m) > _INVOLVED]
        }
        others = [
            data.attributes[i].name for i in sorted(involved - {None, index}) if i is not None
        ]
        if others or not attribute.is_number:
            yield Notice("regression.dependent", data=data, terms=terms, others=others)
        elif attribute.values.min() == attribute.values.max():
            yield Notice(
                "regression.constant_feature", column=attribute.name, data=data, terms=terms
            )
        else:
            degree = terms[0].power - 1
            distinct = degree + (basis.is_centred or bool((attribute.values == 0).any()))
            fields = {"column": attribute.name, "distinct": distinct, "degree": degree}
            yield Notice("regression.too_few_points", data=data, terms=terms, **fields)
    if beyond_rows:
        yield Notice("regression.too_few_rows", data=data, terms=beyond_rows)
