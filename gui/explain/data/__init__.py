"""Words about tables and files."""
