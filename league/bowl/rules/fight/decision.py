"""Who has won a fight that runs out of turns."""

from enum import StrEnum

from league.bowl.rules.fight.state import Fight


class Measure(StrEnum):
    """What a side has dealt out. Each counts only between sides that are level on those above."""

    CASUALTIES = "casualties"
    KNOCK_OUTS = "knock-outs"
    KNOCK_DOWNS = "knock-downs"


def dealt(fight: Fight, side: int, measure: Measure) -> int:
    if measure is Measure.KNOCK_DOWNS:
        return fight.benches[side].knock_downs
    harms = (f.hurt.harm for f in fight.fighters.values() if f.hurt and f.blame.side == side)
    return sum(harm.is_casualty == (measure is Measure.CASUALTIES) for harm in harms)


def leader(fight: Fight) -> tuple[int, Measure] | None:
    """The side still in the fight that is ahead, and in what. None if the best are level."""
    best = sorted(fight.sides_left())
    for measure in Measure:
        most = max(dealt(fight, side, measure) for side in best)
        best = [side for side in best if dealt(fight, side, measure) == most]
        if len(best) == 1:
            return best[0], measure
    return None
