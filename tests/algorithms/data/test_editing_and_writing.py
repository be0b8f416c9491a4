import csv
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.data import editing
from algorithms.data.reading import read_table
from algorithms.data.table import make_table
from algorithms.data.writing import read_differently, write_table
from algorithms.progress import Cancelled, watched
from tests.tables import contents, refusal, told

MESSY = (
    'Prices\n\n,city,price\n,,(원)\n1,seoul ,"1,000"\n2,Seoul,N/A\n3,Seoul,02.50\n'
    ",Total,1002.5\n\nSource: us\n"
)


@pytest.fixture
def saved(tmp_path):
    def save(table):
        write_table(table, tmp_path / "saved.csv")
        data = (tmp_path / "saved.csv").read_bytes()
        assert data.startswith(b"\xef\xbb\xbf")
        return data.decode("utf-8-sig"), read_table(str(tmp_path / "saved.csv"))

    return save


def test_an_untouched_table_is_saved_as_it_was_typed(read, saved):
    table = read(MESSY)
    text, again = saved(table)
    assert text == MESSY.replace("\n", "\r\n")
    assert (contents(again), told(again)) == (contents(table), told(table))


def test_rows_set_aside_stay_aside_after_edits(read, saved):
    table = editing.with_cells(read(MESSY), 3, 0, [["4", "Busan", "500"]])
    table = editing.with_new_column(editing.with_rows(table, np.array([3, 0, 1, 2])), 1)
    text, again = saved(table)
    assert contents(again) == contents(table)
    assert ",,Total,1002.5" in text
    assert {aside.kind for aside in again.origin.asides} == {"title", "units", "totals", "note"}


def test_subtotals_stay_aside_after_the_rows_are_reordered(read, saved):
    table = read("k,n\na,1\nb,2\nSubtotal,3\nc,3\nd,4\nSubtotal,7\nTotal,10\n")
    assert saved(table)[0].split()[3] == "Subtotal,3"
    table = editing.with_rows(table, np.array([3, 0, 2]))
    text, again = saved(table)
    assert (contents(again), text.count("otal")) == (contents(table), 3)


@pytest.mark.parametrize(
    "text",
    [
        "a;b\n1,500;x\n2,250;y\n",
        "1 2\n3 4\n",
        "x\n1,5\n2,5\n",
        "home town\nNew York\nSeoul\n",
        "|a|b|\n|--|--|\n|1|x|\n|2|y|\n",
        "a,b\n-----\n1,x\n2,y\n",
        "a,b\n1,x\n# half\n2,y\n",
    ],
)
def test_other_forms_read_back(read, saved, text):
    assert contents(saved(read(text))[1]) == contents(read(text))


def test_no_cell_can_run_as_a_formula(saved):
    risky = ["=1+1", "@SUM(A1)", "+A1", "-2+3", " =cmd", "\t=x", "'=kept"]
    plain = ["+", "-", "-1.5", "-1e-3", "+3", "-5%", "'+'", "a=b"]
    table = editing.with_title(make_table("t", {"x": risky + plain, "y": np.arange(15.0)}), 0, "=x")
    text, again = saved(table)
    written = [row[0] for row in csv.reader(io.StringIO(text))]
    assert written == ["'=x", *("'" + cell for cell in risky), *plain]
    assert list(again.column("=x").cells) == risky + plain


@given(st.lists(st.text("=+-@'\" ,;\n1a한", max_size=5), min_size=1, max_size=6))
def test_any_cells_read_back(tmp_path_factory, cells):
    block = [[str(row + 0.5), cell, "k"] for row, cell in enumerate(cells)]
    table = editing.with_cells(editing.new_table("t"), 0, 0, block)
    path = tmp_path_factory.mktemp("cells") / "t.csv"
    write_table(table, path)
    again = read_table(str(path))
    assert (list(again.columns[1].cells), contents(again)) == (cells, contents(table))


def test_generated_data_and_empty_rows_read_back(saved):
    table = make_table("t", {"x": np.array([0.1 + 0.2, np.nan, 1e22]), "y": ["a", None, "b"]})
    assert contents(saved(table)[1]) == contents(table)


def test_a_failed_save_leaves_the_old_file(read, tmp_path):
    table = read(MESSY)

    def cancel(_):
        raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        write_table(table, tmp_path / "data.csv")
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [MESSY]
    assert "cannot be written" in refusal(write_table, table, tmp_path / "no" / "folder.csv")


def test_choices_that_a_csv_file_cannot_hold_are_known(read, tmp_path):
    def lost(table):
        write_table(table, tmp_path / "saved.csv")
        return read_differently(table, tmp_path / "saved.csv")

    assert lost(read_table("sample:auto_mpg")) == ["origin"]
    assert lost(read_table("sample:iris")) == []
    assert lost(read("k,n\na,1\nb,2\nTotal,3\n", keep_rows=True)) == ["k", "n"]
    assert lost(read("10,20\n1,2\n3,4\n", header=1)) == ["10", "20"]


def test_an_edit_rereads_only_its_column(read):
    before = read("x,y\n1,a\n2,b\n")
    after = editing.with_cells(before, 0, 0, [["one"]])
    assert (contents(after)["x"], contents(before)["x"]) == (["one", "2"], [1, 2])
    assert after.columns[1] is before.columns[1]


def test_rows_keep_their_ids_and_lines(read):
    table = editing.with_new_row(read("x,y\n3,b\n?,C\n1,a\n"), 1)
    assert (table.ids.tolist(), table.lines.tolist()) == ([0, 3, 1, 2], [2, 0, 3, 4])
    assert editing.sorted_by(table, 0).ids.tolist() == [2, 0, 3, 1]
    assert editing.sorted_by(table, 1, descending=True).ids.tolist() == [1, 0, 2, 3]
    assert editing.with_rows_moved(table, np.array([2, 3]), 0).ids.tolist() == [1, 2, 0, 3]
    assert editing.without_rows(table, np.array([0, 1])).ids.tolist() == [1, 2]
    assert "at least one" in refusal(editing.without_rows, table, np.arange(4))


def test_pasting_grows_the_table(read):
    table = editing.with_pasted(read("x,y\n1,a\n"), 0, 1, "b\t5\r\nc\t6")
    assert contents(table) == {"x": [1, None], "y": ["b", "c"], "x3": [5, 6]}


def test_a_renamed_column_keeps_what_was_chosen_for_it():
    cars = read_table("sample:auto_mpg")
    at = cars.names.index("origin")
    assert editing.with_title(cars, at, "from").column("from").kind == "category"
    assert "already" in refusal(editing.with_title, cars, at, "horsepower")


def test_rows_set_aside_can_be_taken_back(read):
    table = editing.with_rows_restored(read(MESSY), "totals")
    assert contents(table)["price"] == [1000, None, 2.5, 1002.5]
    assert editing.with_rows_restored(table, "units").lines.tolist() == [4, 5, 6, 7, 8]
