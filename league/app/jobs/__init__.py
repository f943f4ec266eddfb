"""The use cases that work on a league as a whole."""
