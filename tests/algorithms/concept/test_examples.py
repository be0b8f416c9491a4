import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.concept import examples as examples_module
from algorithms.concept.attributes import UNSEEN, attribute_of
from algorithms.concept.examples import examples_of
from algorithms.concept.learning import learn
from algorithms.data.roles import choose_roles
from algorithms.data.table import MISSING, Column, Style, make_table
from algorithms.problems import Refusal


def examples_with(columns, *arguments):
    return examples_of(choose_roles(make_table("t", columns), None, None), *arguments)


def kinds(examples):
    return [notice.kind.removeprefix("concept.") for notice in examples.notices]


def test_ten_numbers_stay_labels_and_eleven_are_binned():
    assert attribute_of(Column("n", np.arange(10.0))).values == tuple("0123456789")
    assert attribute_of(Column("n", np.arange(12.0))).values == ("<4", "[4, 8)", "≥8")


@given(
    st.lists(
        st.floats(allow_nan=False, allow_infinity=False), min_size=11, max_size=30, unique=True
    ),
    st.integers(0, 60),
    st.integers(2, 10),
)
def test_bins_keep_the_order_and_separate_the_ends(numbers, ties, bins):
    column = Column("n", np.sort([*numbers, *[min(numbers)] * ties]))
    attribute = attribute_of(column, bins)
    codes = attribute.codes(column)
    assert 2 <= len(set(attribute.values)) == len(attribute.values) <= bins
    assert (np.diff(codes) >= 0).all()
    assert (codes[0], codes[-1]) == (0, len(attribute.values) - 1)


def test_new_numbers_use_the_training_bins_and_values():
    new = Column("n", np.array([-99, 4, 7.9, 99, np.nan]))
    assert attribute_of(Column("n", np.arange(12.0))).codes(new).tolist() == [0, 1, 1, 2, MISSING]
    few = attribute_of(
        Column("n", np.array([4.0, 0.0])), added=["4.0", "99", "many", "many", "few"]
    )
    assert few.values == ("0", "4", "99", "many", "few")
    assert few.codes(new).tolist() == [UNSEEN, 1, UNSEEN, 2, MISSING]


def test_bins_of_dates_are_named_by_dates():
    days = Column("day", 19_723 + np.arange(12.0), style=Style(dates="ymd"))
    assert attribute_of(days, 2).values == ("<2024-01-07", "≥2024-01-07")


def test_declared_words_ignore_case_but_short_codes_do_not():
    words, codes = make_table("t", {"sky": ["Sunny"], "gene": ["AA"]}).columns
    assert attribute_of(words, added=[" sunny", "Rainy", "?", ""]).values == ("Sunny", "Rainy")
    assert attribute_of(codes, added=["Aa", "AA"]).values == ("AA", "Aa")


@pytest.mark.parametrize(
    ("labels", "given_label", "positive", "notices"),
    [
        (["No", "Yes"], None, [False, True], []),
        (["No", "Yes"], "YES ", [False, True], []),
        (["pear", "fig"], None, [False, True], ["positive_guessed"]),
        (["No", "Yes"], "Maybe", [False, False], ["no_positive_row"]),
        (np.array([1.0, 0.0]), None, [True, False], []),
        (np.array([1.0, 0.0]), "0.0", [False, True], []),
        (np.array([10.0, 9.0]), None, [False, True], ["positive_guessed"]),
    ],
)
def test_the_positive_label(labels, given_label, positive, notices):
    examples = examples_with({"a": ["p", "q"], "y": labels}, given_label)
    assert (examples.positive.tolist(), kinds(examples)) == (positive, notices)


def test_one_number_of_a_binned_target_can_be_the_positive_label():
    examples = examples_with({"a": ["p"] * 12, "y": np.arange(12.0)}, "7")
    assert np.flatnonzero(examples.positive).tolist() == [7]


def test_rows_set_aside_keep_their_place_in_the_numbering():
    examples = examples_with({"a": ["p", None, "q", "p"], "y": ["yes", "no", None, "no"]})
    assert examples.notices[0].fields["rows"].tolist() == [2, 3]
    assert learn(examples).trace.collapsed_at == 4


def test_a_table_with_no_complete_row_is_refused():
    with pytest.raises(Refusal, match="no_complete_rows"):
        examples_with({"a": [None, None], "y": ["yes", "no"]})


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(examples_module, "MOST_VALUES", 2)
    with pytest.raises(Refusal) as refused:
        examples_with({"a": ["p", "p"], "b": ["p", "q"], "y": ["yes", "no"]})
    assert refused.value.notice.fields["column"] == "b"
