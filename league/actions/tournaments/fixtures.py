"""Putting a tournament's fixtures on cards."""

import datetime as dt
from collections.abc import Sequence

from league.actions.cards.booking import Stipulations, Unavailable, book_sides
from league.actions.cards.schedule import new_card
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.projections.cards import CARDS, cards_called, find_card, matches_on
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    find_tournament,
    reserved_card,
    tournament_of,
)
from league.projections.view import View
from league.promotion.bracket import Fixture
from league.promotion.calendar import day
from league.promotion.cards import Card
from league.promotion.matches import Match, lineup
from league.promotion.tournaments import CardReserved, MatchPaired, Pairing, Tournament
from league.remedies import do, see

WEEK = dt.timedelta(days=7)


def book_round(
    work: UnitOfWork, name: str, card_name: str, number: int | None = None, force: bool = False
) -> None:
    """Put a round on a card: by default, the first with anything that is on no card."""
    view = work.view
    tournament, card = find_tournament(view, name), find_card(view, card_name)
    fixtures = _unplaced(view, tournament, number)
    first = [fixture for fixture in fixtures if fixture.round == fixtures[0].round]
    work.open(f"Booked {tournament.name}, {_round_name(view, tournament, first)}, on {card.name}")
    _place(work, tournament, first, card, force)


def book_weekly(work: UnitOfWork, name: str, first: dt.date, force: bool = False) -> None:
    """Put every round that is on no card on a card of its own, a week apart."""
    view, tournament = work.view, find_tournament(work.view, name)
    rounds: dict[int, list[Fixture]] = {}
    for fixture in _unplaced(view, tournament, None):
        rounds.setdefault(fixture.round, []).append(fixture)
    if dt.date.max - first < WEEK * len(rounds):
        raise LeagueError(
            "The calendar ends before the last round.", "give an earlier date.", field="from_"
        )
    work.open(f"Booked {tournament.name} weekly from {first}")
    for week, fixtures in enumerate(rounds.values()):
        title, date = (
            f"{tournament.name}: {_round_name(view, tournament, fixtures)}",
            first + WEEK * week,
        )
        made = (card for card in cards_called(view, title) if card.date == date)
        _place(work, tournament, fixtures, next(made, None) or new_card(work, title, date), force)


def book_fixture(
    work: UnitOfWork, tournament: Tournament, fixture: Fixture, card: Card, force: bool
) -> Match:
    """Book a fixture, or take over the card's match between its entrants, result and all."""
    view, plan = work.view, tournament.plan
    sides = [tournament.entrant(seed) for seed in fixture.known]
    alike = (
        m
        for m in matches_on(view, view[CARDS][card.id])
        if lineup(m.booking.sides) == lineup(sides)
    )
    match = next((m for m in alike if not m.void and not tournament_of(view, m.id)), None)
    if match is None:
        final = view[BRACKETS][tournament.id].final if plan.title else None
        belts = (
            [view[TITLES][plan.title].name]
            if plan.title and final and final.id == fixture.id
            else []
        )
        asked = Stipulations(belts, plan.match_type, plan.time_limit, plan.rules)
        earlier_rounds = view[TOURNAMENTS][tournament.id].pairings if force else ()
        match = book_sides(work, card, sides, asked, force, earlier_rounds)
    seeds = {frozenset(s.wrestlers): seed for seed, s in zip(fixture.known, sides, strict=True)}
    in_order = tuple(seeds[frozenset(side.wrestlers)] for side in match.booking.sides)
    work.record(MatchPaired(tournament.id, match.id, Pairing(fixture.id, in_order)))
    return match


def _round_name(view: View, tournament: Tournament, fixtures: Sequence[Fixture]) -> str:
    return view[BRACKETS][tournament.id].name_of(fixtures[0])


def _unplaced(view: View, tournament: Tournament, number: int | None) -> list[Fixture]:
    """The fixtures to book. Naming a round includes those that only have a card reserved."""
    bracket = view[BRACKETS][tournament.id]
    if number is not None and not 1 <= number <= bracket.rounds:
        hint = f"give 1 to {bracket.rounds}."
        raise LeagueError(
            f"{tournament.name} has no round {number}.", hint, Code.NOT_FOUND, field="round"
        )
    fixtures = [
        fixture
        for fixture in bracket.fixtures
        if number in (None, fixture.round)
        and not (fixture.settled_by or fixture.booked)
        and (number or fixture.known or not reserved_card(view, tournament, fixture))
    ]
    if not fixtures:
        what = f"Round {number} of {tournament.name}" if number else tournament.name
        message = f"{what} has nothing left to book."
        hint = see("its bracket", "tournament.show", tournament=tournament.name) + "."
        raise LeagueError(message, hint, Code.NO_CHANGE, field="round" if number else "tournament")
    return fixtures


def _place(
    work: UnitOfWork, tournament: Tournament, fixtures: Sequence[Fixture], card: Card, force: bool
) -> None:
    for fixture in fixtures:
        if card.date < (earliest := _earliest(work.view, tournament, fixture)):
            raise LeagueError(
                f"{card.name} is on {card.date}, but this match follows from one on {earliest}.",
                f"choose a card on or after {earliest}.",
                Code.ILLEGAL,
                field="card",
            )
        if not fixture.known:
            work.record(CardReserved(tournament.id, fixture.id, card.id))
            continue
        try:
            book_fixture(work, tournament, fixture, card, force)
        except LeagueError as error:
            if isinstance(error, Unavailable):
                anyway = do("go on anyway", force=True)
                error.reworded(hint="choose another card, withdraw them, or " + anyway + ".")
            elif fixture.stage == "playoff":
                error.reworded(hint=do("settle the tie", "tournament.advance") + ".")
            raise


def _earliest(view: View, tournament: Tournament, fixture: Fixture) -> dt.date:
    """A fixture's first possible day, which is that of the last to decide who is in it."""
    dates = [day(fixture.date)]
    tournament = view[TOURNAMENTS][tournament.id]
    for other in () if fixture.known else view[BRACKETS][tournament.id].feeding(fixture):
        if other.booked:
            dates.append(view[MATCHES][other.booked].date)
        elif card := reserved_card(view, tournament, other):
            dates.append(card.date)
    return max(dates)
