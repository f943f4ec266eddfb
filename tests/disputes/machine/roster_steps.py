"""Steps outside the ring: XP, sheets, absences, the team, merges, and a Blood Bowl team's books."""

from tests.disputes.machine.model import PRICES, ROOM_FOR_AGILITY, SPARES, TEAM
from tests.disputes.machine.steps import NEW, Command, Inapplicable, on, step

CLUB, LINEMAN = "Reavers", 50_000


@step(5)
def award_xp(gm):
    """Its reason may look like a match's id, which makes it depend on nothing."""
    model, points = gm.model, gm.one([2, 10, 20])
    match = gm.bout(lambda bout: bout.result) if gm.often(0.6) else None
    name = gm.one(model.bouts[match].people if match else model.people)
    model.do("xp", NEW, name, points, match)
    unplayed = (identifier for identifier, bout in model.bouts.items() if not bout.played)
    asked = {"names": [name], "points": points, "match": match}
    return Command("xp.award", asked | {"reason": gm.one(["promo", *unplayed])})


@step(4)
def buy(gm):
    name, model = gm.buyer(what := gm.one(PRICES)), gm.model
    full = what == "agility" and model.bought(name, what) == ROOM_FOR_AGILITY
    refused = full or model.balance(name) < PRICES[what]
    model.do("xp", NEW, name, -PRICES[what], None, what)
    asked = (
        {"purchase": "attribute", "details": [what]} if what == "agility" else {"purchase": what}
    )
    return Command("xp.spend", {"name": name, **asked}, refused=refused)


@step(1)
def revoke_or_refund(gm):
    identifier, entry = gm.one(item for item in gm.model.xp.items() if item[1].stands)
    gm.model.do("reverse", identifier)
    return Command(
        f"xp.{'refund' if entry.bought else 'revoke'}", {"entry": identifier, "reason": "r"}
    )


@step(1)
def import_the_roster_again(gm):
    """With someone's first sheet, and a move that is new."""
    name = gm.one(entry.name for entry in gm.model.xp.values() if entry.bought)
    gm.model.do("edit", name)
    heads = "name,strength,technique,agility,stamina,charisma,weight,finisher 1,finisher 2,move 1"
    row = f"{name},5,5,8,6,6,6,Slam:power,Kick:body_blow,Move {gm.day()}:drop"
    return Command("wrestler.import", {"file": gm.file("roster.csv", heads, row), "update": True})


@step(4)
def be_away(gm):
    name, day, kind = gm.people(1)[0], gm.day(), gm.one(["injure", "suspend"])
    length = gm.one([5, 30, 90])
    if gm.model.absences and gm.often():
        name, since, *_ = gm.model.absences[-1]
        day, length = since + 3, 5  # within the last, if that is a long one
    same_day = any((who, since) == (name, day) for who, since, *_ in gm.model.absences)
    if same_day or kind in gm.model.away(name, day):
        raise Inapplicable
    gm.model.do("absent", name, day, kind, until := day + length)
    return Command(f"wrestler.{kind}", {"name": name, "date": on(day), "until": on(until)})


@step(3)
def come_back(gm):
    """Mostly on the last day of an absence, which any shorter one must have left running."""
    name, _, _, until = gm.one(gm.model.absences)
    day = until - 1 if gm.often() else gm.day()
    if any((who, since) == (name, day) for who, since, *_ in gm.model.absences):
        raise Inapplicable
    refused = not gm.model.away(name, day)
    gm.model.do("absent", name, day, "return", day)
    return Command("wrestler.return", {"name": name, "date": on(day)}, refused=refused)


@step(1)
def join_or_leave(gm):
    members = gm.model.members(day := gm.day())
    joins = len(members) < 2 or (len(members) == 2 and gm.often(0.5))
    name = gm.people(1, besides=members)[0] if joins else gm.one(members)
    gm.model.do("member", TEAM, day, name, joins)
    asked = {"team": TEAM, "members": [name], "date": on(day)}
    return Command(f"team.{'join' if joins else 'leave'}", asked)


def _out(gm):
    """Each tournament, and the entrants who will wrestle no more in it."""
    for name, fixtures in gm.now.fixtures.items():
        cup = gm.model.cups[name]
        losers = (f.pair - {f.winner} for f in fixtures if f.settled and len(cup.entrants) == 4)
        over = all(fixture.settled for fixture in fixtures)
        yield name, {*dict(cup.withdrawals), *(cup.entrants if over else ())}.union(*losers)


@step(2)
def merge(gm):
    model = gm.model
    gone = gm.one(name for name in SPARES if name in model.people)
    kept = gm.one(name for name in model.people if name != gone)
    if gm.often(0.3):  # two entrants of one tournament
        gone, kept = gm.dice.sample(gm.one(model.cups.values()).entrants, 2)
    if any(
        {gone, kept} <= {*model.cups[cup].entrants} and {gone, kept} & out for cup, out in _out(gm)
    ):
        raise Inapplicable  # the model knows an entrant by name, so nobody can hold two places
    together = [b.people for b in model.bouts.values() if b.result or b.counted or not b.played]
    together += [decree.holders for decree in model.decrees]
    together += [cup.entrants for cup in model.cups.values()]
    agility = model.bought(gone, "agility") + model.bought(kept, "agility")
    refused = agility > ROOM_FOR_AGILITY or any({gone, kept} <= {*each} for each in together)
    if not refused:
        model.do("merge", gone, kept)
    return Command("wrestler.merge", {"name": gone, "into": kept}, gm.later(), refused)


@step(1)
def win_a_board_game_match(gm):
    gm.model.do("earn", f"match {gm.day()}", LINEMAN)
    asked = {"team": CLUB, "opponent": "Giants", "score": "1-0", "winnings": [str(LINEMAN)]}
    return Command("bowl.match.record", asked)


@step(2)
def hire_or_rename(gm):
    if gm.model.hired:
        gm.model.do("nickname", name := min(gm.model.hired))
        return Command("bowl.character.rename", {"name": name, "new": f"Mighty {name}"})
    if sum(amount < 0 for amount in gm.model.gate_money.values()) > 3:
        raise Inapplicable
    gm.model.do("hire", name := f"Zug {gm.day()}")
    gm.model.do("earn", name, -LINEMAN)
    return Command("bowl.team.hire", {"team": CLUB, "position": "Lineman", "name": name})
