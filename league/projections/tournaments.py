"""Tournaments, and their brackets. A change to one's match works that bracket out again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import select

from league.names import name_key, not_found
from league.projections.cards import CARDS
from league.projections.matches import APPEARANCES, MATCHES, STAKES
from league.projections.projection import Projection, fold, swapped
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.bracket import Bracket, Fixture, work_out
from league.promotion.calendar import Day, day, in_order, last_day, up_to
from league.promotion.cards import Card
from league.promotion.matches import Match, Moment, Side
from league.promotion.tournaments import (
    CardReserved,
    EntrantAdvanced,
    EntrantWithdrawn,
    MatchPaired,
    Ruling,
    Tournament,
    TournamentCreated,
    Withdrawal,
)


@dataclass(frozen=True, slots=True)
class TitleShot:
    """A tournament winner's right to a match for a belt. `booked` is that match, if it is."""

    title: str
    side: Side
    tournament: str
    earned: Day
    booked: str | None


def _as_of(tournament: Tournament, when: date) -> Tournament | None:
    if day(tournament.date) > when:
        return None
    return replace(
        tournament,
        withdrawals=up_to(tournament.withdrawals, when),
        rulings=up_to(tournament.rulings, when),
    )


def _merge(view: View, old: str, new: str) -> None:
    for tournament in view[TOURNAMENTS].all():
        entrants = tuple(
            Side(swapped(side.wrestlers, old, new), side.team, swapped(side.managers, old, new))
            for side in tournament.entrants
        )
        view[TOURNAMENTS].put(replace(tournament, entrants=entrants))


TOURNAMENTS = Projection(
    "tournaments",
    Tournament,
    happened=lambda tournament: last_day(tournament.withdrawals, tournament.rulings),
    as_of=_as_of,
    merge=_merge,
)


def _by_match(view: View) -> dict[str, Tournament]:
    return {match: t for t in view[TOURNAMENTS].all() for match in t.pairings}


def tournament_of(view: View, match: str) -> Tournament | None:
    return view.remember(TOURNAMENTS, _by_match).get(match)


def matches_paired_in(view: View, tournament: Tournament) -> dict[str, Match]:
    return {match.id: match for match in filter(None, map(view[MATCHES].get, tournament.pairings))}


def _derive(view: View, identifier: str) -> Bracket | None:
    tournament = view[TOURNAMENTS].get(identifier)
    return work_out(tournament, matches_paired_in(view, tournament)) if tournament else None


BRACKETS = Projection(
    "brackets",
    Bracket,
    derive=_derive,
    follows={
        TOURNAMENTS: lambda _, tournament: [tournament.id],
        MATCHES: lambda view, match: [t.id] if (t := tournament_of(view, match.id)) else [],
    },
    stranded=lambda bracket: bracket.stranded,
)


def tournament_or_none(view: View, name: str) -> Tournament | None:
    named = (t for t in view[TOURNAMENTS].all() if name_key(t.name) == name_key(name))
    return next(named, None) or view[TOURNAMENTS].get(name_key(name))


def find_tournament(view: View, name: str) -> Tournament:
    if tournament := tournament_or_none(view, name):
        return tournament
    names = (tournament.name for tournament in view[TOURNAMENTS].all())
    raise not_found("tournament", name, names, "see `league tournament list`.")


def entrant_names(view: View, tournament: Tournament) -> dict[int, str]:
    """By seed, as they were known when it was won, or as they are now."""
    bracket = view[BRACKETS].get(tournament.id)
    when = bracket.decided if bracket else None

    def name(side: Side) -> str:
        if side.team and len(side.wrestlers) > 1 and sides_of[side.team] == 1:
            return view[TEAMS][side.team].name
        people = (view[WRESTLERS][wrestler] for wrestler in side.wrestlers)
        return " & ".join(person.name_on(when) if when else person.name for person in people)

    teams = [side.team for side in tournament.entrants]
    sides_of = {team: teams.count(team) for team in teams}  # a stable may enter two pairs
    return {seed: name(tournament.entrant(seed)) for seed in tournament.seeds}


def reserved_card(view: View, tournament: Tournament, fixture: Fixture) -> Card | None:
    """The card kept for a fixture, unless it was cancelled or the earlier rounds ran past it."""
    card = view[CARDS].get(tournament.reserved.get(fixture.id, ""))
    return card if card and card.date >= day(fixture.date) else None


def needs_of(view: View, tournament: Tournament) -> Iterator[str]:
    """What holds a tournament up until the GM acts. A round not yet booked is not that."""
    tried = {pairing.fixture for pairing in tournament.pairings.values()} | set(tournament.reserved)
    if view.date:
        tried = set()  # the cards after that day are out of sight, not missing
    quoted = f'"{tournament.name}"'
    book = f"`league tournament book {quoted} --card CARD`"
    for fixture in view[BRACKETS][tournament.id].fixtures:
        if fixture.is_due and (fixture.is_deadlocked or fixture.id in tried):
            names = entrant_names(view, tournament)
            who = " vs ".join(names[seed] for seed in fixture.known)
            if fixture.is_deadlocked:
                need = "a rematch" if fixture.played else "a playoff"
                yield (
                    f"{tournament.name}: {who} needs {need}, with {book}, or a ruling, with "
                    f"`league tournament advance {quoted} ENTRANT --reason TEXT`."
                )
            else:
                yield f"{tournament.name}: {who} is on no card. Book it with {book}."


def title_shots(view: View) -> list[TitleShot]:
    """Who is owed a shot at which belt, and hasn't had it."""
    return list(_title_shots(view))


def _title_shots(view: View) -> Iterator[TitleShot]:
    for tournament in view[TOURNAMENTS].all():
        title = tournament.plan.title_shot
        if title and (bracket := view[BRACKETS][tournament.id]).winner:
            side, won = tournament.entrant(bracket.winner), won_at(view, bracket)[0]
            booked = None
            for match in _challenges(view, title, side, won):
                if match.verdict:
                    break
                booked = booked or match.id
            else:
                yield TitleShot(title, side, tournament.id, bracket.decided, booked)


def _challenges(view: View, title: str, side: Side, after: Moment) -> Iterator[Match]:
    """A side's later matches for a belt, each read only when it is asked for."""
    a, s = APPEARANCES.table.c, STAKES.table.c
    theirs = select(a.id).where(a.wrestler == side.wrestlers[0], a.date >= str(after[0]))
    query = theirs.where(a.id.in_(select(s.id).where(s.title == title))).order_by(a.date, a.id)
    for (identifier,) in view.query(MATCHES, query):
        match = view[MATCHES][identifier]
        whole = any(set(other.wrestlers) == set(side.wrestlers) for other in match.booking.sides)
        if whole and match.stakes_moment > after and not match.void:
            yield match


def won_at(view: View, bracket: Bracket) -> tuple[Moment, str | None]:
    """When a tournament was won, with its last match if that was on the same day."""
    played = (view[MATCHES][match] for fixture in bracket.fixtures for match in fixture.played)
    that_day = ((m.stakes_moment, m.id) for m in played if m.stakes_date == bracket.decided)
    return max(that_day, default=((day(bracket.decided), -1, 0), None))


def _begun_by(view: View, tournament: Tournament, card: str) -> Tournament:
    """One that is entered late, onto old cards, dates from the first of them."""
    return replace(tournament, date=min(tournament.date, view[CARDS][card].date, key=day))


@fold
def _created(view: View, fact: TournamentCreated) -> None:
    view[TOURNAMENTS].add(
        Tournament(fact.tournament, fact.name, fact.date, fact.entrants, fact.plan)
    )


@fold
def _reserved(view: View, fact: CardReserved) -> None:
    tournament = _begun_by(view, view[TOURNAMENTS][fact.tournament], fact.card)
    reserved = tournament.reserved | {fact.fixture: fact.card}
    view[TOURNAMENTS].put(replace(tournament, reserved=reserved))


@fold
def _paired(view: View, fact: MatchPaired) -> None:
    tournament = _begun_by(view, view[TOURNAMENTS][fact.tournament], view[MATCHES][fact.match].card)
    reserved = {f: card for f, card in tournament.reserved.items() if f != fact.pairing.fixture}
    pairings = tournament.pairings | {fact.match: fact.pairing}
    view[TOURNAMENTS].put(replace(tournament, pairings=pairings, reserved=reserved))


@fold
def _withdrawn(view: View, fact: EntrantWithdrawn) -> None:
    tournament = view[TOURNAMENTS][fact.tournament]
    withdrawals = in_order(tournament.withdrawals, Withdrawal(fact.date, fact.seed))
    view[TOURNAMENTS].put(replace(tournament, withdrawals=withdrawals))


@fold
def _advanced(view: View, fact: EntrantAdvanced) -> None:
    tournament = view[TOURNAMENTS][fact.tournament]
    ruling = Ruling(fact.date, fact.fixture, fact.seed)
    view[TOURNAMENTS].put(replace(tournament, rulings=(*tournament.rulings, ruling)))
