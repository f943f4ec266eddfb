"""Bringing in a league's history from files."""
