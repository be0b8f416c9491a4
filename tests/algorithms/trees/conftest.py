import os

import pytest


@pytest.fixture
def seeds():
    """The seeds of the random tables. TREE_SEEDS=50 tries fifty times as many."""
    return lambda count: range(count * int(os.environ.get("TREE_SEEDS", "1")))
