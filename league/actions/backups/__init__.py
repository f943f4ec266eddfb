"""Checking the log, and making copies of it."""
