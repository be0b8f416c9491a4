"""The tree tab, used through the real widgets."""

import pytest
from PySide6.QtWidgets import QApplication

from algorithms.data.reading import read_table
from algorithms.data.writing import write_table
from gui.widgets.zoom import Zoom

HEADER = "Outlook,Temperature,Humidity,Wind"


@pytest.fixture
def trees(app):
    app.show("tree", "grow")
    return app


def lit(app):
    return sorted(app.session.timeline.lit_rows(app.session.moment).tolist())


def centre_of(app, key):
    (mark,) = [mark for mark in app.page.canvas.scene.marks if mark.key == key]
    return mark.places[0] + mark.path.get_extents().get_points().mean(axis=0)


def card(app, node):
    return centre_of(app, (("tree", node), "card"))


def test_it_plays_to_the_end_and_back(trees):
    opening, captions = trees.figure_text, []
    trees.use("detailed", False)
    for _ in range(len(trees.session.timeline) - 1):
        trees.press("next")
        captions.append(trees.caption)
    assert captions[0].startswith("Outlook has the highest gain, 0.2467")
    assert sum("so it is a leaf" in caption for caption in captions) == 5
    assert captions[-1].startswith("Finished: 5 leaves, depth 2.")
    trees.press("first")
    assert trees.figure_text == opening


def test_other_counts_can_be_typed_or_dragged_on_the_entropy_curve(trees):
    trees.press("next")
    trees.use("counts", "4, 7")
    assert "(4+, 7−) → 0.9457" in trees.figure_text
    x, y = centre_of(trees, "point")
    trees.drag((x, y), (5, y))
    assert "(0+, 11−) → 0.0000" in trees.figure_text


def test_a_click_on_a_node_shows_its_rows_and_working_and_can_fold_it(trees):
    trees.press("last")
    trees.click(*card(trees, 1))
    assert lit(trees) == [0, 1, 7, 8, 10]
    assert trees.caption.startswith("Humidity has the highest gain, 0.9710")
    assert "(0+, 3−)" in trees.figure_text
    trees.click(*trees.place_of("−"))
    assert trees.session.state.settings.folded == ((0,),)
    trees.press("back")
    trees.press("last")
    assert "(0+, 3−)" not in trees.figure_text
    trees.click(*trees.place_of("+"))
    assert "(0+, 3−)" in trees.figure_text


def test_a_click_on_a_row_selects_its_leaf(trees):
    trees.press("last")
    trees.page.data.row_clicked.emit(2)
    assert lit(trees) == [2, 6, 11, 12]


def test_a_tree_built_by_hand_is_finished_by_the_algorithm_and_compared(trees):
    trees.change(step="choose")
    trees.use("test", "Ask about Wind")
    assert trees.caption == (
        "You chose Wind, which scores 0.0481. The algorithm would take Outlook, with 0.2467."
    )
    trees.show("tree", "compare")
    trees.use("comparing", "Yours and the algorithm's")
    assert trees.caption.endswith("first differ at the root.")
    trees.show("tree", "grow")
    trees.use("test", "Make a leaf")
    assert trees.caption == "You made the root a leaf that answers “Yes”."
    trees.use("reset_tree")
    assert trees.session.timeline.model.tree.leaves == 5


def test_a_choice_that_divides_nothing_is_explained(trees):
    trees.change(step="0/choose")
    trees.use("test", "Ask about Outlook")
    assert "Your test of Outlook does not divide these rows" in trees.explanation


def test_a_threshold_can_be_dragged_or_typed(trees):
    trees.open("sample:iris", "tree")
    trees.change(step="score:2")
    x, y = centre_of(trees, "point")
    trees.drag((x, y), (x + 120, y))
    assert 3.5 < trees.session.timeline.model.tree.threshold[0] < 5.5
    assert centre_of(trees, "point")[0] == pytest.approx(x + 120, abs=6)
    trees.use("threshold", "4.75")
    assert {"(50, 44, 1)", "(0, 6, 49)"} <= set(trees.figure_text)


def test_regions_grow_with_the_tree_and_their_cut_can_be_dragged(trees):
    trees.open("sample:iris", "tree")
    trees.use("two_numbers")
    assert trees.session.state.settings.features == ("petal_length", "petal_width")
    trees.change(step="choose")
    x, y = centre_of(trees, "cut")
    trees.drag((x, y), (x + 90, y))
    assert trees.caption.startswith("You chose petal_length ≤ 4.")
    trees.use("regions", False)
    assert "cut" not in [mark.key for mark in trees.page.canvas.scene.marks]


def test_a_large_tree_zooms_pans_and_is_followed_again(trees):
    trees.open("sample:credit_approval", "tree")
    trees.use("max_depth", 0)
    trees.press("last")
    whole = trees.figure_text
    for _ in range(7):
        trees.use("zoom_in")
    near = trees.figure_text
    assert any("+, " in text for text in near)
    trees.drag((500, 300), (200, 250))
    assert trees.figure_text != near
    trees.use("zoom_fit")
    assert trees.figure_text == whole
    trees.change(step=900)
    assert trees.page.canvas.scene.box.contains(*centre_of(trees, ("tree", "halo")))


def test_zooming_keeps_the_node_under_the_pointer(trees):
    trees.open("sample:credit_approval", "tree")
    trees.change(step=-1, max_depth=None)
    x, y = card(trees, 3)
    trees.page.canvas.findChild(Zoom).zoom(5, (x, y))
    assert card(trees, 3)[1] == pytest.approx(y, abs=10)


def test_a_numeric_target_selects_cart(trees):
    trees.open("sample:housing", "tree")
    trees.change(step="choose")
    assert not trees.widget("algorithm").isEnabled()
    assert trees.caption.startswith("RM ≤ 6.941 has the highest gain, 38.22")


def test_the_lecture_s_two_questions_are_compared(trees):
    trees.open("sample:credit_approval", "tree")
    trees.show("tree", "compare")
    assert {"(98+, 112−)", "(3+, 9−)", "(284+, 77−)", "(23+, 306−)"} <= set(trees.figure_text)
    trees.press("last")
    assert trees.caption == "A9 is the better question: it gains 0.4257, and A1 only 0.0025."


def test_overfitting_names_its_rows_and_a_click_shows_a_smaller_tree(trees):
    trees.open("sample:credit_approval", "tree")
    trees.show("tree", "overfitting")
    assert {"Training rows (483)", "Held-out rows (207)"} <= set(trees.figure_text)
    trees.use("noise", 10)
    assert len(trees.session.timeline.altered_cells()) == 69
    trees.use("reset_noise")
    assert not trees.session.timeline.altered_cells()
    trees.use("validation", "Cross-validation")
    assert "Left-out folds (690 rows)" in trees.figure_text
    trees.click(trees.place_of("Training rows (690)")[0] + 42, 150)
    assert trees.session.step < 4
    assert trees.caption.startswith("With ")


def test_a_test_file_gives_the_confusion_matrix(trees, tmp_path, monkeypatch):
    path = tmp_path / "test.csv"
    days = ["Overcast,Hot,High,Weak,Yes", "Overcast,Hot,High,Weak,No", "Sunny,Hot,High,Weak,No"]
    path.write_text("\n".join([f"{HEADER},PlayTennis", *days]))
    monkeypatch.setattr(trees.desk.files, "ask_path", lambda: str(path))
    trees.show("tree", "overfitting")
    trees.use("validation", "A test file")
    assert trees.messages[0].startswith("Choose a test file")
    trees.use("test_file")
    assert "33.3% on rows that it never saw" in trees.caption
    tips = [getattr(spot, "tip", "") for _, spot in trees.page.canvas.scene.regions]
    assert {"True No, predicted Yes: 1", "True Yes, predicted No: 0"} <= set(tips)


def test_a_typed_instance_is_classified_and_its_rule_is_copied(trees):
    trees.show("tree", "predict")
    assert trees.caption == "The tree predicts PlayTennis = No."
    trees.use("value of Humidity", "Normal")
    rule = "IF Outlook = Sunny AND Humidity = Normal THEN PlayTennis = Yes (2+, 0−)"
    assert rule in trees.figure_text
    trees.use("rules", True)
    assert "5 rules" in trees.figure_text
    trees.use("copy_rules")
    assert QApplication.clipboard().text().splitlines()[1] == rule


def test_an_unreadable_number_is_named_and_can_be_put_right(trees):
    trees.open("sample:iris", "tree")
    trees.show("tree", "predict")
    trees.use("value of petal_length", "long")
    assert "petal_length" in trees.messages[0]
    trees.use("value of petal_length", "4")
    assert not trees.messages
    assert trees.caption == "The tree predicts species = versicolor."


def test_a_file_is_predicted_and_saved(trees, tmp_path, monkeypatch):
    new, saved = tmp_path / "new.csv", tmp_path / "saved.csv"
    new.write_text(f"{HEADER}\nRain,Hot,High,Strong\nFog,Hot,High,Weak\n")
    monkeypatch.setattr(trees.desk.files, "ask_path", lambda: str(new))
    monkeypatch.setattr(trees.desk.files, "save", lambda asked: write_table(asked.make(), saved))
    trees.show("tree", "predict")
    trees.use("predict_file")
    assert "new.csv: 2 rows predicted" in trees.figure_text
    assert any("Row 2" in message and "no branch" in message for message in trees.messages)
    trees.use("save_predictions")
    answers = read_table(str(saved)).column("Predicted PlayTennis")
    assert [answers.text(row) for row in range(2)] == ["No", "Yes"]
