"""The board game, which is played on the table and recorded here."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import command, query
from league.bowl.actions import matches
from league.bowl.actions.notation import name_and_count, read_injury, read_score, team_and_figure
from league.bowl.actions.referee import Referee
from league.bowl.projections.matches import find_board_match
from league.bowl.reports.matches import (
    BoardMatchReport,
    board_match_document,
    board_match_report,
    board_match_reports,
    board_matches_document,
)
from league.bowl.reports.standings import standings, standings_document
from league.bowl.rules.campaign.contests import BoardMatch
from league.bowl.rules.campaign.facts import Feats
from league.bowl.rules.campaign.standings import Standing
from league.formats.document import Document, Line
from league.names import NumberOrText
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day
from league.reports.changes import Correction


@dataclass(frozen=True, slots=True)
class VoidedBoardMatch(Correction, BoardMatchReport):
    """A match, and what striking it out changed."""


@command("bowl.match.record")
def record(
    work: UnitOfWork,
    team: str,
    opponent: str,
    score: str,
    winnings: Sequence[NumberOrText] = (),
    fans: Sequence[NumberOrText] = (),
    touchdowns: Sequence[str] = (),
    completions: Sequence[str] = (),
    interceptions: Sequence[str] = (),
    casualties: Sequence[str] = (),
    mvps: Sequence[str] = (),
    injuries: Sequence[str] = (),
    date: Day = None,
) -> Reply[BoardMatchReport]:
    """Record a match with its winnings and feats. Repeat an option for each player or team."""
    feats = [
        *((who, Feats(touchdowns=n)) for who, n in map(name_and_count, touchdowns)),
        *((who, Feats(completions=n)) for who, n in map(name_and_count, completions)),
        *((who, Feats(interceptions=n)) for who, n in map(name_and_count, interceptions)),
        *((who, Feats(casualties=n)) for who, n in map(name_and_count, casualties)),
        *((who, Feats(mvp=True)) for who in mvps),
    ]
    sheet = matches.Scoresheet(
        (team, opponent),
        read_score(score),
        list(map(team_and_figure, winnings)),
        list(map(team_and_figure, fans)),
        feats,
        list(map(read_injury, injuries)),
    )
    match, promotions = matches.record_match(Referee(work, date), sheet)
    report = board_match_report(work.view, match)
    blocks = board_match_document(report).blocks
    return Reply(report, Document([*blocks, *(Line(text, "good") for text in promotions)]))


@query("bowl.match.show", Role.VISITOR)
def show(view: View, match: str) -> Reply[BoardMatchReport]:
    """Show a match, with each player's feats."""
    report = board_match_report(view, find_board_match(view, match))
    return Reply(report, board_match_document(report))


@query("bowl.match.list", Role.VISITOR)
def list_matches(view: View) -> Reply[list[BoardMatchReport]]:
    """List the matches, oldest first."""
    reports = board_match_reports(view)
    return Reply(reports, board_matches_document(reports))


def _voided(done: Done, match: BoardMatch) -> Reply[VoidedBoardMatch]:
    return done.corrected(VoidedBoardMatch, board_match_report(done.view, match))


@command("bowl.match.void", _voided)
def void(work: UnitOfWork, match: str, reason: str) -> BoardMatch:
    """Strike a match out, with its winnings, points and injuries. To correct it, record it anew."""
    return matches.void_match(work, match, reason)


@query("bowl.standings", Role.VISITOR)
def show_standings(view: View) -> Reply[list[Standing]]:
    """Show the league table: by points, then touchdown difference, then touchdowns."""
    rows = standings(view)
    return Reply(rows, standings_document(rows))
