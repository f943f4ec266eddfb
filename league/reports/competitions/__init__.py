"""Standings, seasons and tournaments."""
