"""Reading and writing files and result lines."""
