"""`league wrestler`."""
