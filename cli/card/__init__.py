"""`league card`."""
