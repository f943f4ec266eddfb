"""Steps that decree or import reigns, and run tournaments."""

from tests.disputes.machine.model import BELTS
from tests.disputes.machine.steps import Command, Inapplicable, on, step

CUPS = {"Cup": 90, "Shield": 170}
"""The day of each one's heats. Its final is twenty days on."""


def _decree(gm, act, belt, day, refused, holders=(), **more):
    gm.model.do("decree", belt, act, day, holders, more.get("into"))
    asked = {"title": belt, "date": on(day), **more}
    return Command(f"title.{act}", asked, gm.later(), refused)


@step(3)
def award(gm):
    belt, day = gm.belt(), gm.day()
    other = gm.now.reign({"World": "TV", "TV": "World"}.get(belt, belt), day).holders
    holders = other if other and gm.often(0.5) else gm.model.side(gm.people(BELTS[belt]))
    refused = gm.now.reign(belt, day).holders == holders
    return _decree(gm, "award", belt, day, refused, holders, holder=" & ".join(holders))


@step(3)
def vacate(gm):
    belt, day = gm.belt(), gm.day()
    return _decree(gm, "vacate", belt, day, not gm.now.reign(belt, day).holders)


@step(0.5)
def retire(gm):
    belt, day = gm.belt(), gm.day()
    return _decree(gm, "retire", belt, day, gm.now.reign(belt, day).retired)


@step(3)
def unify(gm):
    def is_due(day):
        return gm.now.reign(belt, day).holders == gm.now.reign(into, day).holders != ()

    belt, into = gm.one([("TV", "World")] * 3 + [("World", "TV")])
    free = [day for day in range(2, 240) if day % 10 > 1 and day not in gm.used_days]
    gm.used_days.add(day := gm.one(filter(is_due, free) if gm.often(0.9) else free))
    return _decree(gm, "unify", belt, day, not is_due(day), into=into)


@step(10)
def import_a_reign(gm):
    """A table of one row, mostly for someone who is to challenge for the belt that night."""
    model, belt, card = gm.model, gm.belt(), gm.card()
    holders = model.side(gm.people(BELTS[belt]))
    if gm.often(0.9):
        unplayed = gm.often()
        bout = model.bouts[gm.bout(lambda b: b.belts and not b.cup and b.played != unplayed)]
        (belt,), card, holders = bout.belts, bout.card, bout.sides[1]
    day = model.cards[card]
    known = any((reign.holders, reign.day) == (holders, day) for reign in gm.now.lines[belt])
    if known or (belt, day) in model.ties or any(d.day == day for d in model.decrees):
        raise Inapplicable
    model.do("decree", belt, "row", day, holders)
    that_night = {m: b for m, b in model.bouts.items() if b.card == card and belt in b.belts}
    if not any(bout.winners(bout.counted) == holders for bout in that_night.values()):
        taken = (m for m, b in that_night.items() if holders in map(b.winners, b.past_results))
        if match := next(taken, None):
            model.do("tie", match, belt, day)
    table = gm.file("table.csv", "Champion,Date", f"{' & '.join(holders)},{on(day)}")
    return Command("title.import", {"title": belt, "file": table}, gm.later())


@step(4)
def set_up_a_tournament(gm):
    cup = gm.one(name for name in CUPS if name not in gm.model.cups)
    entrants, belts = gm.people(gm.one([4, 4, 3])), ["World", "TV"]
    vacant = [belt for belt in belts if not gm.now.reign(belt).holders]
    prize = gm.one(vacant or (belts if gm.often(0.8) else [None]))
    gm.model.do("cup", cup, tuple(entrants), prize)
    kind = "knockout" if len(entrants) == 4 else "round-robin"
    asked = {"name": cup, "entrants": entrants, "type": kind, "title": prize, "date": on(1)}
    refused = prize is not None and prize not in vacant
    return Command("tournament.new", asked, refused=refused, label="for a belt" * bool(prize))


def _open_fixtures(gm):
    for cup, fixtures in gm.now.fixtures.items():
        booked = [b for b in gm.model.bouts.values() if b.cup == cup and not b.played]
        for fixture in fixtures:
            if len(fixture.pair) == 2 and not fixture.settled:
                yield cup, fixture, any(set(bout.people) == fixture.pair for bout in booked)


@step(8)
def book_a_round(gm):
    """League says which matches it has booked, and they are then held against the draw."""
    due = [(cup, fixture) for cup, fixture, booked in _open_fixtures(gm) if not booked]
    cup, fixture = gm.one(due)
    if any(bout.cup == cup and bout.replaying for bout in gm.model.bouts.values()):
        raise Inapplicable
    asked = {"tournament": cup, "card": cup + fixture.stage, "force": True}
    if len(gm.model.cups[cup].entrants) == 4:
        asked["round"] = 1 + (fixture.stage == "Final")
    return Command("tournament.book", asked)


@step(15)
def rule_on_a_draw(gm):
    cup, fixture = gm.one((cup, f) for cup, f, _ in _open_fixtures(gm) if f.played)
    name, day = gm.one(sorted(fixture.pair)), gm.model.cards[cup + fixture.stage] + 1
    gm.model.do("rule", cup, fixture.stage, name, day)
    asked = {"tournament": cup, "entrant": name, "reason": "r", "date": on(day)}
    return Command("tournament.advance", asked, gm.later())


@step(1.5)
def withdraw(gm):
    cup, fixture, _ = gm.one(_open_fixtures(gm))
    own = gm.model.cups[cup]
    if len(own.entrants) == 3 or any(b.cup == cup and b.replaying for b in gm.model.bouts.values()):
        raise Inapplicable
    name = gm.one(sorted(fixture.pair - dict(own.withdrawals).keys()))
    gm.model.do("withdraw", cup, name, day := gm.model.cards[cup + fixture.stage] + 1)
    asked = {"tournament": cup, "entrant": name, "date": on(day)}
    return Command("tournament.withdraw", asked, gm.later())
