import pytest

from gui.cli import concept
from tests.algorithms.concept.brute_force import doubling_rows

MITCHELL = """Forecast,Sky,AirTemp,Humidity,Wind,Water
Change,Sunny,Warm,Normal,Strong,Cool
Same,Rainy,Cold,Normal,Light,Warm
Same,sunny,Warm,Normal,Light,Warm
Same,Sunny,Cold,Normal,Strong,Warm
Same,Foggy,Warm,Normal,Strong,Warm
Same,?,Warm,Normal,Strong,Warm
"""


@pytest.fixture
def written(tmp_path):
    def write(text, name="rows.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_enjoy_sport_gives_the_lectures_trace_and_votes(cli, written):
    said = cli("concept", "sample:enjoy_sport", "--steps", "--predict", written(MITCHELL), "--json")
    assert [entry["size"] for entry in said["history"]] == [64, 32, 28, 6]
    assert said["specific"] == [["Sunny", "Warm", "?", "Strong", "?", "?"]]
    votes = [vote and (vote["yes"], vote["no"]) for vote in said["predictions"]]
    assert votes == [(6, 0), (0, 6), (3, 3), (2, 4), (2, 4), None]


def test_plain_text_has_the_boundaries_and_every_candidate(cli):
    said = cli("concept", "sample:enjoy_sport", "--steps", "--detailed")
    assert "S: ⟨Sunny, Warm, ?, Strong, ?, ?⟩" in said
    assert "Humidity = Normal  not above S: misses row 2" in said


def test_history_has_every_row_up_to_the_collapse(cli, written):
    path = written(
        "colour,shape,ok\nred,round,yes\n?,round,no\nblue,square,yes\nred,square,no\nred,round,yes\n"
    )
    said = cli("concept", path, "--steps", "--json")
    assert [entry["size"] for entry in said["history"]] == [4, 4, 1, 0]
    assert (said["specific"], said["general"], said["collapsed_at"]) == ([], [], 4)
    assert "conflicts with rows 1, 3" in said["notices"][-1]


def test_find_s_says_when_its_answer_covers_a_negative(cli, written):
    path = written("colour,ok\nred,yes\nblue,yes\nred,no\n")
    said = cli("concept", path, "--algorithm", "find-s", "--json")
    assert (said["specific"], "general" in said) == ([["?"]], False)
    assert "covers 1 negative example (row 3)" in said["notices"][0]


def test_negatives_that_fill_x_leave_only_the_empty_hypothesis(cli, written):
    path = written("colour,ok\nred,no\nblue,no\n")
    said = cli("concept", path, "--positive", "yes", "--json")
    assert (said["specific"], said["general"], said["size"]) == ([None], [None], 1)
    declared = cli("concept", path, "--positive", "yes", "--values", 'colour="a, b"', "--json")
    assert declared["general"] == [["a, b"]]


def test_new_numbers_fall_into_the_training_bins(cli, written):
    rows = "".join(f"{n},{'yes' if n >= 8 else 'no'}\n" for n in range(12))
    new = written("age\n1000\n7.5\n", "new.csv")
    said = cli("concept", written("age,ok\n" + rows), "--predict", new, "--json")
    assert said["specific"] == [["≥8"]]
    assert said["predictions"] == [{"yes": 1, "no": 0}, {"yes": 0, "no": 1}]


def test_bad_input_is_refused_with_its_cause(cli, written, monkeypatch):
    sample = ("concept", "sample:enjoy_sport")
    assert "COLUMN=A,B,C" in cli(*sample, "--values", "Sky", exit_code=2)
    assert "Skies" in cli(*sample, "--values", "Skies=Grey", exit_code=2)
    header = ",".join(f"a{index}" for index in range(40)) + ",ok\n"
    rows = "".join(f"{','.join(x)},{label}\n" for x, label in doubling_rows(20))
    assert "row 16" in cli("concept", written(header + rows), exit_code=2)
    monkeypatch.setattr(concept, "MOST_HISTORY_CELLS", 10)
    assert "limit" in cli(*sample, "--steps", "--json", exit_code=2)
