"""The append-only log, on SQLite or PostgreSQL."""
