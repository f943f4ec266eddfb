"""What differs between the versions of the rules of a fight."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Edition:
    fouls: bool = True
    """A side may foul a fallen foe once a turn."""
    passes: bool = True
    """A side may throw something once a turn."""
    nerve: bool = True
    """The referee's characters may lose their nerve, and a win is a knockout only if none fled."""
    decisions: bool = True
    """A fight that runs out of turns is decided by the harm dealt."""


TODAY = Edition()
EDITIONS = {1: Edition(fouls=False, passes=False, nerve=False, decisions=False), 2: TODAY}
