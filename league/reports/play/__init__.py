"""A match as it was rolled: its story, its audit, and where it has paused."""
