"""Bringing in a file from the browser."""
