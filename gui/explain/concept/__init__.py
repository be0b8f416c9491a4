"""Words and formulas for concept learning."""
