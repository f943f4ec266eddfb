"""Reports on operations, events and corrections."""
