import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.data.reading import read_table
from algorithms.data.roles import choose_roles
from algorithms.problems import Refusal
from algorithms.regression import fit as fit_module
from algorithms.regression.dataset import complete_rows
from algorithms.regression.findings import findings
from algorithms.regression.fit import least_squares
from algorithms.regression.normal_equation import normal_equation
from gui.explain.messages import sentence
from tests.exact import dataset, exact_design, exact_fit, exact_theta

NOISE = np.random.default_rng(1).normal(size=(3, 30)).round(3)
STEPS = np.arange(30.0)


def assert_exact(data, degree, intercept=True, digits=13):
    theta, sse, rank = exact_fit(data, degree, intercept)
    fit = least_squares(data, degree, intercept)
    assert fit.rank == rank
    assert fit.theta == pytest.approx(theta, rel=10.0**-digits, abs=0 if theta.all() else 1e-12)
    assert fit.sse == pytest.approx(sse, rel=1e-11, abs=0 if sse else 1e-20)
    residuals = data.y - fit.model.predict(data)
    assert residuals @ residuals == pytest.approx(sse, rel=1e-9, abs=0 if sse else 1e-18)
    return fit


def said(fit):
    return " ".join(map(sentence, findings(fit)))


def housing(*features):
    table = read_table("sample:housing")
    return complete_rows(table, choose_roles(table, None, features or None))[0]


def test_the_lectures_figures():
    assert least_squares(housing("CRIM")).theta == pytest.approx([24.033, -0.415], abs=5e-4)
    assert least_squares(housing("CRIM"), 9).sse == pytest.approx(33_232, abs=0.5)
    assert least_squares(housing()).r2 == pytest.approx(0.7406, abs=5e-5)


def test_degree_15_on_a_long_tail():
    crime = housing("CRIM").take(slice(370, 430))
    assert_exact(crime.with_values(0, np.round(crime.attributes[0].values * 64) / 64), 15)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(
    "x",
    [
        1995 + STEPS,
        1.7e9 + 60 * STEPS,
        1.7e15 + STEPS,
        2.0**-80 * (STEPS + 3),
        2.0**80 * (STEPS - 7),
        np.append(STEPS[1:], 1e9),
        2.0**STEPS,
    ],
    ids=["years", "seconds", "microseconds", "tiny", "huge", "outlier", "doubling"],
)
def test_any_place_and_scale_of_x(x, intercept):
    assert_exact(dataset(x=x, y=50 + STEPS + NOISE[0]), 8, intercept)


@pytest.mark.parametrize("intercept", [True, False])
def test_high_powers_of_several_attributes_beside_a_category(intercept):
    columns = {"year": 1990 + (7 * STEPS) % 30, "kind": list("abc" * 10), "dose": NOISE[0] / 2**30}
    assert_exact(dataset(**columns, y=1e6 + NOISE[1]), 7, intercept)


def test_the_ends_of_the_number_range():
    for scale in (1e-300, 1e300):
        fit = least_squares(dataset(x=[scale, 2 * scale, 4 * scale], y=np.array([2, 3, 7]) * scale))
        assert fit.theta == pytest.approx([0, 12 / 7], abs=1e-14 * scale, rel=1e-13)
        assert fit.r2 == pytest.approx(48 / 49)


@given(st.data(), st.integers(1, 7), st.integers(1, 3), st.booleans())
def test_small_tables_full_of_dependencies(draw, rows, degree, intercept):
    def column(values):
        return draw.draw(st.lists(values, min_size=rows, max_size=rows))

    numbers = st.integers(-3, 4)
    data = dataset(
        a=column(numbers), c=column(st.sampled_from("pqr")), b=column(numbers), y=column(numbers)
    )
    theta, sse, rank = exact_fit(data, degree, intercept)
    fit = least_squares(data, degree, intercept)
    assert (fit.rank, fit.sse) == (rank, pytest.approx(sse, abs=1e-12))
    assert fit.theta == pytest.approx(theta, abs=1e-9)
    assert bool("Set aside" in said(fit)) == (rank < len(theta))


@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("offset", [0, 100_000])
def test_a_column_that_is_dependent_but_for_rounding_is_set_aside(degree, offset):
    celsius = (offset + 20 + 5 * NOISE[0]).round(1)
    both = dataset(celsius=celsius, fahrenheit=(1.8 * celsius + 32).round(2), y=NOISE[1])
    fit = least_squares(both, degree)
    alone, _, _ = exact_fit(dataset(celsius=celsius, y=NOISE[1]), degree)
    assert fit.theta == pytest.approx([*alone, *[0] * degree], rel=1e-12, abs=0)
    assert "dependent on celsius: fahrenheit" in said(fit)


@pytest.mark.parametrize("gap", [1e-5, 1e-8, 1e-11])
def test_a_nearly_dependent_column_is_kept(gap):
    assert_exact(dataset(a=NOISE[0], b=NOISE[0] + gap * NOISE[1], y=NOISE[2]), 1, digits=12)


def test_a_power_is_kept_when_the_one_below_it_is_set_aside():
    fit = assert_exact(dataset(x=STEPS, square=STEPS**2, y=NOISE[0]), 2, digits=11)
    assert list(fit.solution.mixes) == [3]


def test_powers_of_a_yes_or_no_column():
    fit = assert_exact(dataset(flag=STEPS % 2, x=NOISE[1], y=NOISE[0]), 3)
    assert "“flag” has only 2 distinct values, which fix degree 1 at most" in said(fit)


def test_one_row_and_constant_columns():
    assert least_squares(dataset(x=[3], y=[7]), 2).theta.tolist() == [7, 0, 0]
    flat = least_squares(dataset(x=[1, 2, 4], y=[0.1, 0.1, 0.1]))
    assert (flat.theta.tolist(), flat.sse, flat.r2) == ([0.1, 0], 0, None)
    assert "R² is undefined" in said(flat)
    assert "“x” is constant" in said(assert_exact(dataset(x=[0.1] * 3, y=[1, 2, 6]), 2))
    assert assert_exact(dataset(x=[0, 0], y=[1, 2]), 1, intercept=False).rank == 0


def test_the_baseline_is_the_first_value_among_the_complete_rows():
    fit = least_squares(dataset(dorm=["A", "C", "B", "C", None], y=[np.nan, 1, 5, 3, 9]))
    assert fit.theta.tolist() == [2, 3]
    assert "dorm = C" in said(fit)


def test_a_large_fit_that_skips_refinement_is_still_accurate(monkeypatch):
    random = np.random.default_rng(2)
    x = random.normal(size=(3, 150_000)) + np.array([[0], [2000], [-5]])
    data = dataset(a=x[0], b=x[1], c=x[2], y=3 + [1, -2, 0.5] @ x + random.normal(size=150_000))
    quick = least_squares(data)
    monkeypatch.setattr(fit_module, "_ALWAYS_REFINED_CELLS", 10**9)
    careful = least_squares(data)
    assert quick.theta == pytest.approx(careful.theta, rel=1e-11)
    assert quick.sse == pytest.approx(careful.sse, rel=1e-13)


def test_designs_that_are_too_large_are_refused():
    with pytest.raises(Refusal, match="too_many_values"):
        least_squares(dataset(name=[f"n{i}" for i in range(3000)], y=np.arange(3000)))
    with pytest.raises(Refusal, match="too_many_terms"):
        least_squares(dataset(**{f"x{i}": STEPS for i in range(60)}), 20)


def test_the_shown_inverse_is_true_where_the_literal_formula_is_not():
    data = dataset(year=1995 + STEPS, y=NOISE[0])
    equation = normal_equation(least_squares(data, 4))
    x, _ = exact_design(data, 4)
    first_column, _ = exact_theta(x.T @ x, np.array([1, 0, 0, 0, 0], object))
    assert equation.inverse[:, 0] == pytest.approx(first_column.astype(float), rel=1e-12)
    assert equation.literal.digits == 0
    assert normal_equation(least_squares(housing("CRIM"))).literal is None
