import pytest

DORMS = "dorm,hours,score\nA,2,61\nA,5,74\nB,3,70\nB,6,85\nC,1,52\nC,4,66\nC,7,83\n"


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return written


def test_terms_follow_the_columns_and_categories_are_never_raised(cli, write):
    dorms = write("dorms.csv", DORMS)
    result = cli("regress", dorms, "--degree", 2, "--json")
    assert result["terms"] == ["1", "[dorm=B]", "[dorm=C]", "hours", "hours²"]
    assert result["baselines"] == {"dorm": "A"}
    result = cli("regress", dorms, "--no-intercept", "--json")
    assert result["theta"] == pytest.approx([50, 55, 47, 5])


def test_each_row_to_predict_gets_a_number_or_null(cli, write):
    new = write("new.csv", "hours,dorm\n4,B\n?,A\n3,Z\n20,A\n2,\n")
    result = cli("regress", write("dorms.csv", DORMS), "--predict", new, "--json")
    assert result["predictions"] == pytest.approx([75, None, None, 150, None])
    assert result["extrapolated"] == [False, False, False, True, False]
    assert any("3 rows have no prediction" in notice for notice in result["notices"])


def test_rows_with_missing_cells_are_accounted_for(cli, write):
    result = cli("regress", write("gaps.csv", "x,y\n1,2\n2,?\n3,6\n4,8\n"), "--json")
    assert (result["rows"], result["theta"]) == (3, pytest.approx([0, 2]))
    assert any("line 3" in notice for notice in result["notices"])


def test_the_lectures_sweep(cli):
    arguments = ("regress", "sample:housing", "--features", "CRIM", "--sweep", 9, "--folds", "loo")
    result = cli(*arguments, "--json")
    errors = [result["sweep"][degree - 1]["cv_mse"] for degree in (1, 4, 9)]
    assert errors == pytest.approx([72.9, 66.6, 795], rel=1e-3)
    assert "Degree 4 does best" in cli(*arguments)


def test_the_steps_hold_every_number_of_a_homework(cli, write):
    steps = cli("regress", write("three.csv", "x,y\n1,2\n2,3\n3,5\n"), "--steps")
    for working in (
        "= 1 · 1 + 2 · 2 + 3 · 3",
        "= 1 · 2 + 2 · 3 + 3 · 5",
        "det = 3 · 14 + 6 · (−6)",
        "f̂ = 0.33333 + 1.5 x",
        "SSE = 0.166667",
    ):
        assert working in steps


def test_a_negative_r2_is_explained(cli, write):
    result = cli(
        "regress", write("flat.csv", "x,y\n1,52\n2,49\n3,51\n"), "--no-intercept", "--json"
    )
    assert result["r2"] < 0
    assert any("R² is negative" in notice for notice in result["notices"])


def test_a_target_of_labels_is_refused(cli):
    assert "“PlayTennis” is a category" in cli("regress", "sample:play_tennis", exit_code=2)
