"""The main window: one page a tab, the menus and the player."""
