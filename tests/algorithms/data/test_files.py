"""Messy files give the table of their clean form, or a refusal that names the place."""

import pickle
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.data.files import delimited, limits
from algorithms.data.reading import read_pasted, read_table
from algorithms.problems import Refusal
from algorithms.progress import Cancelled, watched
from gui.explain.messages import sentence
from tests.tables import contents, refusal, told

CLEAN = "city,area,rooms,grade\nSeoul,31.5,2,a\nBusan,18,3,b\nSeoul,22.25,1,a\nBusan,40,4,b\n"
TABLE = {
    "city": ["Seoul", "Busan", "Seoul", "Busan"],
    "area": [31.5, 18, 22.25, 40],
    "rooms": [2, 3, 1, 4],
    "grade": ["a", "b", "a", "b"],
}
HEADER, BODY = CLEAN.split("\n", 1)
KOREAN = "날씨,운동\n맑음,예\n흐림,아니오\n맑음,예\n"

QUIET_FORMS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2),
    "no last line end": CLEAN.strip(),
    "dos end mark": CLEAN + "\x1a",
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas among tabs": CLEAN.replace(",", "\t").replace(".", ","),
    "decimal commas among spaces": CLEAN.replace(",", " ").replace(".", ","),
    "full-width commas": CLEAN.replace(",", "，"),
    "each line saved as one cell": '"' + CLEAN.strip().replace("\n", '"\n"') + '"\n',
    "pipes": CLEAN.replace(",", "|"),
    "one space": CLEAN.replace(",", " "),
    "runs of spaces": "  " + CLEAN.replace(",", "   ").replace("\n", " \n "),
    "excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "all quoted": '"' + CLEAN.strip().replace(",", '","').replace("\n", '"\n"') + '"',
    "spaces before quotes": '"' + CLEAN.strip().replace(",", '", "').replace("\n", '"\n"') + '"',
    "spaces after commas": CLEAN.replace(",", ", "),
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "trailing commas in the rows": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "trailing commas in the header": HEADER + ",,\n" + BODY,
    "a trailing comma in one row": CLEAN.replace("3,b", "3,b,,"),
    "empty rows": "\n,,,\n" + CLEAN.replace("a\n", "a\n,,,\n\n  \n") + ",,,\n,\n",
    "empty columns": "".join(f",,{line.replace(',', ',,')}\n" for line in CLEAN.splitlines()),
}
FORMS_WITH_ROWS_ASIDE = {
    "title": "Prices\n" + CLEAN,
    "padded title": "Prices,,,\n,,,\n" + CLEAN,
    "title with a comma": "Prices, 2026\n" + CLEAN,
    "title with many commas": "Prices, of, flats, in, two, cities\n\n" + CLEAN,
    "title over semicolons": "Prices, 2026\nBy Kim, Lee\n" + CLEAN.replace(",", ";"),
    "title over tabs": "Flat prices in Korea\n" + CLEAN.replace(",", "\t"),
    "units after an empty row": f"{HEADER}\n\n,m2,pcs,\n{BODY}",
    "title over spaces": "Flat prices\n" + CLEAN.replace(",", "  "),
    "unit in the corner": "Prices,,,(in won)\n" + CLEAN,
    "comments": "# Exported today, at noon\n# by us\n" + CLEAN,
    "details": "Author,Kim,,\nYear,2026,,\n,,,\n" + CLEAN,
    "groups of columns": "Place,Size,,\n" + CLEAN,
    "units": f"{HEADER}\n,m2,-,\n{BODY}",
    "units in brackets": f"{HEADER}\n(name),(㎡),(개),(code)\n{BODY}",
    "totals": CLEAN + "Total,111.75,10,\n",
    "rounded totals": CLEAN + "합계,112,10,\n",
    "totals on top": f"{HEADER}\n전체,111.75,10,\n{BODY}",
    "totals and means": CLEAN + "Sum,111.75,10,\nAverage,27.9,2.5,\n",
    "subtotals": CLEAN.replace("b\nS", "b\n소계,49.5,5,\nS") + "소계,62.25,5,\n합계,111.75,10,\n",
    "repeated header": CLEAN.replace("b\nS", f"b\n{HEADER}\nS"),
    "notes below": CLEAN + "\nMade in 2026\nby us\n",
    "source below": CLEAN + "Source: the census,,,\n",
    "totals and a note": CLEAN + "Total,111.75,10,\n※ 잠정치,,,\n",
    "comment inside": CLEAN.replace("b\nS", "b\n# second half\nS"),
    "markdown table": "".join(
        f"| {line.replace(',', ' | ')} |\n" for line in [HEADER, "---,:--,--:,---", *BODY.split()]
    ),
    "underlined header": f"{HEADER}\n{'-' * 20}\n{BODY}",
    "named totals": CLEAN + "Total area,111.75,10,\n",
    "markdown fence": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("form", QUIET_FORMS)
def test_a_mere_change_of_form_needs_no_notice(read, form):
    table = read(QUIET_FORMS[form])
    assert (contents(table), told(table)) == (TABLE, "")


@pytest.mark.parametrize("form", FORMS_WITH_ROWS_ASIDE)
def test_rows_that_are_not_data_are_set_aside_and_every_line_is_accounted_for(read, form):
    text = FORMS_WITH_ROWS_ASIDE[form]
    table = read(text)
    assert contents(table) == TABLE
    assert "Set aside" in told(table)
    lines = [table.origin.header, *table.lines, *(aside.line for aside in table.origin.asides)]
    assert sorted(lines) == [n for n, line in enumerate(text.split("\n"), 1) if line.strip(",")]


@pytest.mark.parametrize("korean_first", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_korean_text(read, encoding, korean_first):
    table = read(KOREAN.encode(encoding), "날씨 표.csv", korean_first=korean_first)
    assert contents(table) == {"날씨": ["맑음", "흐림", "맑음"], "운동": ["예", "아니오", "예"]}
    assert ("CP949" in told(table)) == (encoding == "cp949")


def test_decomposed_hangul_is_composed(read):
    table = read(unicodedata.normalize("NFD", KOREAN), unicodedata.normalize("NFD", "표.csv"))
    assert (table.name, contents(table)) == ("표.csv", contents(read(KOREAN)))


def test_western_signs_do_not_turn_into_hangul(read):
    assert read("T (°C),Größe\n1,2\n".encode("cp1252")).names == ("T (°C)", "Größe")


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("1.5,2\n3.5,4\n", ("A1", "A2"), 2),
        ("b,30.8,+\na,58.6,+\nb,?,-\n", ("A1", "A2", "A3"), 3),
        ("b,?,+\na,58.6,+\nb,24,-\n", ("A1", "A2", "A3"), 3),
        ("sun,warm,yes\nrain,cold,no\nsun,cold,yes\nrain,warm,no\n", ("A1", "A2", "A3"), 4),
        ("sun,warm,yes\nsun,warm,yes\nrain,cold,no\nsun,warm,no\n", ("A1", "A2", "A3"), 4),
        ("rain,\nrain,19\nsun,4\n", ("A1", "A2"), 3),
        ("Made by Kim\na\t1\nb\t2\n", ("A1", "A2"), 2),
        ("x y\n1\t2\n3 4\n5\t6\n7\t8\n", ("x", "y"), 4),
        ("sky\tplay\nsun\tno\nrain\tno\n\nSource: us\n", ("sky", "play"), 2),
        ("Title\n\n1,2\n3,4\n", ("A1", "A2"), 2),
        ("2020,3.5\n2021,4.5\n2022,5\n", ("A1", "A2"), 3),
        ("2001,2005\n2003,2010\n1999,2002\n", ("A1", "A2"), 3),
        ("1,2,3\n4,5,6\n7,8,9\n", ("A1", "A2", "A3"), 3),
        ("2024-01-01,3\n2024-01-02,4\n", ("A1", "A2"), 2),
        ("1,5;2,5\n3,5;4,5\n", ("A1", "A2"), 2),
        (
            '18.0   8   307.0\t"chevy malibu"\n15.0   8   350.0\t"buick"\n',
            ("A1", "A2", "A3", "A4"),
            2,
        ),
        ("sky,play\nsun,yes\nrain,no\n", ("sky", "play"), 2),
        ("x,y\na,y\nb,n\na,y\nb,n\n", ("x", "y"), 4),
        ("A,B,Class\nT,F,yes\nT,T,no\nF,F,no\n", ("A", "B", "Class"), 3),
        ("Weather\nsky,play\nsun,yes\nrain,no\nsun,no\n", ("sky", "play"), 3),
        ("Weather,\nsky,play\nsun,yes\nrain,no\nsun,no\n", ("sky", "play"), 3),
        ("Author:,Kim\nx,y\n1,2\n3,4\n", ("x", "y"), 2),
        ("Author,Kim\n\nx,y\n1,2\n3,4\n", ("x", "y"), 2),
        ("city,2020,2021\nSeoul,1,2\nBusan,3,4\n", ("city", "2020", "2021"), 2),
        ("2020,2021,2022\n1.5,2,3\n4,5,6\n", ("2020", "2021", "2022"), 2),
        ("id,2021,2020\n1,5,6\n2,7,8\n", ("id", "2021", "2020"), 2),
        ("city,2020\nSeoul,1.5\nBusan,3\nSeoul,2\n", ("city", "2020"), 3),
        (",sky,play\n0,sun,yes\n1,rain,no\n", ("A1", "sky", "play"), 2),
        ("Kim,a,\nLee,b,2\nPark,c,3\n", ("A1", "A2", "A3"), 3),
        ("sun,warm,yes\nrain,cold,no\nrain,warm,no\ncloud,cold,no\n", ("A1", "A2", "A3"), 4),
        ("Sky,Windy,Play\nsun,windy,no\nrain,calm,no\nsun,calm,yes\n", ("Sky", "Windy", "Play"), 3),
        ("city       pop\nNew York   8.3\nSeoul      9.7\n", ("city", "pop"), 2),
        ("Sky    Air Temp\nSunny  Warm\nRainy  Cold\n", ("Sky", "Air Temp"), 2),
        ("0.5  18.0 296.0\n0.7   9.5 300.0\n0.9   1.0  30.0\n", ("A1", "A2", "A3"), 3),
        ('place\n"Seoul, KR"\n"Rome, IT"\n', ("place",), 2),
        ("city,2024-01,2024-02\nSeoul,1,2\nBusan,3,4\n", ("city", "2024-01", "2024-02"), 2),
        ("0,1,2\n0.5,1.5,2.5\n3.5,4.5,5.5\n", ("0", "1", "2"), 2),
        (",x\n0,1.5\n1,2.5\n", ("A1", "x"), 2),
        (",,,y\n1,2,3,4\n5,6,7,8\n", ("A1", "A2", "A3", "y"), 2),
        ("x,x,x (2),\n1,2,3,4\n", ("x", "x (3)", "x (2)", "A4"), 1),
        ("#,colour\n1,#f00\n2,#0f0\n", ("#", "colour"), 2),
        ("colour,n\n#f00,1\n#0f0,2\n#00f,\n", ("colour", "n"), 3),
        ("name,x\nKim,\nLee,2\nPark,3\nChoi,\n", ("name", "x"), 4),
        ("a,b,c\nx,,\n1,2,3\n4,5,6\n", ("a", "b", "c"), 3),
        ("x,y\nabc,1\n2,2\n3,3\n4,4\n5,5\n6,6\n", ("x", "y"), 6),
        ("x,y\nNA,NA\n2,2\n3,3\n", ("x", "y"), 3),
        ("home town\nNew York\nSeoul\nLos Angeles\n", ("home town",), 3),
        ("size\n1,5\n2,25\n", ("size",), 2),
        ("name,tags\nKim,a|b\nLee,c|d;e\n", ("name", "tags"), 2),
        ('"long\nname",y\n1,2\n3,4\n', ("long name", "y"), 2),
    ],
)
def test_finding_the_header(read, text, names, rows):
    table = read(text)
    assert (table.names, len(table)) == (names, rows)


def test_quotes_apostrophes_and_line_numbers(read):
    table = read('a,b\n"x, ""y""",1\n"two\nlines",2\n\'tis 5" #1,3\n')
    assert contents(table)["a"] == ['x, "y"', "two\nlines", "'tis 5\" #1"]
    assert table.lines.tolist() == [2, 3, 5]
    assert "line 3" in told(table)


@pytest.mark.parametrize("row", ["Total,5,5,a", "All,3,1,b"])
def test_a_totals_word_without_matching_sums_is_data(read, row):
    table = read(f"{CLEAN}{row}\n")
    assert len(table) == 5
    assert "don't add up" in told(table)


def test_a_totals_word_that_recurs_is_a_label(read):
    assert len(read("x,leave\n1,average\n2,average\n3,low\n1,low\n2,average\n")) == 5


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN.replace("18,3,b", "18,3"), "line 3 has 3 cells, where 4"),
        (CLEAN.replace("18,3,b", "18,3,b,x"), "line 3 has 5 cells, where 4"),
        (CLEAN.replace("31.5,2,a", "31.5"), "line 2 has 2 cells"),
        (CLEAN + "Daegu\n", "line 6 has 1 cell,"),
        (CLEAN + "Daegu,5", "line 6 has 2 cells"),
        ("a,b\n1,2,3\n4,5,6\n", "line 2 has 3 cells, where 2"),
        ("a,b,c\n1,2\n4,5\n", "line 2 has 2 cells, where 3"),
        ("a,b,c\nx,y\nz,y\nx,w\n", "line 2 has 2 cells, where 3"),
        ("a,b\nx,y,z\nx,w,z\nv,y,u\n", "line 2 has 3 cells, where 2"),
        ("1,2\n1,2,3\n4,5,6\n", "line 1 has 2 cells"),
        ("1 2 3\n4 5\n6 7 8\n9 1 2\n", "line 2 has 2 cells"),
        ('a,b\n"x\ny",1\n\nz\nw,2\n', "line 5 has 1 cell"),
        ('a,b\n1,x\n2,"y\n3,z\n', "line 3 is never closed"),
        ('a,b\n"1,x\n2,y\n', "line 2 is never closed"),
        ("", "is empty"),
        ("\ufeff", "is empty"),
        (" \n,,\n", "is empty"),
        ("a,b\n", "no data rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("<html><table><tr><td>1</td></tr>\n</table></html>", "holds HTML"),
        ('[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]', "holds JSON"),
        (b"a,b\n1,2\n\x81,\xff\n", "line 3 is not"),
        (b"PK\x03\x04 not a workbook", "workbook"),
        (b"\xd0\xcf\x11\xe0 not a workbook", "workbook"),
    ],
)
def test_refusals_name_the_cause(read, content, words, caplog):
    assert words in refusal(read, content)
    assert not caplog.text


def test_paths_that_cannot_be_read(tmp_path):
    assert "no file" in refusal(read_table, str(tmp_path / "absent.csv"))
    assert "cannot be read" in refusal(read_table, str(tmp_path))


def test_limits(read, tmp_path, monkeypatch):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.MOST["bytes"] + 1)
    assert "600 MB" in refusal(read_table, str(tmp_path / "huge.csv"))
    assert "5,000 columns" in refusal(read, "a," * 5000 + "a\n" + "1," * 5000 + "1\n")
    assert "5,000,000 rows" in refusal(read, "1\n" * 5_000_002)
    monkeypatch.setitem(limits.MOST, "rows", 4)
    assert len(read(CLEAN)) == 4


def test_line_numbers_hold_across_the_parser_s_blocks(read, monkeypatch):
    monkeypatch.setattr(delimited, "_BLOCK", 256)
    monkeypatch.setattr(delimited, "_PIECE", 100)
    rows = [f"{n},{n % 3}{',' * (n % 7 == 0)}\r\n" for n in range(900)]
    assert contents(read("x,y\r\n" + "".join(rows)))["x"] == list(range(900))
    rows[700] = "1\r\n"
    assert "line 702 " in refusal(read, "x,y\r\n" + "".join(rows))
    rows[500] = '1,"2\r\n'
    assert "line 502 " in refusal(read, "x,y\r\n" + "".join(rows))


def test_reading_reports_progress_and_can_be_cancelled(read):
    shares = []
    with watched(shares.append):
        read(CLEAN)
    known = [share for share in shares if share is not None]
    assert (known == sorted(known), known[-1]) == (True, 1)

    def cancel(_):
        raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        read(CLEAN)


def test_a_table_pickles_with_its_cells(read):
    table = pickle.loads(pickle.dumps(read(FORMS_WITH_ROWS_ASIDE["totals"].replace("18", "18.0"))))
    assert (contents(table), table.column("area").text(1)) == (TABLE, "18.0")


def test_a_sample_needs_no_heavy_import():
    script = (
        "import sys; from algorithms.data.reading import read_table; read_table('sample:penguins');"
        "print(*{'pandas', 'bs4'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


PIECES = ["a", "Total", "1", "2,5", "2020", "1/2/2024", "NA", "kg", "#", "?", "'=", '"', "é", "\0"]


@given(st.lists(st.sampled_from([*PIECES, *",,,,;\t  \n\n\n\r"]), max_size=40).map("".join))
def test_any_text_gives_a_table_or_a_refusal(text):
    try:
        table = read_pasted(text, "pasted")
    except Refusal as error:
        notices = [error.notice]
    else:
        notices = table.notices
        assert {len(column.missing) for column in table.columns} == {len(table)}
    assert all(map(sentence, notices))
