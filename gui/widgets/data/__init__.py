"""The widgets that open, show, edit and save a table."""
