"""The use cases that only read, by subject."""
