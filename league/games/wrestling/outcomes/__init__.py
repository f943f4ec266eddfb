"""What comes out of the rules. `by` is who did it and `on` whom it was done to, both as ids."""
