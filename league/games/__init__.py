"""The rules of each game. Pure: no database, clock, terminal or global randomness."""
