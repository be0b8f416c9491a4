"""The questions that practice asks about a fit, and the slips that it recognises."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.regression.descent import Descent
from algorithms.regression.validation import Sweep
from gui.explain.numbers import number
from gui.explain.regression.descent import pair_text
from gui.explain.regression.matrices import WRITTEN_ROWS, Worked
from gui.explain.regression.terms import entry
from gui.i18n import tr
from gui.teaching.questions import Question, Verdict, choice_question, number_question, parse_number

_MOST_TERMS = 3
_NEAR_TIE = 0.005
_ASKED_MOVES = 2


def fit_question(worked: Worked, step: str) -> Question | None:
    """Only what can be worked out on paper is asked."""
    ask = _QUESTIONS.get(step)
    numbers = (worked.equation.xtx, worked.equation.inverse, worked.equation.yty)
    if ask is None or not worked.fit.rank or not all(np.isfinite(n).all() for n in numbers):
        return None
    return ask(worked)


def degree_question(sweep: Sweep) -> Question | None:
    highest, right = len(sweep.models), sweep.within(_NEAR_TIE)
    if highest < 2 or not right:
        return None
    slip = tr("The highest degree always has the least training error. New data is another matter.")
    return choice_question(
        tr("Which degree will do best on new data?"),
        [str(degree) for degree in range(1, highest + 1)],
        [str(degree) for degree in right],
        {str(highest): slip},
    )


def move_question(descent: Descent, move: int) -> Question | None:
    if not 0 < move < min(len(descent.path), _ASKED_MOVES + 1):
        return None
    before, after = descent.path[move - 1 : move + 1]
    gradient = descent.bowl.gradient(before)
    prompt = tr(
        "At θ = {theta} the gradient is {gradient}. With α = {rate}, where does θ go next?",
        theta=pair_text(before),
        gradient=pair_text(gradient),
        rate=number(descent.rate),
    )
    slips = {
        tr("The gradient points uphill, so it is subtracted."): [*2 * before - after],
        tr("The gradient is multiplied by the learning rate first."): [*before - gradient],
    }
    return number_question(prompt, list(zip(("θ₀", "θ₁"), after.tolist(), strict=True)), slips)


def _is_small(worked: Worked) -> bool:
    return len(worked.fit.data) <= WRITTEN_ROWS and worked.fit.rank <= _MOST_TERMS


def _xtx(worked: Worked) -> Question | None:
    xtx, has_ones = worked.equation.xtx, worked.fit.model.basis.intercept
    if _is_small(worked):
        cells = [(f"{i + 1}, {j + 1}", float(value)) for (i, j), value in np.ndenumerate(xtx)]
        question = number_question(tr("Work out XᵀX."), cells, columns=len(xtx))
    elif has_ones:
        prompt = tr("What is the top left cell of XᵀX? Think of what X’s first column holds.")
        question = number_question(prompt, [("", float(xtx[0, 0]))])
    else:
        return None
    if not has_ones:
        return question

    def judge(typed: Sequence[str]) -> Verdict:
        verdict, corner = question.judge(typed), parse_number(typed[0])
        if verdict.right or not verdict.understood or not corner or corner[0] == xtx[0, 0]:
            return verdict
        without_ones = [0, 1, *np.diag(xtx)[1:2]]
        if not np.isclose(corner[0], without_ones, rtol=0.005).any():
            return verdict
        remark = tr(
            "The column of ones is forgotten. It comes first in X, so the top left cell adds "
            "1 · 1 once for every row."
        )
        return Verdict(False, remark)

    return replace(question, judge=judge)


def _xty(worked: Worked) -> Question | None:
    if not _is_small(worked):
        return None
    xty = worked.equation.xty
    cells = [(str(index + 1), float(value)) for index, value in enumerate(xty)]
    slips = {tr("The right numbers, in the wrong order: follow X’s columns."): xty[::-1].tolist()}
    return number_question(tr("Work out XᵀY."), cells, slips)


def _theta(worked: Worked) -> Question | None:
    equation = worked.equation
    if worked.fit.rank > _MOST_TERMS or equation.literal:
        return None
    theta, slips = equation.theta, {}
    if worked.fit.model.basis.intercept and len(theta) > 1:
        slopes = np.linalg.solve(equation.xtx[1:, 1:], equation.xty[1:]).tolist()
        slips[tr("That is the fit without the column of ones, forced through 0.")] = [0, *slopes]
        slips[tr("It is x₀ that is 1, not θ₀. The intercept is learnt too.")] = [1, *theta[1:]]
        slips[tr("The right numbers, in the wrong order: follow X’s columns.")] = [*theta[::-1]]
    if by_hand := worked.by_hand:
        slips[tr("The division by the determinant is missing.")] = [*theta * by_hand[1]]
    slips[tr("XᵀX has to be inverted before it multiplies XᵀY.")] = [*equation.xtx @ equation.xty]
    answers = list(zip(worked.symbols, theta.tolist(), strict=True))
    # The inverse is on screen to six digits, and its products can nearly cancel.
    leeway = 1e-5 * float((np.abs(equation.inverse) @ np.abs(equation.xty)).min())
    return number_question(tr("Work out θ̂ = (XᵀX)⁻¹XᵀY."), answers, slips, leeway=leeway)


def _prediction(worked: Worked) -> Question | None:
    if worked.fit.rank > _MOST_TERMS + 1 or worked.equation.literal:
        return None
    row = int(np.abs(worked.x.values[:, -1]).argmax())
    pairs = zip(worked.names, worked.x.values[row], worked.equation.terms, strict=True)
    values = ", ".join(
        f"{name} = {entry(x)}" for name, x, term in pairs if term.attribute is not None
    )
    predicted, slips = float(worked.predicted.values[row, 0]), {}
    if worked.fit.model.basis.intercept:
        slips[tr("The intercept θ₀ is missing: x₀ = 1 counts too.")] = [
            predicted - worked.equation.theta[0]
        ]
    slips[tr("That is the true value. The prediction comes from θ̂.")] = [worked.y.values[row, 0]]
    prompt = tr("What does the fit predict for {values}?", values=values)
    return number_question(prompt, [("ŷ", predicted)], slips) if values else None


def _sse(worked: Worked) -> Question | None:
    if len(worked.fit.data) > 6:
        return None
    residuals = worked.residuals.values[:, 0]
    slips = {
        tr("Square each residual before adding them up."): [float(np.abs(residuals).sum())],
        tr("That is the mean, MSE. SSE is the sum."): [worked.sse / len(residuals)],
    }
    return number_question(tr("What is the SSE?"), [("SSE", worked.sse)], slips)


_QUESTIONS: dict[str, Callable[[Worked], Question | None]] = {
    "xtx": _xtx,
    "xty": _xty,
    "theta": _theta,
    "predictions": _prediction,
    "sse": _sse,
}
