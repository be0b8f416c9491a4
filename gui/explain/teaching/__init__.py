"""Words about lessons and exports."""
