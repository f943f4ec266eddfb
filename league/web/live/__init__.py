"""What keeps pages and scripts up to date with a match, by server-sent events."""
