"""Seasons, and running their weeks."""
