"""The screen on which a match or a fight is played, by its players and by the GM."""
