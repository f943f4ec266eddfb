"""What every game shares: dice, choices, and the table that asks for and records them."""
