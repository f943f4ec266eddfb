"""An edge: a head start in one match, or a handicap."""

from dataclasses import dataclass

MOST_ENDURANCE = 20
MOST_ON_ROLLS = 5


@dataclass(frozen=True, slots=True)
class MatchEdge:
    """What is added to a wrestler's Endurance at the bell, and to each of their opposed rolls."""

    endurance: int = 0
    rolls: int = 0
