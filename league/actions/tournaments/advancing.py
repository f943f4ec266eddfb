"""Keeping the cards in step with the brackets, after anything that moves one."""

from dataclasses import replace

from league.actions.unit_of_work import UnitOfWork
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


def advance(work: UnitOfWork) -> None:
    """Book, rebook and unbook the unplayed matches of each tournament that the work has moved."""
    view = work.view
    for identifier in sorted({*view[BRACKETS].before, *view[TOURNAMENTS].before}, key=number):
        if tournament := view[TOURNAMENTS].get(identifier):
            _follow_bracket(work, tournament)
            _book_reserved(work, view[TOURNAMENTS][identifier])


def mention_tournaments(work: UnitOfWork) -> None:
    """Tell the GM what the whole operation has done to each tournament."""
    view = work.view
    for identifier, before in view[BRACKETS].before.items():
        if (tournament := view[TOURNAMENTS].get(identifier)) is None:
            continue
        winner = view[BRACKETS][identifier].winner
        if winner and not (before and before.winner == winner):
            work.notice(f"{tournament.name} is won by {entrant_names(view, tournament)[winner]}.")
        if view[BRACKETS][identifier].abandoned and not (before and before.abandoned):
            work.notice(f"{tournament.name} ends with no winner, as nobody is left in it.")
        for need in needs_of(view, tournament):
            work.notice(need)
    for identifier in view[MATCHES].before:
        if (paired := tournament_of(view, identifier)) and (match := view[MATCHES].get(identifier)):
            _mention_stand_ins(work, paired, match)


def _follow_bracket(work: UnitOfWork, tournament: Tournament) -> None:
    bracket = work.view[BRACKETS][tournament.id]
    wanted = {f.booked: f for f in bracket.fixtures if f.booked and not f.settled_by}
    for match in matches_paired_in(work.view, tournament).values():
        if match.status != "booked":
            continue
        seeds, fixture = tournament.pairings[match.id].seeds, wanted.get(match.id)
        if fixture and set(fixture.seeds) == set(seeds):
            continue
        if fixture and len(fixture.known) == len(seeds) and _are_apart(tournament, fixture):
            _rebook(work, tournament, fixture, match)
            continue
        work.notice(f"{match.id}, {billing(work.view, match)}, comes off its card.")
        work.record(MatchUnbooked(match.id))
        work.record(CardReserved(tournament.id, tournament.pairings[match.id].fixture, match.card))


def _are_apart(tournament: Tournament, fixture: Fixture) -> bool:
    """Whether nobody is on two sides. After a merge, one person may hold two places."""
    wrestlers = [w for seed in fixture.known for w in tournament.entrant(seed).wrestlers]
    return len(set(wrestlers)) == len(wrestlers)


def _rebook(work: UnitOfWork, tournament: Tournament, fixture: Fixture, match: Match) -> None:
    """Change a match's sides. Its place, its stipulations and any side still in it stay."""
    booked = dict(zip(tournament.pairings[match.id].seeds, match.booking.sides, strict=True))
    sides = tuple(booked.get(seed, tournament.entrant(seed)) for seed in fixture.known)
    work.record(MatchRebooked(match.id, replace(match.booking, sides=sides)))
    work.record(MatchPaired(tournament.id, match.id, Pairing(fixture.id, fixture.known)))
    work.notice(f"{match.id} is now {billing(work.view, work.view[MATCHES][match.id])}.")


def _book_reserved(work: UnitOfWork, tournament: Tournament) -> None:
    for fixture in work.view[BRACKETS][tournament.id].fixtures:
        if fixture.is_due and (card := reserved_card(work.view, tournament, fixture)):
            # Imported here to keep the games' rules out of quick writes, such as awarding XP.
            from league.actions.tournaments.fixtures import book_fixture

            try:
                match = book_fixture(work, tournament, fixture, card, force=True)
            except LeagueError as error:  # no reason to refuse the result that led here
                work.notice(f"A match of {tournament.name} can't be booked. " + error.message)
            else:
                how = f"counts for {tournament.name}" if match.verdict else f"goes on {card.name}"
                work.notice(f"{match.id}, {billing(work.view, match)}, {how}.")


def _mention_stand_ins(work: UnitOfWork, tournament: Tournament, match: Match) -> None:
    for seed, side in zip(tournament.pairings[match.id].seeds, match.booking.sides, strict=True):
        if set(side.wrestlers) != set(tournament.entrant(seed).wrestlers):
            name = entrant_names(work.view, tournament)[seed]
            work.notice(
                f"In {tournament.name}, the substitute's result in {match.id} counts for {name}."
            )
