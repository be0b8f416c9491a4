"""Words about the window itself."""
