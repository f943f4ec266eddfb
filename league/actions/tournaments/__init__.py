"""Tournaments, and keeping their matches on the cards."""
