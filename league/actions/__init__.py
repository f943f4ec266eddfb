"""What each command does: load, decide, append."""
