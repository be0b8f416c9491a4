"""Tables for the tree tab's tests, and its views built without a window."""

import random
from functools import partial

import numpy as np

from algorithms.data.reading import read_table
from algorithms.data.table import make_table
from gui.actions import Change
from gui.tabs.state import TabState

PLACES = ["서울특별시", "부산광역시", "대구광역시", "인천광역시", "광주광역시", "대전광역시"]
PLACES += ["울산광역시", "세종특별자치시", "강원특별자치도", "제주특별자치도", "$5~$10", "<b>"]


def sample(name):
    return partial(read_table, f"sample:{name}")


def korean_table():
    return make_table("구매", {"사는 곳(광역자치단체)": PLACES * 2, "구매": ["예", "아니오"] * 12})


def many_classes():
    chance = random.Random(1)
    names = [f"a rather long name for the class {n}" for n in range(25)]
    columns = {
        "a number with a very long name " * 4: np.random.default_rng(1).normal(0, 1e7, 120),
        "code": [f"value number {chance.randrange(40)}" for _ in range(120)],
        "kind": [chance.choice(names) for _ in range(120)],
    }
    return make_table("classes", columns)


def changed(state, **values):
    return state.changed(Change(values))


def built(table, view, **values):
    state = TabState.opening("tree", table, values).changed(Change(view=view))
    return state, state.build()
