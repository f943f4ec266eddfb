"""The turns of a match that an angle can be planned for.

A near fall begins when a fall is a roll or two away, so that an angle can be what prevents it.
"""

from league.events import Event
from league.games.wrestling.moves.submission import PAIN
from league.games.wrestling.outcomes.condition import Hit
from league.games.wrestling.outcomes.course import Fall
from league.games.wrestling.outcomes.position import Climbed, Escaped, Held, Kept
from league.games.wrestling.outcomes.working import Opposed
from league.games.wrestling.ring import Ring


def moment(ring: Ring, event: Event) -> str | None:
    last_count = ring.house.pin_counts - 1
    match event:
        case Held("pin"):
            return "cover"
        case Kept(by) if (pin := ring.fighters[by].hold) and pin.kind == "pin":
            return "near-fall" if ring.officiated and pin.tries + 1 == last_count else None
        case Kept(by) if (hold := ring.fighters[by].hold) and hold.kind == "submission":
            return "near-fall" if hold.victim.endurance <= 3 * PAIN else None
        case Escaped(by) if (pin := ring.fighters[by].held) and pin.kind == "pin":
            return "near-fall" if pin.tries >= last_count else None
        case Escaped(by) if (hold := ring.fighters[by].held) and hold.finisher is not None:
            return "near-fall"
        case Opposed("throw_out", margin=int(margin)) if margin <= 0:
            return "near-fall"
        case Climbed(by) if ring.fighters[by].climbed:
            return "near-fall"
        case Held("submission"):
            return "submission"
        case Hit(finisher=int()):
            return "finisher"
        case Fall():
            return "fall"
    return None
