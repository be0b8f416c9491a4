"""Words and formulas for decision trees."""
