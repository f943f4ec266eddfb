"""Records, ratings and careers."""
