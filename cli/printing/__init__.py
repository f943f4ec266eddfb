"""From a command's output to the terminal or the pipe."""
