"""The signed-in pages. Each is a function that lays out reports and forms from `parts`."""
