"""What follows from any change, whichever command made it."""
