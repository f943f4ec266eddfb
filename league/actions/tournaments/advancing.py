"""Keeping the cards in step with the brackets, after anything that moves one."""

from dataclasses import replace

from league.actions.unit_of_work import Desk
from league.errors import LeagueError
from league.projections.matches import MATCHES, billing
from league.projections.projection import number
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    entrant_names,
    matches_paired_in,
    needs_of,
    reserved_card,
    tournament_of,
)
from league.promotion.bracket import Fixture
from league.promotion.matches import Match, MatchRebooked, MatchUnbooked
from league.promotion.tournaments import CardReserved, MatchPaired, Pairing, Tournament


def advance(desk: Desk) -> None:
    """Book, rebook and unbook the unplayed matches of each tournament that the desk has moved."""
    view = desk.view
    for identifier in sorted({*view[BRACKETS].before, *view[TOURNAMENTS].before}, key=number):
        if tournament := view[TOURNAMENTS].get(identifier):
            _follow_bracket(desk, tournament)
            _book_reserved(desk, view[TOURNAMENTS][identifier])


def mention_tournaments(desk: Desk) -> None:
    """Tell the GM what the whole operation has done to each tournament."""
    view = desk.view
    for identifier, before in view[BRACKETS].before.items():
        if (tournament := view[TOURNAMENTS].get(identifier)) is None:
            continue
        winner = view[BRACKETS][identifier].winner
        if winner and not (before and before.winner == winner):
            desk.notice(f"{tournament.name} is won by {entrant_names(view, tournament)[winner]}.")
        for need in needs_of(view, tournament):
            desk.notice(need)
    for identifier in view[MATCHES].before:
        if (paired := tournament_of(view, identifier)) and (match := view[MATCHES].get(identifier)):
            _mention_stand_ins(desk, paired, match)


def _follow_bracket(desk: Desk, tournament: Tournament) -> None:
    bracket = desk.view[BRACKETS][tournament.id]
    wanted = {f.booked: f for f in bracket.fixtures if f.booked and not f.settled_by}
    for match in matches_paired_in(desk.view, tournament).values():
        if match.status != "booked":
            continue
        seeds, fixture = tournament.pairings[match.id].seeds, wanted.get(match.id)
        if fixture and set(fixture.seeds) == set(seeds):
            continue
        if fixture and len(fixture.known) == len(seeds):
            _rebook(desk, tournament, fixture, match)
            continue
        desk.notice(f"{match.id}, {billing(desk.view, match)}, comes off its card.")
        desk.record(MatchUnbooked(match.id))
        desk.record(CardReserved(tournament.id, tournament.pairings[match.id].fixture, match.card))


def _rebook(desk: Desk, tournament: Tournament, fixture: Fixture, match: Match) -> None:
    """Its place on the card, its stipulations and any side that is still in it stay."""
    booked = dict(zip(tournament.pairings[match.id].seeds, match.booking.sides, strict=True))
    sides = tuple(booked.get(seed, tournament.entrant(seed)) for seed in fixture.known)
    desk.record(MatchRebooked(match.id, replace(match.booking, sides=sides)))
    desk.record(MatchPaired(tournament.id, match.id, Pairing(fixture.id, fixture.known)))
    desk.notice(f"{match.id} is now {billing(desk.view, desk.view[MATCHES][match.id])}.")


def _book_reserved(desk: Desk, tournament: Tournament) -> None:
    for fixture in desk.view[BRACKETS][tournament.id].fixtures:
        if fixture.is_due and (card := reserved_card(desk.view, tournament, fixture)):
            # Booking brings in the games' rules, which most writes have no need to import.
            from league.actions.tournaments.fixtures import book_fixture

            try:
                match = book_fixture(desk, tournament, fixture, card, force=True)
            except LeagueError as error:  # no reason to refuse the result that led here
                desk.notice(f"A match of {tournament.name} can't be booked. {error.message}")
            else:
                how = f"counts for {tournament.name}" if match.verdict else f"goes on {card.name}"
                desk.notice(f"{match.id}, {billing(desk.view, match)}, {how}.")


def _mention_stand_ins(desk: Desk, tournament: Tournament, match: Match) -> None:
    for seed, side in zip(tournament.pairings[match.id].seeds, match.booking.sides, strict=True):
        if set(side.wrestlers) != set(tournament.entrant(seed).wrestlers):
            name = entrant_names(desk.view, tournament)[seed]
            desk.notice(
                f"In {tournament.name}, the substitute's result in {match.id} counts for {name}."
            )
