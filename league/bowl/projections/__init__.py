"""Blood Bowl's read models. Importing the package declares them all."""

from league.bowl.projections import almanac, clubs, fights, matches

__all__ = ["almanac", "clubs", "fights", "matches"]
