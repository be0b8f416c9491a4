"""Opening, saving and remembering data files, and their menus."""
