"""Cards, and booking matches on them."""
