"""What is under /api: the reports as JSON, the commands, and their description."""
