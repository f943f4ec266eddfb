"""Playing the rules many times over, without writing to the log."""
