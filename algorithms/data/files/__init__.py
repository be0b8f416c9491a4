"""From bytes to text, and from text or a workbook to a grid of cells."""
