"""The Wrestling RPG, by Bryan Rantala."""
