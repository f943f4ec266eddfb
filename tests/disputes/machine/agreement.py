"""Holding a league's reports against a model."""

from dataclasses import asdict

from tests.disputes.machine.model import Bout
from tests.disputes.machine.reckoning import LAST, Reckoning
from tests.disputes.machine.steps import on


def check_tournament_bookings(model, reports):
    """The matches that tournaments have put on or taken off, as effects. Each must be due."""
    now, effects = Reckoning(model), []
    paired = {match.id: cup.name for cup in reports.tournaments for match in cup.matches}
    for match, bout in model.bouts.items():
        if bout.cup and not bout.played and match not in reports.matches:
            effects.append(("unbook", match))
    for match in (m for m in reports.matches.values() if m.id in paired and m.status == "booked"):
        name, sides = paired[match.id], tuple(map(model.side, match.sides))
        pair = {person for (person,) in sides}
        (due,) = (f for f in now.fixtures[name] if f.pair == pair and not f.settled)
        prize = model.cups[name].prize if due.stage == "Final" else None
        bout = Bout(name + due.stage, sides, (prize,) * bool(prize), cup=name)
        if bout != model.bouts.get(match.id):
            effects.append(("book", match.id, bout))
    return effects


def check_agreement(model, reports, opening_treasury):
    now = Reckoning(model)
    _check_matches(model, now, reports)
    _check_belts(model, now, reports)
    _check_wrestlers(model, reports)
    winners = {cup.name: cup.winner and model.person(cup.winner) for cup in reports.tournaments}
    assert winners == now.winners
    assert model.side(reports.team.members) == model.members(LAST)
    assert reports.club.treasury == opening_treasury + sum(model.gate_money.values())


def _check_matches(model, now, reports):
    assert reports.matches.keys() == model.bouts.keys()
    for identifier, bout in model.bouts.items():
        match, status = reports.matches[identifier], "finished" if bout.result else "void"
        status = "in_progress" if bout.replaying else status if bout.played else "booked"
        assert (match.status, match.date) == (status, on(model.day_of(identifier))), identifier
        assert tuple(map(model.side, match.sides)) == bout.sides, identifier
        assert (match.titles, match.kept) == (bout.belts, bout.counted != bout.result), identifier
        if bout.result:
            result = model.side(match.result.winners), match.result.finish
            assert result == (bout.winners(bout.result), bout.result[1]), identifier
        lost = {(belt.title, identifier) for belt in match.belts if belt.outcome == "not_at_stake"}
        assert lost == {(belt, identifier) for belt in bout.belts} & now.stranded, identifier


def _check_belts(model, now, reports):
    for title in reports.titles:
        line, last = now.lines[title.title], now.reign(title.title)
        held = [(reign.holders, on(reign.day), reign.defenses) for reign in line if reign.holders]
        assert [(model.side(r.holders), r.won, r.defenses) for r in title.reigns] == held, (
            title.title
        )
        vacated = [on(reign.day) for reign in line if not (reign.holders or reign.retired)]
        assert [gap.vacated for gap in title.vacancies] == vacated, title.title
        assert (model.side(title.holders), title.retired) == (last.holders, last.retired)


def _check_wrestlers(model, reports):
    assert sorted(wrestler.name for wrestler in reports.wrestlers) == model.people
    for wrestler in reports.wrestlers:
        name = wrestler.name
        assert wrestler.xp.balance == model.balance(name), name
        assert wrestler.bought_endurance == model.bought(name, "endurance"), name
        assert wrestler.attributes["agility"] == 8 + model.bought(name, "agility"), name
        for size, record in enumerate((wrestler.record, wrestler.team_record), start=1):
            assert {k: n for k, n in asdict(record).items() if n} == model.record(name, size), name
