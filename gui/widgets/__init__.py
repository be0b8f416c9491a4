"""The Qt widgets that all tabs share."""
