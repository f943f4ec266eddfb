"""Wrestlers, their sheets, and teams."""
