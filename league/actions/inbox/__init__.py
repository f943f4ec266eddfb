"""What players send the GM, and what becomes of it."""
