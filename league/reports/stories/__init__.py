"""A card told as a show."""
