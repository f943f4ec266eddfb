"""`league season`."""
