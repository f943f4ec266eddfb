"""A campaign: decide functions turn requests into facts, and `fold` turns facts into a team."""
