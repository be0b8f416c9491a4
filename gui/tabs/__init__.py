"""What each tab offers: its settings, views and controls, wired together without Qt."""
