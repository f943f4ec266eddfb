"""What would no longer hold after an older operation is undone, though no later fact names it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from league.actions.match_types import types_lost
from league.actions.roster.purchases import lost_purchases, new_faults
from league.actions.titles import first_misfit
from league.names import name_key
from league.projections.cards import CARDS, SEGMENTS
from league.projections.matches import MATCHES
from league.projections.projection import Projection, T
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, contenders, entrant_names
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import balance_of, ledger_of, xp_gained


def contradictions(view: View) -> Iterator[str]:
    """A sentence for each thing that the changes to a view have made impossible."""
    for check in (_debts, _sheets, _bookings, _titles, _rulings, _entrants, types_lost, _namesakes):
        yield from check(view)


def _debts(view: View) -> Iterator[str]:
    for identifier, gain in xp_gained(view).items():
        wrestler = view[WRESTLERS].get(identifier)
        if wrestler and gain < 0 and balance_of(view, identifier).balance < 0:
            bought = [e.id for e in ledger_of(view, identifier) if e.points < 0 and not e.reversed]
            yield f"{wrestler.name} has spent that XP, on {', '.join(bought)}."


def _sheets(view: View) -> Iterator[str]:
    for was, now in view[WRESTLERS].changed():
        if now and now.sheets and not now.sheet:
            yield f"{now.name} has spent XP on that sheet."
        elif was and now:
            yield from (f"Without it, {fault.message}" for _, fault in new_faults(was, now))
            yield from (lost.message for lost in lost_purchases(was, now))


def _bookings(view: View) -> Iterator[str]:
    matches = _changed(view, MATCHES)
    items = [(m.id, m.card) for m in matches] + [(s.id, s.card) for s in _changed(view, SEGMENTS)]
    for item, card in items:
        if view[CARDS].get(card) is None:
            yield f"{item} would be on {card}, which has been cancelled."
    for match in matches:
        for wrestler in _repeated(match.booking.wrestlers):
            yield f"{view[WRESTLERS][wrestler].name} would be on both sides of {match.id}."


def _titles(view: View) -> Iterator[str]:
    for was, now in view[TITLES].changed():
        if was and now and was.tag != now.tag:
            yield from filter(None, [first_misfit(view, now)])


def _rulings(view: View) -> Iterator[str]:
    """A ruling whose draw is gone would settle the next one there unasked."""
    for was, now in view[BRACKETS].changed():
        if was and now:
            tournament = view[TOURNAMENTS][now.id]
            used = {(f.id, f.winner) for f in was.fixtures if f.settled_by == "ruling"}
            used -= {(f.id, f.winner) for f in now.fixtures if f.settled_by}
            for ruling in (r for r in tournament.rulings if (r.fixture, r.seed) in used):
                who = entrant_names(view, tournament)[ruling.seed]
                yield f"In {tournament.name}, a ruling has sent {who} through."


def _entrants(view: View) -> Iterator[str]:
    for bracket in _changed(view, BRACKETS):
        tournament = view[TOURNAMENTS][bracket.id]
        for wrestler in _repeated(contenders(view, tournament)):
            yield f"{view[WRESTLERS][wrestler].name} would be in {tournament.name} twice."


def _namesakes(view: View) -> Iterator[str]:
    people = [key for w in view[WRESTLERS].all() for key in set(map(name_key, w.known_as))]
    people += [name_key(team.name) for team in view[TEAMS].all()]
    for names in (people, [name_key(title.name) for title in view[TITLES].all()]):
        yield from (f'Two would be called "{name}".' for name in _repeated(names))


def _changed(view: View, projection: Projection[T]) -> list[T]:
    return list(filter(None, map(view[projection].get, view[projection].before)))


def _repeated(items: Iterable[str]) -> list[str]:
    return [item for item, count in Counter(items).items() if count > 1]
