"""The order of the sides, and the Kick Off event. The table is our own, written for a brawl."""

from collections.abc import Callable, Sequence

from league.bowl.rules.fight.events import Engaged, Injured, KickedOff, Ordered, RerollWon, Roared
from league.bowl.rules.fight.injury import fall
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.harm import Harm
from league.bowl.rules.lineup import Side
from league.bowl.rules.stats import Modifiers, added, named
from league.games.engine.play import GM
from league.games.engine.table import Table
from league.games.engine.throws import d6s

KICK_OFF = {
    2: "watch",
    3: "slippery",
    4: "slippery",
    5: "ambush",
    6: "chanting",
    7: "stare_down",
    8: "coaching",
    9: "scrum",
    10: "scrum",
    11: "bottle",
    12: "surge",
}


def kick_off(table: Table[Fight]) -> None:
    fight = table.state
    table.emit(Ordered(_order(table)))
    result = KICK_OFF[d6s(table, GM, "kick_off", 2, KICK_OFF.get)]
    turns = (fight.turns + 1) // 2 if result == "watch" else fight.turns
    table.emit(KickedOff(result, turns, result == "slippery"))
    match result:
        case "ambush":
            table.emit(Ordered(fight.order[::-1]))
        case "chanting":
            _win_reroll(table, lambda side: ("cheerleaders", side.cheerleaders))
        case "coaching":
            _win_reroll(table, lambda side: ("coaches", side.coaches))
        case "scrum":
            first, second = map(fight.members, fight.order[:2])
            for one, other in zip(first, second, strict=False):
                table.emit(Engaged(one.id, other.id))
        case "bottle":
            for side in _outshouted(table):
                fall(table, _anyone(table, side))
        case "surge":
            for side in _outshouted(table):
                table.emit(Injured(_anyone(table, side).id, Harm.STUNNED))


def _order(table: Table[Fight]) -> tuple[int, ...]:
    sides = range(len(table.state.benches))
    if len(sides) == 2:
        return (0, 1) if table.roll(GM, 2, "coin_toss", routine=True) == 1 else (1, 0)
    return _ranked(table, sides)


def _ranked(table: Table[Fight], sides: Sequence[int]) -> tuple[int, ...]:
    """The sides in order, highest d6 first. Those who tie roll again among themselves."""
    if len(sides) < 2:
        return tuple(sides)
    faces = {s: table.roll(table.state.captain(s), 6, "order", routine=True) for s in sides}
    tiers = ([s for s in sides if faces[s] == face] for face in range(6, 0, -1))
    return tuple(side for tier in tiers for side in _ranked(table, tier))


def _roar(table: Table[Fight], staff: Callable[[Side], Modifiers]) -> list[int]:
    """Each side's d6, with its fans and whoever else counts."""
    backing = [named(("fans", b.side.fans), *staff(b.side)) for b in table.state.benches]
    totals: list[int] = []
    for number, adds in enumerate(backing):
        own, later = added(adds), [added(each) for each in backing[number + 1 :]]
        least, most = (max(totals + [each + face for each in later]) for face in (1, 6))
        moot = own + 6 < least or own + 1 > most
        totals.append(own + table.roll(table.state.captain(number), 6, "crowd", moot=moot))
        table.emit(Roared(number, adds, totals[-1]))
    return totals


def _win_reroll(table: Table[Fight], staff: Callable[[Side], tuple[str, int]]) -> None:
    totals = _roar(table, lambda side: (staff(side),))
    if totals.count(max(totals)) == 1:
        table.emit(RerollWon(totals.index(max(totals))))


def _outshouted(table: Table[Fight]) -> list[int]:
    totals = _roar(table, lambda _: ())
    return [side for side, total in enumerate(totals) if total < max(totals)]


def _anyone(table: Table[Fight], side: int) -> Fighter:
    members = table.state.members(side)
    return members[table.roll(GM, len(members), "victim") - 1 if len(members) > 1 else 0]
