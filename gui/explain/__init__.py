"""Steps as words and formulas, with no widgets."""
