import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.atomic import replacing
from algorithms.data.folds import assign_folds, hold_out
from algorithms.problems import Refusal

classes = st.lists(st.integers(0, 3), min_size=1, max_size=80).map(np.array)


@given(classes, st.integers(2, 10), st.integers(0, 99))
def test_folds_share_out_every_class_evenly(labels, folds, seed):
    fold = assign_folds(len(labels), folds, seed, labels)
    for members in (fold, *(fold[labels == label] for label in set(labels))):
        assert np.ptp(np.bincount(members, minlength=folds)) <= 1


@given(classes, st.floats(0.05, 0.95), st.integers(0, 99))
def test_a_hold_out_takes_its_share_of_every_class(labels, share, seed):
    held = hold_out(len(labels), share, seed, labels)
    assert np.array_equal(held, hold_out(len(labels), share, seed, labels))
    for label in set(labels):
        assert abs(held[labels == label].sum() - share * (labels == label).sum()) <= 1


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def fail_halfway():
        with replacing(path) as draft:
            draft.write_text("ha")
            raise OSError(28, "No space left on device")

    path = tmp_path / "data.csv"
    path.write_text("old")
    with pytest.raises(Refusal):
        fail_halfway()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("data.csv", "old")]
