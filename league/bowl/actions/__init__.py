"""Blood Bowl's use cases. The rules decide, and these put what they decide on the record."""
