"""Blood Bowl's use cases."""
