"""Playing at the table: the screen, the prompt, and what is typed there."""
