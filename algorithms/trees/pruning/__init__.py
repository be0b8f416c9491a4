"""The ways to cut a grown tree back, and the record of their decisions."""
