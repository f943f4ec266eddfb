"""`league title`."""
