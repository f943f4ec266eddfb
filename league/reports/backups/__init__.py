"""The log itself, and whether it is sound."""
