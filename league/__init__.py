"""League: a campaign and league manager for tabletop wrestling."""
