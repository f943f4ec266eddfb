"""Reading a title's history from a table, as an encyclopedia publishes it."""
