"""Bringing in rosters, cards, results and lineages from files."""
