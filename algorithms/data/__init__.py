"""The Table, and how files become one."""
