"""`league tournament`."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Document, Line
from league.projections.tournaments import TOURNAMENTS, find_tournament
from league.projections.view import View
from league.promotion.tournaments import Tournament, TournamentType
from league.reports.tournaments.text import rounds_blocks, tournament_document, tournaments_document
from league.reports.tournaments.tournaments import tournament_report, tournament_reports

from .parsing.commands import Commands
from .parsing.options import (
    AnyReason,
    Force,
    NewName,
    OnDate,
    Reason,
    Rules,
    TimeLimit,
    card_names,
    completing,
    date_option,
    title_names,
    wrestler_names,
)
from .printing.output import Output
from .standings import Points

commands = Commands()

TournamentName = Annotated[
    str,
    typer.Argument(
        metavar="TOURNAMENT",
        help="A tournament.",
        autocompletion=completing(lambda view: (t.name for t in view[TOURNAMENTS].all())),
    ),
]
Entrant = Annotated[
    str,
    typer.Argument(
        metavar="ENTRANT", help="A wrestler, a team or its member.", autocompletion=wrestler_names
    ),
]


@commands.change(
    "new", 'league tournament new Cup --type knockout "Iron Anvil" "El Halcon" \\\n  "Big Tom"'
)
def new(
    work: UnitOfWork,
    name: NewName,
    entrants: Annotated[
        list[str],
        typer.Argument(
            metavar="ENTRANT...",
            help='Best seed first: wrestlers, teams, or partners as "A & B".',
            autocompletion=wrestler_names,
        ),
    ],
    format_: Annotated[
        TournamentType, typer.Option("--type", case_sensitive=False, help="Its format.")
    ],
    blocks: Annotated[
        int, typer.Option(metavar="N", help="Split a round robin. The blocks' winners then meet.")
    ] = 1,
    final: Annotated[
        bool, typer.Option("--final", help="End a single block with a match between its top two.")
    ] = False,
    points: Points = None,
    title: Annotated[
        str | None,
        typer.Option(
            "--title", metavar="TITLE", help="A vacant belt to win.", autocompletion=title_names
        ),
    ] = None,
    title_shot: Annotated[
        str | None,
        typer.Option(metavar="TITLE", help="A belt to win a shot at.", autocompletion=title_names),
    ] = None,
    match_type: Annotated[
        str | None, typer.Option(metavar="TYPE", help="Every match's type, such as cage.")
    ] = None,
    time_limit: TimeLimit = None,
    rules: Rules = None,
    date: OnDate = None,
) -> Output:
    """Set up a round robin or a knockout. `tournament book` then puts it on cards."""
    from league.actions.tournaments.tournaments import TournamentTerms, new_tournament

    terms = TournamentTerms(
        format_, blocks, final, points or (), title, title_shot, match_type, time_limit, rules
    )
    return _changed(work, new_tournament(work, name, entrants, terms, date))


@commands.change("book", "league tournament book Cup --from 2027-03-05", later=True)
def book(
    work: UnitOfWork,
    name: TournamentName,
    card: Annotated[
        str | None,
        typer.Option(
            "--card", metavar="CARD", help="Put one round on this card.", autocompletion=card_names
        ),
    ] = None,
    number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="With --card. Else the next one.")
    ] = None,
    first: Annotated[
        dt.date | None, date_option("--from", "Put every round on a weekly card of its own.")
    ] = None,
    force: Force = False,
) -> Output:
    """Put a tournament's rounds, or a rematch or playoff, on cards.

    A match whose entrants aren't known yet goes on its card by itself, once they are.
    """
    from league.actions.tournaments.fixtures import book_round, book_weekly

    before = tournament_report(work.view, find_tournament(work.view, name))
    if card is not None and first is None:
        tournament = book_round(work, name, card, number, force)
    elif first and card is None and number is None:
        tournament = book_weekly(work, name, first, force)
    else:
        raise typer.BadParameter("give --card CARD, with any --round, or else --from DATE.")
    report = tournament_report(work.view, tournament)
    rounds = [round_ for round_ in report.rounds if round_ not in before.rounds]
    return Output(
        report, Document([Line(f"{work.summary}.", "strong"), *rounds_blocks(report, rounds)])
    )


@commands.change("withdraw", 'league tournament withdraw Cup "Big Tom"', later=True)
def withdraw(
    work: UnitOfWork,
    name: TournamentName,
    entrant: Entrant,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Take an entrant out. Their results so far count, and their other matches are forfeits."""
    from league.actions.tournaments import tournaments

    return _changed(work, tournaments.withdraw(work, name, entrant, date, reason))


@commands.change(
    "advance", 'league tournament advance Cup "El Halcon" --reason "won the toss"', later=True
)
def advance(
    work: UnitOfWork, name: TournamentName, entrant: Entrant, reason: Reason, date: OnDate = None
) -> Output:
    """Rule for an entrant after a drawn knockout match, or a tie atop a block."""
    from league.actions.tournaments.tournaments import rule_for

    return _changed(work, rule_for(work, name, entrant, reason, date))


@commands.report("show", "league tournament show Cup")
def show(view: View, name: TournamentName) -> Output:
    """Show a tournament's tables and grids, or its bracket, and every round."""
    report = tournament_report(view, find_tournament(view, name))
    return Output(report, tournament_document(report))


@commands.report("list", "league tournament list")
def list_tournaments(view: View) -> Output:
    """List the tournaments."""
    reports = tournament_reports(view)
    return Output(reports, tournaments_document(reports))


def _changed(work: UnitOfWork, tournament: Tournament) -> Output:
    """What it needs of the GM follows any change as a note, so it isn't said twice."""
    report = tournament_report(work.view, tournament)
    return Output(report, tournament_document(report, with_needs=False))
