"""A player's screens."""
