import pytest

from algorithms.data.reading import read_table
from tests.tables import values


def test_the_lectures_figures(cli):
    credit = cli("tree", "sample:credit_approval", "--max-depth", 1, "--json")
    assert (credit["root"], credit["threshold"], credit["splits"]) == ("A9", None, 1)
    figures = credit["entropy"], credit["gains"]["A1"], credit["gains"]["A9"]
    assert figures == pytest.approx((0.9912, 0.0025, 0.4257), abs=5e-5)
    assert credit["accuracy"] == (284 + 306) / 690


def test_a_file_is_predicted_by_column_name_in_any_spelling(cli, tmp_path):
    new = tmp_path / "new.csv"
    new.write_text(
        "Wind,Humidity,Temperature,Outlook\nweak,HIGH,Hot,Rain\nWeak,High,Hot,sunny\nWeak,High,Hot,Fog\n"
    )
    result = cli("tree", "sample:play_tennis", "--predict", new, "--json")
    assert result["predictions"] == ["Yes", "No", "Yes"]  # Fog gets the root's majority
    assert len(result["notices"]) == 1


def test_a_full_regression_tree_gives_back_its_targets(cli):
    housing = "sample:housing"
    result = cli("tree", housing, "--algorithm", "cart", "--predict", housing, "--json")
    assert (result["accuracy"], result["entropy"], result["gains"]) == (None, None, None)
    assert result["predictions"] == pytest.approx(values(read_table(housing).column("MEDV")))


def test_a_numeric_target_points_to_cart(cli):
    assert "CART" in cli("tree", "sample:housing", exit_code=2)


def test_rules_and_working_are_printed(cli):
    rules = cli("tree", "sample:play_tennis", "--rules", "--json")["rules"]
    assert len(rules) == 5
    assert "IF Outlook = Overcast THEN PlayTennis = Yes (4+, 0−)" in rules
    assert "0.9403 − 0.6935" in cli("tree", "sample:play_tennis", "--steps")
