"""Tournaments, and their brackets. A change to one's match works that bracket out again."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from sqlalchemy import Column, Integer, Text, select

from league.names import name_key, not_found
from league.projections.cards import CARDS
from league.projections.matches import MATCHES, counted_by_then
from league.projections.projection import Distinct, Lookup, Projection, lookup_table
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.view import Derived, View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.bracket import Bracket, Fixture
from league.promotion.bracket_fold import work_out
from league.promotion.calendar import day, in_order, last_day, up_to
from league.promotion.cards import Card
from league.promotion.matches import Match, Moment, Side, start_of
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
from league.remedies import do, see


def _as_of(tournament: Tournament, when: date) -> Tournament | None:
    if day(tournament.date) > when:
        return None
    return replace(
        tournament,
        withdrawals=up_to(tournament.withdrawals, when),
        rulings=up_to(tournament.rulings, when),
    )


def contenders(view: View, tournament: Tournament) -> list[str]:
    """The wrestlers who may yet have to wrestle in it, once for each place that they hold."""
    bracket = view[BRACKETS][tournament.id]
    out = bracket.knocked_out | {withdrawal.seed for withdrawal in tournament.withdrawals}
    seeds = () if bracket.winner else (seed for seed in tournament.seeds if seed not in out)
    return [wrestler for seed in seeds for wrestler in tournament.entrant(seed).wrestlers]


PAIRINGS: Lookup[Tournament] = Lookup(
    lookup_table("pairings", Column("match_id", Text, nullable=False)),
    lambda tournament: [(match,) for match in tournament.pairings],
)
PRIZES: Lookup[Tournament] = Lookup(
    lookup_table("prizes", Column("title", Text, nullable=False)),
    lambda tournament: [(tournament.plan.title,)] if tournament.plan.title else [],
)
HOPEFULS: Lookup[Tournament] = Lookup(
    lookup_table(
        "hopefuls",
        Column("title", Text, nullable=False),
        Column("seed", Integer, nullable=False),
        Column("side", Text, nullable=False),
    ),
    lambda t: [(t.plan.title_shot, s, t.entrant(s).key) for s in t.seeds if t.plan.title_shot],
)
"""The entrants of a tournament whose winner earns a title shot."""
TOURNAMENTS: Projection[Tournament] = Projection(
    "tournaments",
    Tournament,
    lookups=(PAIRINGS, PRIZES, HOPEFULS),
    happened=lambda tournament: last_day(tournament.withdrawals, tournament.rulings),
    as_of=_as_of,
    distinct=Distinct(
        lambda view, tournament: [(tournament.name, contenders(view, tournament))],
        "are both entered in {}",
        do("withdraw one of them first", "tournament.withdraw", tournament=..., entrant=...) + ".",
    ),
)


def _by_match(view: View) -> dict[str, str]:
    rows = view.query(TOURNAMENTS, select(PAIRINGS.table))
    return {match: tournament for tournament, match in rows}


def _tournament_id(view: View, match: str) -> str | None:
    return view.remember(TOURNAMENTS, _by_match).get(match)


def tournament_of(view: View, match: str) -> Tournament | None:
    identifier = _tournament_id(view, match)
    return view[TOURNAMENTS][identifier] if identifier else None


def matches_paired_in(view: View, tournament: Tournament) -> dict[str, Match]:
    booked = filter(None, map((view.uncut or view)[MATCHES].get, tournament.pairings))
    return {match.id: match for match in counted_by_then(view, booked)}


def _derive(view: View, identifier: str) -> Bracket | None:
    tournament = view[TOURNAMENTS].get(identifier)
    return work_out(tournament, matches_paired_in(view, tournament)) if tournament else None


WINNERS: Lookup[Bracket] = Lookup(
    lookup_table("winners", Column("seed", Integer), Column("date", Text, nullable=False)),
    lambda bracket: [(bracket.winner, str(day(bracket.decided)))],
)
BRACKETS: Derived[Bracket] = Derived(
    "brackets",
    Bracket,
    lookups=(WINNERS,),
    derive=_derive,
    follows={
        TOURNAMENTS: lambda _, tournament: [tournament.id],
        MATCHES: lambda view, match: filter(None, [_tournament_id(view, match.id)]),
    },
    stranded=lambda bracket: bracket.stranded,
)


def undecided_tournaments(view: View) -> list[Tournament]:
    brackets = view[BRACKETS].where(WINNERS, WINNERS.table.c.seed.is_(None))
    return [view[TOURNAMENTS][bracket.id] for bracket in brackets if not bracket.abandoned]


def tournaments_for(view: View, title: str) -> list[Tournament]:
    """The tournaments with a belt as their prize."""
    return view[TOURNAMENTS].where(PRIZES, PRIZES.table.c.title == title)


def belts_on_offer(view: View) -> set[str]:
    """Every title that is, or was, some tournament's prize."""
    return {row.title for row in view.query(TOURNAMENTS, select(PRIZES.table.c.title))}


def tournament_or_none(view: View, name: str) -> Tournament | None:
    named = (t for t in view[TOURNAMENTS].all() if name_key(t.name) == name_key(name))
    return next(named, None) or view[TOURNAMENTS].get(name_key(name))


def find_tournament(view: View, name: str) -> Tournament:
    if tournament := tournament_or_none(view, name):
        return tournament
    names = (tournament.name for tournament in view[TOURNAMENTS].all())
    raise not_found(
        "tournament", name, names, see("the list of tournaments", "tournament.list") + "."
    )


def entrant_names(view: View, tournament: Tournament) -> dict[int, str]:
    """The entrants' names by seed, as they were when it was won, or as they are now."""
    bracket = view[BRACKETS].get(tournament.id)
    when = bracket.decided if bracket else None

    def name(side: Side) -> str:
        if side.team and len(side.wrestlers) > 1 and sides_of[side.team] == 1:
            team = view[TEAMS][side.team]
            return team.name_on(when) if when else team.name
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
    name = tournament.name
    book = {"tournament": name, "card": ...}
    for fixture in view[BRACKETS][tournament.id].fixtures:
        if fixture.is_due and (fixture.is_deadlocked or fixture.id in tried):
            names = entrant_names(view, tournament)
            who = " vs ".join(names[seed] for seed in fixture.known)
            if fixture.is_deadlocked:
                need = "a rematch" if fixture.played else "a playoff"
                yield (
                    f"{name}: {who} needs "
                    + do(need, "tournament.book", **book)
                    + ", or "
                    + do("a ruling", "tournament.advance", tournament=name, entrant=..., reason=...)
                    + "."
                )
            else:
                yield (
                    f"{name}: {who} is on no card. "
                    + do("Book it", "tournament.book", **book)
                    + "."
                )


def won_at(view: View, bracket: Bracket) -> tuple[Moment, str | None]:
    """When a tournament was won, with its last match if that was on the same day."""
    played = (view[MATCHES][match] for fixture in bracket.fixtures for match in fixture.played)
    that_day = ((m.stakes_moment, m.id) for m in played if m.stakes_date == bracket.decided)
    return max(that_day, default=(start_of(bracket.decided), None))


def tournaments_on(view: View, card: Card) -> list[Tournament]:
    """The tournaments that have a match on a card."""
    paired = filter(None, (tournament_of(view, item) for item in card.running_order))
    return list({tournament.id: tournament for tournament in paired}.values())


def redate_tournaments(view: View, card: Card) -> None:
    for tournament in tournaments_on(view, card):
        view[TOURNAMENTS].put(_begun_by(view, tournament, card.id))


def _begun_by(view: View, tournament: Tournament, card: str) -> Tournament:
    """The tournament, dated from a card of its own if that came before its creation."""
    return replace(tournament, date=min(tournament.date, view[CARDS][card].date, key=day))


@fold
def _created(view: View, fact: TournamentCreated) -> None:
    decrees = view[TITLES][fact.plan.title].decrees if fact.plan.title else ()
    decreed = tuple(decree.date for decree in decrees if day(decree.date) >= day(fact.date))
    view[TOURNAMENTS].add(
        Tournament(fact.tournament, fact.name, fact.date, fact.entrants, fact.plan, decreed=decreed)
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
