"""`league match`."""
