import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.data.folds import assign_folds
from algorithms.problems import Refusal
from algorithms.regression.validation import resampled_models, sweep_degrees
from tests.exact import dataset, exact_cv, exact_fit

NOISE = np.random.default_rng(1).normal(size=(2, 14)).round(2)
STEPS = np.arange(14.0)


def assert_as_refitted(data, highest, folds, intercept=True, scored=True):
    sweep = sweep_degrees(data, highest, folds, intercept)
    fold = np.arange(len(data)) if sweep.folds == "loo" else assign_folds(len(data), folds)
    degrees = range(1, highest + 1)
    cv = [exact_cv(data, degree, fold, intercept, scored) for degree in degrees]
    train = [exact_fit(data, degree, intercept)[1] / len(data) for degree in degrees]
    assert sweep.cv_mse == pytest.approx(cv, rel=1e-7)
    assert sweep.train_mse == pytest.approx(train, rel=1e-9)
    return sweep


@pytest.mark.parametrize("folds", ["loo", 3])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(
    "x",
    [1.7e9 + STEPS, np.append(STEPS[1:], 5000), np.array([*[1, 2, 3] * 4, 4, 5])],
    ids=["timestamps", "leverage near 1", "a fold loses its rank"],
)
def test_errors_are_those_of_refitting(x, intercept, folds):
    assert_as_refitted(dataset(x=x, y=NOISE[0]), 5, folds, intercept)


@given(
    st.lists(st.tuples(*[st.integers(0, 4)] * 3), min_size=2, max_size=7),
    st.sampled_from(["loo", 2]),
)
def test_small_tables_full_of_dependencies(rows, folds):
    a, b, y = zip(*rows, strict=True)
    assert_as_refitted(dataset(a=a, b=b, y=y), 3, folds)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("folds", ["loo", 4])
def test_a_row_whose_category_is_in_no_training_row_is_not_scored(folds, intercept):
    data = dataset(x=NOISE[1], kind=["rare", *"abababababab", "a"], y=NOISE[0])
    sweep = assert_as_refitted(data, 2, folds, intercept, scored=STEPS > 0)
    assert [notice.fields for notice in sweep.notices] == [{"count": 1}]


def test_a_tie_goes_to_the_lower_degree():
    assert sweep_degrees(dataset(x=STEPS, y=0.1 * STEPS**2), 6, "loo").best == 2


def test_an_exact_fit_has_no_error_at_all():
    sweep = sweep_degrees(dataset(x=STEPS, y=0.1 * STEPS**2), 3, 5)
    assert [*sweep.train_mse[1:], *sweep.cv_mse[1:]] == [0] * 4


def test_it_is_said_where_the_distinct_points_run_out():
    sweep = sweep_degrees(dataset(x=STEPS % 3, y=NOISE[0]), 5, "loo")
    assert [(n.kind, n.fields) for n in sweep.notices] == [
        ("regression.degrees_run_out", {"degree": 2})
    ]


def test_too_few_rows_for_the_folds():
    assert sweep_degrees(dataset(x=[1, 2, 3], y=[1, 3, 2]), 1, 10).folds == "loo"
    assert sweep_degrees(dataset(x=[1], y=[1]), 2, 10).best is None


def test_a_sweep_that_would_take_hours_is_refused():
    wide = dataset(**{f"x{i}": np.arange(2000.0) for i in range(90)})
    with pytest.raises(Refusal, match="sweep_too_large"):
        sweep_degrees(wide, 10, 1000)


def test_resampled_curves_spread_where_data_is_scarce():
    data = dataset(x=np.append(STEPS[1:], 60), y=NOISE[0])
    (models,) = resampled_models(data, [2], True, 20)
    spread = np.std([model.predict(data) for model in models], axis=0)
    assert spread[-1] > 10 * spread[6]
