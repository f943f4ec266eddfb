"""Giving a match its result, and correcting it."""
