"""Steps that book matches, give them results and correct those."""

from copy import deepcopy

from tests.disputes.machine.model import BELTS, TEAM, Bout
from tests.disputes.machine.settling import Dependents, dependents, strike_out, take_back_xp
from tests.disputes.machine.steps import NEW, Command, Inapplicable, on, step
from tests.support.requirements import ROOT

FINISHES = ("pinfall",) * 5 + ("submission", "disqualification", "draw", "no_contest")


@step(16)
def book(gm):
    model, card, belt = gm.model, gm.card(), gm.belt()
    day, size = model.cards[card], BELTS[belt]
    rows = [d.holders for d in model.decrees if (d.belt, d.day) == (belt, day)]
    one = gm.now.reign(belt, day - bool(rows)).holders
    one = one if len(one) == size and gm.often(0.9) else model.side(gm.people(size))
    likely = (s for s in (*rows, model.members(day)) if len(s) == size and not {*s} & {*one})
    other = (gm.often() and next(likely, None)) or model.side(gm.people(size, besides=one))
    belts, own_type = (belt,) * gm.often(0.85), size == 1 and model.types_loaded and gm.often(0.4)
    bout, force = Bout(card, (one, other), belts, own_type), gm.often(0.85)
    on_it = (b for b in model.bouts.values() if b.card == card and (b.result or not b.played))
    busy = {name for each in on_it for name in each.people}
    away = any(model.away(name, day) for name in bout.people)
    model.do("book", NEW, bout)
    named = [TEAM if size > 1 and s == model.members(day) else " & ".join(s) for s in bout.sides]
    asked = {"card": card, "sides": " vs ".join(named), "titles": belts}
    asked |= {"force": force and not away} | ({"type": "texas-death"} if own_type else {})
    refused = away or not (force or busy.isdisjoint(bout.people))
    return Command("card.book", asked, refused=refused, label="a team" * (TEAM in named))


@step(1)
def unbook(gm):
    match = gm.bout(lambda bout: not bout.played and not bout.cup)
    gm.model.do("unbook", match)
    return Command("match.unbook", {"match": match})


def _result(gm, match):
    """A result and its line. The champions that a table has for that day mostly win."""
    bout, finish = gm.model.bouts[match], gm.one(FINISHES)
    listed = [d.holders for d in gm.model.decrees if d.day == gm.model.day_of(match)]
    winner = gm.one([1, 1, 0] if not bout.played else [0, 1])
    if listed and listed[0] in bout.sides and not bout.played and gm.often(0.9):
        winner, finish = bout.sides.index(listed[0]), "pinfall"
    if bout.cup and gm.often(0.2):
        finish = "draw"
    sides = [" & ".join(side) for side in bout.sides]
    if finish in ("draw", "no_contest"):
        return (None, finish), f"{sides[0]} vs {sides[1]} - {finish.replace('_', ' ')}"
    return (winner, finish), f"{sides[winner]} def. {sides[1 - winner]} by {finish}"


def _label(gm, match):
    model, bout = gm.model, gm.model.bouts[match]
    if any(match == link[0] for link in gm.now.links.values()):
        return "an imported reign"
    if bout.cup or "Tag" in bout.belts:
        return "a tournament" if bout.cup else "a tag title"
    since = (m for m, b in model.bouts.items() if b.result and {*b.belts} & {*bout.belts})
    late = not bout.played and any(model.day_of(m) > model.day_of(match) for m in since)
    return "a late entry" * late


@step(20)
def record(gm):
    match = gm.bout(lambda bout: not bout.played)
    (result, line), label = _result(gm, match), _label(gm, match)
    gm.model.do("decide", match, result)
    return Command("match.record", {"match": match, "result": line}, gm.later(), label=label)


@step(3)
def run(gm):
    """The model has no dice, so it learns the result from a dry run on the same seed."""
    replays = any(bout.replaying for bout in gm.model.bouts.values())
    match = gm.bout(lambda b: b.replaying if replays else not b.played and len(b.people) == 2)
    bout, asked = gm.model.bouts[match], {"match": match, "seed": gm.dice.randrange(99)}
    rolled = gm.preview("match.run", asked).result
    winners = gm.model.side(rolled.winners)
    result = bout.sides.index(winners) if winners else None, rolled.finish.value
    gm.model.do("decide", match, result)
    gm.model.do("roll", match)
    if bout.replaying:
        ahead = bout.replaying[0] if result != bout.result else None
        return Command("match.run", asked, settled_as=ahead, label="a new take")
    return Command("match.run", asked, gm.later())


@step(2)
def rewind(gm):
    match = gm.bout(
        lambda b: b.result and len(b.people) == 2 and not b.replaying and not b.own_type
    )
    at_risk, later = Dependents(), gm.later()
    for result in (None, (0, "pinfall"), (1, "pinfall")):
        other = deepcopy(gm.model)
        other.do("count", match, result)
        at_risk |= dependents(gm.model, other)
    gm.model.do("rewind", match, later)
    return Command("match.rewind", {"match": match, "reason": "r"}, later, at_risk=at_risk)


@step(9)
def overturn(gm):
    match = gm.bout(lambda bout: bout.played)
    bout, (result, line), later = gm.model.bouts[match], _result(gm, match), gm.later()
    if result == bout.result == bout.counted:
        raise Inapplicable
    asked = {"match": match, "result": line, "reason": "r", "revoke_xp": gm.often(0.2)}
    gm.model.do("decide", match, result)
    if result == bout.result and later in ("recount", "void"):
        gm.model.do("count", match, result)
    if asked["revoke_xp"]:
        take_back_xp(gm.model, match)
    return Command("match.overturn", asked, later, label=_label(gm, match))


@step(1)
def unrecord(gm):
    match = gm.bout(lambda bout: bout.played and not (bout.rolled or bout.cup))
    gm.model.do("unrecord", match)
    asked = {"match": match, "reason": "r"}
    return Command("match.unrecord", asked, gm.one([None, "recount", "void"]))


@step(3)
def void(gm):
    strike_out(gm.model, match := gm.bout(lambda bout: bout.result))
    asked = {"match": match, "reason": "r"}
    return Command("match.void", asked, gm.later(), label=_label(gm, match))


@step(1)
def change_the_belt(gm):
    match = gm.bout(lambda bout: bout.result and len(bout.people) == 2 and not bout.cup)
    belt = gm.one(sorted({"World", "TV", "none"} - {*(gm.model.bouts[match].belts or ["none"])}))
    gm.model.do("stake", match, (belt,) * (belt != "none"))
    return Command("match.edit", {"match": match, "titles": [belt], "reason": "r"}, gm.later())


@step(2)
def move_a_card(gm):
    """Never with `keep`, which leaves belts counting a match on a day that is not its own."""
    card = gm.card()
    gm.model.do(
        "date", card, day := gm.one(sorted({*range(20, 240, 20)} - {*gm.model.cards.values()}))
    )
    asked = {"card": card, "date": on(day)}
    return Command("card.edit", asked, gm.one([None, "recount", "void"]))


@step(3)
def load_match_types(gm):
    if gm.model.types_loaded:
        raise Inapplicable
    gm.model.do("load", "match types")
    return Command("rules.load", {"file": ROOT / "fixtures" / "match-types.toml"})
