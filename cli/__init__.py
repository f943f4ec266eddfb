"""The `league` command."""
