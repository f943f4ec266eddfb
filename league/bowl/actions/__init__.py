"""What Blood Bowl's commands do. The rules decide, and these record what they decide."""
