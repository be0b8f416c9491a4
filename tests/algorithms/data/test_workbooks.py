import datetime
import io

import openpyxl
import pytest
import xlwt
from odf import opendocument
from odf import table as odf_table
from odf import text as odf_text

from tests.tables import contents, refusal, told

ROWS = [["Prices"], [], ["도시", "area", "ok"], ["서울", 31.5, "yes"], ["부산", 1.234, "no"]]
TABLE = {"도시": ["서울", "부산"], "area": [31.5, 1.234], "ok": ["yes", "no"]}


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    return saved(book)


def ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), odf_table.Table(name="data")
    for cells in rows:
        row = odf_table.TableRow()
        for value in cells or [""]:
            is_text = isinstance(value, str)
            kind = {"valuetype": "string"} if is_text else {"valuetype": "float", "value": value}
            cell = odf_table.TableCell(**kind)
            cell.addElement(odf_text.P(text=str(value)))
            row.addElement(cell)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    return saved(book)


@pytest.mark.parametrize("write", [lambda rows: xlsx(data=rows), xls, ods])
@pytest.mark.parametrize("offset", [0, 2])
def test_a_workbook_follows_the_rules_of_a_csv_file(read, write, offset):
    table = read(write([[]] * offset + [[""] * offset + row for row in ROWS]), "book")
    assert contents(table) == TABLE
    assert table.lines.tolist() == [4 + offset, 5 + offset]


def test_the_first_sheet_with_a_table_opens_and_another_can_be_chosen(read):
    book = xlsx(notes=[["Read me"], ["first"]], prices=ROWS, other=[["x", "y"], [1, 2]], blank=[])
    assert "“prices”. The workbook also has: notes, other" in told(read(book))
    assert contents(read(book, sheet="other")) == {"x": [1], "y": [2]}
    assert "notes, prices, other" in refusal(read, book, sheet="absent")
    assert "“blank” is empty" in refusal(read, book, sheet="blank")


def test_errors_dates_and_truth_values(read):
    day = datetime.datetime(1970, 1, 3)
    table = read(xlsx(data=[["x", "day", "ok"], [1, day, True], ["#DIV/0!", day, False]]))
    assert contents(table) == {"x": [1, None], "day": [2, 2], "ok": ["TRUE", "FALSE"]}
    assert "#DIV/0!" in told(table)


def test_a_cell_in_the_far_corner_is_refused_before_room_is_made_for_it(read):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    assert "cells" in refusal(read, saved(book))
