"""Setting tournaments up, booking them, and the GM's word on their entrants."""

from collections.abc import Sequence

from league.actions.tournaments import tournaments
from league.actions.tournaments.fixtures import book_round, book_weekly
from league.actions.tournaments.tournaments import TournamentTerms
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import command
from league.errors import BadUsage
from league.formats.document import Document, Line
from league.projections.tournaments import TOURNAMENTS, find_tournament
from league.promotion.calendar import Day
from league.promotion.tournaments import Tournament
from league.remedies import mention
from league.reports.tournaments.text import rounds_blocks, tournament_document
from league.reports.tournaments.tournaments import TournamentReport, tournament_report


def _changed(done: Done, tournament: Tournament) -> Reply[TournamentReport]:
    """What it needs of the GM follows any change as a notice, so it isn't said twice."""
    report = tournament_report(done.view, done.view[TOURNAMENTS][tournament.id])
    return Reply(report, tournament_document(report, with_needs=False))


@command("tournament.new", _changed)
def new(
    work: UnitOfWork, name: str, entrants: Sequence[str], terms: TournamentTerms, date: Day = None
) -> Tournament:
    """Set up a round robin or a knockout, ready to be booked on cards."""
    return tournaments.new_tournament(work, name, entrants, terms, date)


def _booked(done: Done, before: TournamentReport) -> Reply[TournamentReport]:
    report = tournament_report(done.view, done.view[TOURNAMENTS][before.id])
    rounds = rounds_blocks(report, [each for each in report.rounds if each not in before.rounds])
    return Reply(report, Document([Line(f"{done.summary}.", "strong"), *rounds]))


@command("tournament.book", _booked, later=True)
def book(
    work: UnitOfWork,
    tournament: str,
    card: str | None = None,
    round: int | None = None,
    from_: Day = None,
    force: bool = False,
) -> TournamentReport:
    """Put a tournament's rounds, or a rematch or playoff, on cards.

    A match whose entrants aren't known yet goes on its card by itself, once they are.
    """
    before = tournament_report(work.view, find_tournament(work.view, tournament))
    if card is not None and from_ is None:
        book_round(work, tournament, card, round, force)
    elif from_ and card is None and round is None:
        book_weekly(work, tournament, from_, force)
    else:
        one = mention("a card", card=...) + ", with any " + mention("round", round=True)
        weekly = mention("a date to start from", from_=...)
        raise BadUsage(
            "It isn't clear where to book it.",
            "give " + one + ", or else " + weekly + ".",
            field="card",
        )
    return before


@command("tournament.withdraw", _changed, later=True)
def withdraw(
    work: UnitOfWork, tournament: str, entrant: str, date: Day = None, reason: str | None = None
) -> Tournament:
    """Take an entrant out. Their results so far count, and their other matches are forfeits."""
    return tournaments.withdraw(work, tournament, entrant, date, reason)


@command("tournament.advance", _changed, later=True)
def advance(
    work: UnitOfWork, tournament: str, entrant: str, reason: str, date: Day = None
) -> Tournament:
    """Rule for an entrant after a drawn knockout match, or a tie atop a block."""
    return tournaments.rule_for(work, tournament, entrant, reason, date)
