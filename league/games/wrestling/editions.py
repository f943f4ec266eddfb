"""What differs between the versions of these rules."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Edition:
    """The rules that have changed. The defaults are today's."""

    rising: bool = True
    """Prone ends with a climb or a run, and at once with the stun or hold that prolonged it."""
    dives_wait: bool = True
    """A dive waits until its target has had a turn."""
    leaving_is_fleeing: bool = True
    """Leaving the ring to get away from a dive takes the turn."""
    falls_need_referee: bool = True
    """A referee who is down awards no fall, and gets up in time."""
    climbers_exposed: bool = True
    """Half of an attacker's Endurance counts against someone on the cage or ladder."""
    iron_man_rests: bool = True
    """Where most falls wins, a fall is followed by a rest."""


EDITIONS = {
    1: Edition(
        rising=False,
        dives_wait=False,
        leaving_is_fleeing=False,
        falls_need_referee=False,
        climbers_exposed=False,
        iron_man_rests=False,
    ),
    2: Edition(),
}
