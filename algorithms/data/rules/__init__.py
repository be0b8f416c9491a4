"""From a grid of cells to a Table: the same rules for CSV files, workbooks, paste and edits."""
