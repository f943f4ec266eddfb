"""Alembic migrations for the log."""
