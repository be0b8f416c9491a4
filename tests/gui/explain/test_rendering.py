import pytest
from PySide6.QtGui import QTextDocument

from gui.explain.explanation import (
    Candidate,
    Explanation,
    Grid,
    Paragraph,
    Pseudocode,
    Ranking,
    Working,
)
from gui.explain.formula import formula, fraction, joined
from gui.explain.html import explanation_html
from gui.explain.numbers import count, number
from gui.explain.plain import formula_text
from gui.explain.typeset import formula_html
from gui.palette import LIGHT


@pytest.mark.parametrize("text", ["<=50K", "R&D", "<b>x</b>", "$5_to_$10", "{x}^2"])
def test_users_text_stays_text_in_every_block(qapp, text):
    blocks = (
        Paragraph(text),
        Working(formula("IG({a})", a=text), fraction(text, 2)),
        Grid((text,), ((text,),)),
        Ranking(text, (Candidate(text, 1, text),)),
    )
    document = QTextDocument()
    document.setHtml(explanation_html(Explanation("", blocks, Pseudocode((text,))), LIGHT, 24))
    assert document.toPlainText().count(text) == 9


def test_formulas_read_as_plain_text():
    assert formula_text(formula("(X^TX)^[−1]X^TY")) == "(XᵀX)⁻¹XᵀY"
    assert formula_text(formula("−{p} log_2 {p}", p=fraction(9, 14))) == "−9/14 log₂ 9/14"
    assert formula_text(fraction("1 + 2", 3)) == "(1 + 2)/3"


def test_a_long_sum_of_fractions_breaks_into_lines():
    total = joined(" + ", [fraction(100, 200)] * 12)
    assert formula_html(total, 100, "#000").count("<table") == 1
    assert formula_html(total, 10, "#000").count("<table") > 3


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (0.940285, "0.9403"),
        (-0.41519, "−0.4152"),
        (36275.512, "36,276"),
        (2.5, "2.5"),
        (100.0, "100"),
        (9.99999, "10"),
        (-1.7313e-12, "−1.731×10⁻¹²"),
        (float("nan"), "—"),
    ],
)
def test_numbers_are_written_as_on_a_blackboard(value, written):
    assert number(value) == written


def test_counts_can_be_fractional():
    assert [count(1200), count(3.0), count(2.456)] == ["1,200", "3", "2.46"]
