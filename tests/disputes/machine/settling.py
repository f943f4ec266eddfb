"""What depends on a change to a model, and what the GM's choice does about it."""

from copy import deepcopy
from typing import NamedTuple

from tests.disputes.machine.model import ROOM_FOR_AGILITY
from tests.disputes.machine.reckoning import Reckoning


class Dependents(NamedTuple):
    matches: frozenset = frozenset()
    lapses: frozenset = frozenset()

    def __bool__(self):
        return bool(self.matches or self.lapses)

    def __or__(self, other):
        return Dependents(self.matches | other.matches, self.lapses | other.lapses)

    def __sub__(self, other):
        return Dependents(self.matches - other.matches, self.lapses - other.lapses)


def settle(old, new, later):
    """Do to `new` as the GM chose. Returns what depends on the change, and if that refuses it."""
    found = dependents(old, deepcopy(new))
    if later is None and found:
        return found, True
    if later == "keep":
        for match, bout in old.bouts.items():
            if new.bouts.get(match, bout).counted != bout.counted and (bout.counted or found):
                new.do("count", match, bout.counted)
        still = dependents(old, new)
        return still or found, bool(still)
    fresh = dependents(old, new)
    while later == "void" and fresh.matches:
        for match in fresh.matches:
            strike_out(new, match)
        fresh = dependents(old, new) - found
        found |= fresh
    return found, False


def strike_out(model, match):
    model.do("decide", match, None)
    take_back_xp(model, match)


def take_back_xp(model, match):
    for identifier, entry in list(model.xp.items()):
        if entry.match == match and entry.stands:
            model.do("reverse", identifier)


def dependents(old, new, undoing=False):
    """What counted in the old model and doesn't in the new, once its rows are tied as need be."""
    was = Reckoning(old)
    while tie := next(_ties_due(old, was, new, Reckoning(new), undoing), None):
        new.do("tie", *tie)
    now = Reckoning(new)
    matches = (
        match
        for _, match in now.stranded - was.stranded
        if (bout := old.bouts.get(match))
        and (bout.counted, bout.belts) == (new.bouts[match].counted, new.bouts[match].belts)
    )
    lapses = (what for what in now.lapsed - was.lapsed if what not in new.cups.keys() - old.cups)
    return Dependents(frozenset(matches), frozenset(lapses))


def _ties_due(old, was, new, now, undoing):
    """A table's row goes with its match once that is corrected, or loses its champion."""
    links = sorted(item for item in was.links.items() if item[0] not in new.ties)
    for row, (match, _, indecisive) in () if undoing else links:
        link, before, after = now.links.get(row), old.bouts[match], new.bouts[match]
        if not after.played:
            continue
        if link and link[0] == match:
            corrected = link[2] and not indecisive
        else:
            won = new.side(before.winners(before.counted)), before.belts, old.day_of(match)
            corrected = not link or won != (
                after.winners(after.counted),
                after.belts,
                new.day_of(match),
            )
        if corrected:
            yield match, *row
    for row, (match, absent, _) in links:
        if not absent and now.links.get(row, ())[:2] == (match, True):
            yield match, *row


def faults(old, new):
    """What else is wrong with a model from which an older operation has been left out."""
    for name in new.people:
        if new.balance(name) < min(0, old.balance(name)):
            yield f"{name} has spent that XP"
        if new.bought(name, "agility") > ROOM_FOR_AGILITY:
            yield f"{name} has too much Agility"
    for match, bout in new.bouts.items():
        if bout != old.bouts.get(match) and len(set(bout.people)) < len(bout.people):
            yield f"{match} has someone on both sides"
        if bout.own_type and not new.types_loaded and (bout.result or not bout.played):
            yield f"{match} has no type"
    was, now = Reckoning(old).fixtures, Reckoning(new).fixtures
    for cup in was.keys() & now.keys():
        for before, after in zip(was[cup], now[cup], strict=True):
            ruled = before.settled == "ruling" and new.cups[cup].rulings == old.cups[cup].rulings
            if ruled and not after.settled:
                yield f"a ruling in {cup} has no draw"
