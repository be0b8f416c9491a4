"""Words and formulas for regression."""
