"""`league xp`."""
