"""The concept tab, used through the real widgets."""

from algorithms.data.reading import read_table
from algorithms.data.writing import write_table


def test_it_plays_to_the_end_and_back(app):
    opening = app.figure_text
    for _ in range(4):
        app.press("next")
    assert {"misses positive row 4", "6"} <= set(app.figure_text)
    app.use("detailed", True)
    app.press("back")
    assert app.caption == "Forecast is Change in this example but Same in S, so it becomes ?."
    app.use("detailed", False)
    app.press("first")
    assert app.figure_text == opening


def test_a_click_flips_a_label_and_reset_undoes_it(app):
    app.click(*app.place_of("− No"))
    assert "silently" in app.caption
    assert app.session.timeline.altered_cells() == {(2, "EnjoySport"): "Yes"}
    app.use("reset")
    assert not app.widgets("reset")
    assert app.session.timeline.result.sizes[-1] == 6


def test_a_collapse_names_its_rows_and_sends_the_flipped_data_to_the_trees(app):
    app.change(step=-1, flipped=(1,))
    assert app.caption.startswith("Row 4 empties the version space: it conflicts with rows 1, 2.")
    app.click(*app.place_of("Try a decision tree"))
    labels = app.page.document.table.column("EnjoySport")
    assert app.page.tab == "tree"
    assert [labels.text(row) for row in range(4)] == ["Yes", "No", "No", "Yes"]


def test_another_order_changes_the_path_but_not_the_end(app):
    app.use("order", "Reversed")
    app.press("last")
    assert {"973 → 64 → 32 → 28 → 6", "973 → 64 → 56 → 12 → 6"} <= set(app.figure_text)
    assert "not the end" in app.caption


def test_a_member_of_the_lattice_lights_the_rows_that_it_covers(app):
    app.show("concept", "version_space")
    app.click(*app.place_of("⟨?, Warm, ?, Strong, ?, ?⟩"))
    assert "Instances covered: 24" in app.explanation
    assert app.session.timeline.lit_rows(app.session.moment).tolist() == [0, 1, 3]


def test_hypotheses_are_composed_and_values_added(app):
    app.show("concept", "instances")
    assert app.caption.startswith("h₁ is more general")
    app.click(*app.place_of("Sunny"))
    assert "no instance in common" in app.caption
    app.use("adding_to", "Water")
    app.use("new_value", "Icy")
    assert {"Icy", "= 144", "+ 1 = 1,297"} <= set(app.figure_text)
    app.use("forget")
    assert "= 96" in app.figure_text


def test_drop_downs_give_an_instance_and_the_best_question_halves_the_space(app):
    app.show("concept", "classify")
    app.use("value_3", "Strong")
    assert "6–0" in app.caption
    app.use("value_1", "Cold")
    assert "2–4" in app.caption
    app.click(*app.place_of("Try it"))
    assert "3–3" in app.caption


def test_a_file_is_classified_and_its_votes_can_be_saved(app, tmp_path):
    new, saved = tmp_path / "new.csv", tmp_path / "votes.csv"
    header = "Sky,AirTemp,Humidity,Wind,Water,Forecast\n"
    new.write_text(header + "Foggy,Warm,High,Strong,Warm,Same\n,Warm,High,Strong,Warm,Same\n")
    app.show("concept", "classify")
    app.change(file=str(new), step=0)
    assert {"Foggy", "2–4", "no vote"} <= set(app.figure_text)
    write_table(app.session.timeline.controls(app.session.moment)[-1].action.make(), saved)
    verdicts = read_table(str(saved)).column("Verdict")
    assert [verdicts.text(row) for row in range(2)] == ["undecided", ""]
    app.use("close_file")
    assert "3–3" in app.caption


def test_bins_are_visible_and_adjustable(app):
    app.open("sample:iris", "concept")
    app.use("bins", 4)
    assert any("bins" in message for message in app.messages)
    assert app.session.timeline.space.counts == (4, 4, 4, 4)
