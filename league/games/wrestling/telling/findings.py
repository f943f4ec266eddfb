"""Each outcome in the plain words of an audit."""

from dataclasses import dataclass

from league.events import Event
from league.games.engine.verdict import Finish
from league.games.wrestling.fighter import ATTRIBUTES, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.moves.footwork import CLIMB_TURNS
from league.games.wrestling.outcomes import condition, course, position
from league.games.wrestling.ring import Ring


@dataclass(frozen=True, slots=True)
class Finding:
    """A sentence of an audit. It joins the step before, unless it has an `action` of its own."""

    text: str
    cites: str = ""
    action: str = ""
    actor: str = ""


def label(name: str) -> str:
    return name.title() if name in ATTRIBUTES or name == "endurance" else name


def working(adds: Adds, unit: str = "") -> str:
    """A sum with its terms, such as `7 (base 3 + excess 2 + floor 2)`, or a bare figure."""
    if len(adds) == 1 and adds[0][0] == "base":
        return f"{adds[0][1]}{unit}"
    if len(adds) == 1:
        return f"{adds[0][1]}{unit} ({adds[0][0]})"
    terms = " ".join(f"{'-' if n < 0 else '+'} {label(name)} {abs(n)}" for name, n in adds)
    return f"{total(adds)}{unit} ({terms.removeprefix('+ ')})"


def turns(count: int) -> str:
    return "1 turn" if count == 1 else f"{count} turns"


def finding(ring: Ring, event: Event) -> Finding | None:
    """What an outcome means, given the ring just before it."""
    return _condition(ring, event) or _position(ring, event) or _course(ring, event)


def _condition(ring: Ring, event: Event) -> Finding | None:
    who = ring.fighters
    match event:
        case condition.Hit(move, _, on, damage, finisher) if damage:
            caught = " is caught coming down and" if move == "intercept" else ""
            text = f"{who[on].name}{caught} takes {working(damage, ' damage')}"
            return Finding(text, "" if finisher is None else "finisher")
        case condition.Hurt(on, damage):
            return Finding(f"{who[on].name} takes {working(damage, ' damage')}")
        case condition.Healed(on, points) | condition.Rallied(on, points):
            return Finding(f"{who[on].name} regains {points} Endurance")
        case condition.Stunned(on, count):
            spent = "spent" if count >= 3 and not who[on].endurance else ""
            cites = spent or "short_stun" * ring.house.short_stuns
            return Finding(f"{who[on].name} is stunned for {turns(count)}", cites)
        case condition.Floored(on):
            return Finding(f"{who[on].name} is prone")
        case condition.Cheated(by, cost):
            return Finding(f"{who[by].name}'s Charisma falls by {working(cost)}")
        case condition.Weakened(on, attribute, points, count):
            falls = f"falls by {working(points)} for {turns(count)}"
            return Finding(f"{who[on].name}'s {attribute.title()} {falls}")
        case condition.Boosted(on, attribute, points, count):
            return Finding(f"{who[on].name} gains {points} {attribute.title()} for {turns(count)}")
        case condition.Dejected(on, count):
            return Finding(f"{who[on].name} can't counter for {turns(count)}")
        case condition.Modified(on, value) if value:
            return Finding(f"{who[on].name} has {value:+} on the next opposed roll")
    return None


def _position(ring: Ring, event: Event) -> Finding | None:
    who = ring.fighters
    match event:
        case position.Held("pin", by, on):
            return Finding(f"{who[by].name} covers {who[on].name}", "cover", "Cover", by)
        case position.Held(kind, _, on):
            return Finding(f"{who[on].name} is in a {kind}")
        case position.Kept(by) if (
            (hold := who[by].hold) and hold.kind == "pin" and not ring.officiated
        ):
            return Finding("Nobody is counting", "referee")
        case position.Kept(by, escapes, endured) if hold := who[by].hold:
            needed = ring.house.escapes
            texts = {
                "grapple": "The grapple holds",
                "pin": f"That is count {hold.tries + 1} of {ring.house.pin_counts}",
                "submission": f"{hold.victim.name} has {escapes} of {needed} Technique successes, "
                f"and {endured} of {needed} in a row with Stamina",
            }
            return Finding(texts[hold.kind])
        case position.Escaped(by) if hold := who[by].held:
            return Finding(f"{who[by].name} {'kicks out' if hold.kind == 'pin' else 'is free'}")
        case position.Released(by) if hold := who[by].hold:
            return Finding(f"The {hold.kind} ends")
        case position.Perched(by, perch):
            cites = "set_up.waits" if ring.edition.dives_wait else "set_up"
            return Finding(f"{who[by].name} is on the {perch}", cites, "Set up a dive", by)
        case position.Fled(by, on):
            return Finding(f"{who[on].name}'s dive is spoiled", "set_up", "Flee", by)
        case position.Climbed(by) if who[by].climbed + 1 >= CLIMB_TURNS and not ring.officiated:
            return Finding(f"{who[by].name} waits at the top", "referee", "Climb", by)
        case position.Climbed(by):
            turn = min(who[by].climbed + 1, CLIMB_TURNS)
            cites = "climb.exposed" if ring.edition.climbers_exposed else "climb"
            return Finding(f"That is turn {turn} of {CLIMB_TURNS}", cites, "Climb", by)
        case position.Guarded(by, on):
            return Finding(f"{who[by].name} is watching {who[on].name}", "defend", "Defend", by)
        case position.Cornered(on):
            return Finding(f"{who[on].name} is in the corner")
        case position.Exposed(by):
            return Finding("The turnbuckle is bare", "cushion", "Rip off the cushion", by)
        case position.Armed(by, weapon):
            return Finding(f"{who[by].name} has the {weapon}", "weapon")
        case position.Crossed(on, outside):
            return Finding(
                f"{who[on].name} is {'on the floor' if outside else 'in the ring'}", "floor"
            )
    return None


def _course(ring: Ring, event: Event) -> Finding | None:
    who = ring.fighters
    match event:
        case course.Tagged(by, on):
            return Finding(f"{who[on].name} is legal", "tag", "Tag", by)
        case course.Intervened(by):
            return Finding(f"{who[by].name} comes in to break it up", "save", "Save", by)
        case course.Entered(side):
            text = f"The match is joined by {side_name(ring, side)}"
            return Finding(text, "entry", "Entry", ring.sides[side][0].id)
        case course.Invaded(guest, on, count):
            return Finding(f"{guest.name} runs in against {who[on].name} for {turns(count)}")
        case course.Meddled(_, name, on):
            return Finding(f"{name} gets at {who[on].name} from ringside")
        case course.Left(by) if who[by].against:
            return Finding(f"{who[by].name}'s run-in is over", "", "Leave", by)
        case course.Left(by):
            return Finding(f"{who[by].name} is eliminated")
        case course.Refereed(up):
            cites = "referee" * ring.edition.falls_need_referee
            return Finding(f"The referee is {'up' if up else 'down'}", cites)
        case course.Waived():
            return Finding("Finishers have no limits")
        case course.Fall(by, on, finish):
            how = f"by {finish.label}"
            if finish is Finish.STIPULATION:
                how = "by finishing the climb" if who[by].climbed else "over the top rope"
            text = f"{who[by].name} scores a fall on {who[on].name} {how}"
            return Finding(text, f"fall.{finish}", "Fall", by)
        case course.Restarted():
            return Finding("The match restarts", "rest" if ring.rests else "restart")
        case course.Ended(None, finish):
            return Finding(f"The match ends: {finish.label}", "time" * (finish == "time_limit"))
        case course.Ended(int(winner), finish):
            return Finding(f"The match goes to {side_name(ring, winner)} by {finish.label}")
    return None


def side_name(ring: Ring, side: int) -> str:
    return " & ".join(fighter.name for fighter in ring.sides[side])
