"""Reports on seasons and standings."""
