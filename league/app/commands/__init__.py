"""The use cases that write, by subject."""
