"""The tree tab's four views."""

from gui.i18n import later
from gui.tabs.tab import Tab, View
from gui.tabs.trees.compare import build_comparison, compare_controls
from gui.tabs.trees.controls import grown_controls
from gui.tabs.trees.exercise import exercise
from gui.tabs.trees.grow import Grow, grow_controls
from gui.tabs.trees.overfitting import Overfitting, overfitting_controls
from gui.tabs.trees.predict import Predict
from gui.tabs.trees.settings import TreeFocus, TreeSettings

TAB: Tab[TreeSettings, TreeFocus] = Tab(
    "sample:play_tennis",
    TreeSettings(),
    TreeFocus(),
    (
        View("grow", later("Grow"), Grow, grow_controls),
        View("compare", later("Compare"), build_comparison, compare_controls),
        View("overfitting", later("Overfitting"), Overfitting, overfitting_controls),
        View("predict", later("Predict"), Predict, grown_controls),
    ),
    exercise,
)
