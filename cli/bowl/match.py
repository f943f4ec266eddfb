"""`league bowl match`: the board game, which is played on the table and recorded here."""

import re
from typing import Annotated, Any

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import matches
from league.bowl.actions.referee import Referee
from league.bowl.projections.matches import find_board_match
from league.bowl.reports import matches as reports
from league.bowl.reports.changes import BooksCorrection, changes, changes_document, figures
from league.bowl.rules.campaign.facts import Feats
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import stat_called
from league.errors import LeagueError
from league.formats.document import Document, Line
from league.names import look_up
from league.projections.view import View

from ..parsing.commands import Commands
from ..parsing.options import OnDate, Reason
from ..printing.joining import joined
from ..printing.output import Output
from .options import TeamName, character_names, match_ids, name_and_count, read_figure

commands = Commands()

Entries = list[str] | None
MatchId = Annotated[
    str,
    typer.Argument(metavar="MATCH", help="A match's id, such as bm2.", autocompletion=match_ids),
]

_CASUALTIES = {harm.label: harm for harm in Harm if harm.is_casualty}


def _feat(flag: str, about: str, metavar: str = "NAME[:N]") -> Any:
    return typer.Option(flag, metavar=metavar, help=about, autocompletion=character_names)


@commands.change(
    "record",
    'league bowl match record Reavers "Dwarf Giants" 2-1 --winnings 60,000 \\\n'
    '  --touchdown "Sam Spiker:2" --mvp "Sam Spiker" --injury "Reavers #5:dead"',
)
def record(
    work: UnitOfWork,
    team: TeamName,
    opponent: Annotated[
        str, typer.Argument(metavar="OPPONENT", help="Another team, in the league or outside it.")
    ],
    score: Annotated[str, typer.Argument(metavar="SCORE", help="Such as 2-1.")],
    winnings: Annotated[
        Entries, typer.Option(metavar="[TEAM:]AMOUNT", help="With no name, the first team's.")
    ] = None,
    fans: Annotated[
        Entries, typer.Option(metavar="[TEAM:]N", help="A change in fan factor.")
    ] = None,
    touchdowns: Annotated[Entries, _feat("--touchdown", "3 points each.")] = None,
    completions: Annotated[Entries, _feat("--completion", "1 point each.")] = None,
    interceptions: Annotated[Entries, _feat("--interception", "2 points each.")] = None,
    casualties: Annotated[Entries, _feat("--casualty", "Inflicted: 2 points each.")] = None,
    mvps: Annotated[Entries, _feat("--mvp", "5 points, to one player a team.", "NAME")] = None,
    injuries: Annotated[
        Entries,
        _feat(
            "--injury",
            "badly-hurt, seriously-injured or dead, and any stat lost.",
            "NAME:HARM[:STAT]",
        ),
    ] = None,
    date: OnDate = None,
) -> Output:
    """Record a match with its winnings and feats. Repeat an option for each player or team."""
    feats = [
        *((who, Feats(touchdowns=n)) for who, n in map(name_and_count, touchdowns or ())),
        *((who, Feats(completions=n)) for who, n in map(name_and_count, completions or ())),
        *((who, Feats(interceptions=n)) for who, n in map(name_and_count, interceptions or ())),
        *((who, Feats(casualties=n)) for who, n in map(name_and_count, casualties or ())),
        *((who, Feats(mvp=True)) for who in mvps or ()),
    ]
    sheet = matches.Scoresheet(
        (team, opponent),
        _read_score(score),
        list(map(_by_team, winnings or ())),
        list(map(_by_team, fans or ())),
        feats,
        list(map(_read_injury, injuries or ())),
    )
    match, promotions = matches.record_match(Referee(work, date), sheet)
    report = reports.board_match_report(work.view, match)
    blocks = reports.board_match_document(report).blocks
    return Output(report, Document([*blocks, *(Line(text, "good") for text in promotions)]))


@commands.report("show", "league bowl match show bm2")
def show(view: View, match: MatchId) -> Output:
    """Show a match, with each player's feats."""
    report = reports.board_match_report(view, find_board_match(view, match))
    return Output(report, reports.board_match_document(report))


@commands.report("list", "league bowl match list")
def list_matches(view: View) -> Output:
    """List the matches, oldest first."""
    listed = reports.board_match_reports(view)
    return Output(listed, reports.board_matches_document(listed))


@commands.change("void", 'league bowl match void bm2 --reason "entered twice"')
def void(work: UnitOfWork, match: MatchId, reason: Reason) -> Output:
    """Strike a match out, with its winnings, points and injuries. To correct it, record it anew."""
    before = figures(work.view)
    report = reports.board_match_report(work.view, matches.void_match(work, match, reason))
    changed = changes(before, figures(work.view))
    value = joined(report, BooksCorrection([], changed))
    return Output(value, changes_document(work.summary, changed))


def _read_score(text: str) -> tuple[int, int]:
    if not (score := re.fullmatch(r"\s*([0-9]{1,4})\s*[-–:]\s*([0-9]{1,4})\s*", text)):
        raise LeagueError(f'"{text}" is not a score.', "write it as 2-1, the first team's first.")
    return int(score[1]), int(score[2])


def _by_team(text: str) -> tuple[str | None, int]:
    name, _, figure = text.rpartition(":")
    return name.strip() or None, read_figure(figure)


def _read_injury(text: str) -> Casualty:
    rest, _, last = text.rpartition(":")
    lost = stat_called(last)
    name, _, harm = (rest if lost else text).rpartition(":")
    if not name:
        raise LeagueError(f'"{text}" is not a player and an injury.', 'write it as "NAME:dead".')
    return Casualty(name, look_up("injury", harm, _CASUALTIES), lost=lost)
