"""From a command line to a call: declaring commands, and the options that they share."""
