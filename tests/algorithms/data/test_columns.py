"""What the cells of a column mean."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.data.options import ReadOptions
from algorithms.data.reading import instance_like, read_like, read_pasted, read_table
from algorithms.data.roles import choose_roles, task_for
from tests.tables import contents, refusal, told, values


def column_of(cells, separator=",", name="x", **options):
    rows = [f'"{cell}"{separator}{"ab"[row % 2]}' for row, cell in enumerate(cells)]
    table = read_pasted("\n".join([f"{name}{separator}y", *rows]), "", ReadOptions(**options))
    return table.columns[0], told(table)


def days(*date):
    return (datetime.datetime(*date) - datetime.datetime(1970, 1, 1)) / datetime.timedelta(days=1)


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,5", "2", "31,500"], [1.5, 2, 31.5]),
        (["31,500", "900", "1,234,567"], [31500, 900, 1234567]),
        (["0,125", "1,500"], [0.125, 1.5]),
        (["1234,567", "1,500"], [1234.567, 1.5]),
        (["1,234.5", "7"], [1234.5, 7]),
        (["1.234,5", "1.000"], [1234.5, 1000]),
        (["1.234.567", "1.000"], [1234567, 1000]),
        (["1.234", "2.500"], [1.234, 2.5]),
        (["1\u00a0234,5", "12 000", "1'000"], [1234.5, 12000, 1000]),
        (["$1,200.50", "-$3", "$-4", "€ 5", "6 EUR"], [1200.5, -3, -4, 5, 6]),
        (["₩31,500", "2,000원", "\\1,000", "￦7"], [31500, 2000, 1000, 7]),
        (["₹1,00,000", "R$ 5", "$ -", "7 CHF"], [100_000, 5, 0, 7]),
        (["50%", "12.5 %", "-3%"], [50, 12.5, -3]),
        (["39.1 mm", "1,200mm", "7", "-2 mm"], [39.1, 1200, 7, -2]),
        (["21,5°C", "3°C"], [21.5, 3]),
        (["１２．５", "－３", "−4", "+5"], [12.5, -3, -4, 5]),
        (["(123)", "($1,000.5)", "1.50-", "4"], [-123, -1000.5, -1.5, 4]),
        ([" 1e3 ", ".5", "760.", "1E-2"], [1000, 0.5, 760, 0.01]),
        (["1,5E-3", "2"], [0.0015, 2]),
        (["", "?", " ? ", "1"], [None, None, None, 1]),
    ],
)
def test_numbers_as_people_write_them(cells, numbers):
    assert values(column_of(cells)[0]) == numbers


@given(
    st.lists(
        st.from_regex(r"-?[0-9]{1,25}\.[0-9]{4,25}(e-?[0-9]{1,2})?", fullmatch=True), min_size=1
    )
)
def test_numbers_are_correctly_rounded(cells):
    assert values(column_of(cells)[0]) == list(map(float, cells))


def test_a_comma_that_fits_both_readings_follows_the_separator_and_is_told():
    column, said = column_of(["31,500", "2,000"])
    assert (values(column), "read as 31500" in said) == ([31500, 2000], True)
    assert values(column_of(["31,500", "2,000"], ";")[0]) == [31.5, 2]
    assert values(column_of(["31,500", "2,000"], decimal=",")[0]) == [31.5, 2]


def test_other_columns_are_evidence_for_the_decimal_mark(read):
    assert contents(read("a;b\n1,5;31.500\n2,5;2.000\n"))["b"] == [31500, 2000]


def test_one_late_decimal_comma_decides_for_the_whole_column():
    assert values(column_of(["1,500"] * 7001 + ["1,5"] + ["1,500"] * 7000)[0])[0] == 1.5


@pytest.mark.parametrize("word", ["NA", "N/A", "n/a", "NaN", "inf", "-inf", "#DIV/0!", "#N/A", "-"])
def test_gaps_among_numbers_are_missing_and_told(word):
    column, said = column_of(["1", word, word, "2"])
    assert (values(column), word in said) == ([1, None, None, 2], True)


def test_the_same_words_among_labels_stay():
    cells = ["None", "NA", "#N/A", "TRUE", "nan", "-"]
    assert values(column_of(cells)[0]) == cells


def test_a_stray_word_is_missing_and_named_with_its_line():
    column, said = column_of(["1", "2", "3", "four", "5", "6"])
    assert values(column) == [1, 2, 3, None, 5, 6]
    assert "“four” on line 5" in said


@pytest.mark.parametrize(
    "cells",
    [["1", "2", "3", "4", "x"], ["0", "1", "2"] * 6 + ["3+"] * 2, ["1.2.3", "1-2"], ["10²", "2³"]],
)
def test_too_many_words_or_a_recurring_one_make_a_category(cells):
    assert values(column_of(cells)[0]) == cells


def test_a_word_that_recurs_among_many_values_is_missing():
    assert values(column_of([*map(str, range(20)), "absent", "absent"])[0])[-3:] == [19, None, None]


def test_codes_that_look_like_numbers_are_told():
    assert "may be codes" in column_of(["01234", "54321"])[1]
    assert "rounded" in column_of(["12345678901234567891", "5"])[1]


def test_labels_are_merged_under_their_commonest_spelling():
    cells = ["yes", "No", "Yes", "Yes ", "Yes", "NO", "No"]
    column, said = column_of(cells)
    assert values(column) == ["Yes", "No", "Yes", "Yes", "Yes", "No", "No"]
    assert ("count as one" in said, column.text(3)) == (True, "Yes ")
    assert values(column_of(cells, exact_labels=True)[0]) == cells


def test_short_codes_stay_apart():
    column, said = column_of(["AA", "Aa", "aa", "Aa "])
    assert (values(column), "stay apart" in said) == (["AA", "Aa", "aa", "Aa"], True)


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-01-31", "2024/1/31", "2024. 1. 31.", "2024년 1월 31일", "31/01/2024", "1/31/2024"),
        *("31.01.2024", "1/31/24", "31 Jan 2024", "January 31, 2024", "2024-01-31T09:00+09:00"),
        *("Wednesday, January 31, 2024", "2024-01-31 (수)", "2024년 1월 31일 수요일"),
    ],
)
def test_dates_are_days_since_1970(cell):
    column, said = column_of([cell, cell])
    assert (values(column), "holds dates" in said) == ([days(2024, 1, 31)] * 2, True)


@pytest.mark.parametrize("cell", ["5-Jan", "Jan-24", "1월 5일", "24.1.5", "12:30", "May 5th, 2024"])
def test_dates_that_cannot_be_read_are_not_silently_categories(cell):
    column, said = column_of([cell, cell])
    assert (column.kind, "seems to hold dates" in said) == ("category", True)


def test_names_that_begin_like_months_are_no_dates():
    assert column_of(["Mark 1", "Junior 2", "Decade 3"])[1] == ""


def test_a_date_with_its_year_first_is_read_among_others():
    assert values(column_of(["31/01/2024", "2024-02-01"])[0]) == [
        days(2024, 1, 31),
        days(2024, 2, 1),
    ]


def test_mixed_units_are_told():
    assert "“0.5”, “50%”" in column_of(["50%", "0.5"])[1]
    assert "mixes units" in column_of(["$5", "€6"])[1]
    assert column_of(["$5", "6"])[1] == column_of(["5%", "0"])[1] == ""


def test_times_and_months():
    cells = ["2024-03-01 18:00", "2024-03-01 6:00 PM", "2024-03-01 오후 6:00:00", "2024-03"]
    assert values(column_of(cells)[0]) == [days(2024, 3, 1, 18)] * 3 + [days(2024, 3, 1)]


def test_an_unclear_date_order_is_told_and_can_be_set():
    cells = ["01/02/2024", "03/04/2024"]
    assert "taken as 2024-02-01, not 2024-01-02" in column_of(cells)[1]
    column, said = column_of(cells, dates="mdy")
    assert (values(column)[0], "two ways" in said) == (days(2024, 1, 2), False)
    assert "two ways" not in column_of([*cells, "13/04/2024"])[1]


def test_dates_among_words_or_that_do_not_exist_are_told():
    assert "not all its cells are dates" in column_of(["2024-01-01", "2024-01-02", "soon"])[1]
    assert "“2023-02-29”" in column_of(["2024-02-29"] * 9 + ["2023-02-29"])[1]
    assert "dates" in column_of(["2023-02-30", "2023-02-31"])[1]


@pytest.mark.parametrize(
    ("name", "cells", "is_left_out"),
    [
        ("who", [f"s{n}" for n in range(8)], True),
        ("who", [f"s{n}" for n in range(7)], False),
        *((name, "1234", True) for name in ("", "id", "No.", "#", "Index", "번호", "PassengerId")),
        ("x", "1234", False),
        ("paid", "1234", False),
        ("id", "1245", False),
    ],
)
def test_identifiers_and_row_numbers_are_left_out(name, cells, is_left_out):
    assert (column_of(cells, name=name)[0].left_out is not None) == is_left_out


def test_a_named_or_only_feature_is_never_left_out(read):
    def features(table, named=None):
        return [column.name for column in choose_roles(table, None, named).features]

    table = read("id,x,y\n1,5,a\n2,7,b\n")
    assert (features(table), features(table, ["id"])) == (["x"], ["id"])
    assert features(read("id,y\n1,a\n2,b\n")) == ["id"]


def test_new_rows_are_read_like_the_training_table(read, tmp_path):
    training = read("sky;size;n;y\nSunny;1,5;2;a\nRain;2,5;more;b\nSunny;3;more;a\n")
    path = tmp_path / "new.csv"
    path.write_text('extra,N,SIZE,sky\nq,2,"1,500",rain \nq,4,big,Snow\nq,,,\n')
    new = read_like(str(path), training, ["sky", "size", "n"])
    expected = {"sky": ["Rain", "Snow", None], "size": [1.5, None, None], "n": ["2", "4", None]}
    assert contents(new) == expected
    assert new.column("sky").labels.codes.tolist() == [1, 2, -1]
    assert "“big” on line 3" in told(new)
    assert "no column “y”" in refusal(read_like, str(path), training, ["y"])
    assert contents(instance_like({"size": "2,25"}, training)) == {"size": [2.25]}
    assert "takes a number" in refusal(instance_like, {"size": "big"}, training)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("home town\nNew York\nLos Angeles\n", {"home town": ["New York", "Los Angeles"]}),
        ("x\n1\n?\n3\n", {"x": [1, None, 3]}),
        ("x,home town\n1,Seoul\n2,Seoul\n3,Total\n", {"home town": ["Seoul", "Seoul", "Total"]}),
        ("x,home town\nm,\n2,Seoul\n3,Seoul\n", {"x": [None, 2, 3]}),
    ],
)
def test_each_new_row_is_kept(read, tmp_path, text, expected):
    training = read("home town,x,y\nSeoul,1,a\nBusan,2,b\n")
    (tmp_path / "new.csv").write_text(text)
    new = contents(read_like(str(tmp_path / "new.csv"), training, list(expected)))
    assert {name: new[name] for name in expected} == expected


@pytest.mark.parametrize("text", ["rain,cold\n", "A2,A1\ncold,rain\n"])
def test_new_rows_need_no_header_if_the_training_table_had_none(read, tmp_path, text):
    training = read("sun,warm,yes\nrain,cold,no\nsun,cold,yes\nrain,warm,no\n")
    (tmp_path / "new.csv").write_text(text)
    new = read_like(str(tmp_path / "new.csv"), training, ["A1", "A2"])
    assert contents(new) == {"A1": ["rain"], "A2": ["cold"]}


def test_a_sample_keeps_its_kinds_and_declared_values():
    assert read_table("sample:auto_mpg").column("origin").kind == "category"
    assert read_table("sample:enjoy_sport").column("Sky").declared == ("Sunny", "Cloudy", "Rainy")


def test_what_a_table_is_for():
    tasks = [task_for(read_table(f"sample:{name}")) for name in ("enjoy_sport", "iris", "housing")]
    assert tasks == ["concept", "classes", "amounts"]


@pytest.mark.parametrize("cells", [["5 kg", "300 g", "2 kg"], ["1학년", "2학년"], ["1st", "21st"]])
def test_mixed_units_and_counting_words_stay_labels(cells):
    assert column_of(cells)[0].kind == "category"


def test_a_new_value_in_another_unit_is_not_taken_for_the_training_unit(tmp_path):
    training = read_pasted("mass,y\n300 g,a\n500 g,b\n", "")
    assert values(instance_like({"mass": "400 g"}, training).columns[0]) == [400]
    path = tmp_path / "new.csv"
    path.write_text("mass\n5 kg\n2 kg\n450\n")
    new = read_like(str(path), training, ["mass"])
    assert values(new.columns[0]) == [None, None, 450]
    assert [notice.kind for notice in new.notices] == ["data.stray_words"]
