"""The board game, which is played on the table and recorded here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league.actions.unit_of_work import UnitOfWork
from league.app.bowl.corrections import told_as_correction
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import command, query
from league.bowl.actions import matches
from league.bowl.actions.match_corrections import INJURIES, correct_match
from league.bowl.actions.notation import read_feat, read_injury, read_score, team_and_figure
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
from league.bowl.rules.campaign.standings import Standing
from league.formats.document import Document, Line
from league.names import NumberOrText
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day
from league.reports.changes import Consequences


@dataclass(frozen=True, slots=True)
class CorrectedBoardMatch(Consequences, BoardMatchReport):
    """A match, and what correcting it or striking it out changed."""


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
    feats = _feats(touchdowns, completions, interceptions, casualties, mvps)
    sheet = _scoresheet((team, opponent), read_score(score), winnings, fans, feats, injuries)
    match, promotions = matches.record_match(Referee(work, date), sheet)
    report = board_match_report(work.view, match)
    blocks = board_match_document(report).blocks
    return Reply(report, Document([*blocks, *(Line(text, "good") for text in promotions)]))


def _feats(*typed: Sequence[str]) -> dict[str, Sequence[str]]:
    kinds = ("touchdowns", "completions", "interceptions", "casualties", "mvp")
    return dict(zip(kinds, typed, strict=True))


def _scoresheet(
    teams: tuple[str, str],
    score: tuple[int, int],
    winnings: Sequence[str],
    fans: Sequence[str],
    feats: Mapping[str, Sequence[str]],
    injuries: Sequence[str],
) -> matches.Scoresheet:
    return matches.Scoresheet(
        teams,
        score,
        list(map(team_and_figure, winnings)),
        list(map(team_and_figure, fans)),
        [read_feat(kind, text) for kind, typed in feats.items() for text in typed],
        list(map(read_injury, injuries)),
    )


def _corrected(done: Done, match: BoardMatch) -> Reply[CorrectedBoardMatch]:
    report = board_match_report(done.view, match)
    return told_as_correction(
        done, CorrectedBoardMatch, report, *board_match_document(report).blocks
    )


@command("bowl.match.correct", _corrected)
def correct(
    work: UnitOfWork,
    match: str,
    reason: str,
    score: str | None = None,
    winnings: Sequence[NumberOrText] = (),
    fans: Sequence[NumberOrText] = (),
    touchdowns: Sequence[str] = (),
    completions: Sequence[str] = (),
    interceptions: Sequence[str] = (),
    casualties: Sequence[str] = (),
    mvps: Sequence[str] = (),
    injuries: Sequence[str] = (),
    date: Day = None,
) -> BoardMatch:
    """Correct a match's score, date, winnings, feats or injuries. What you leave out stays.

    Naming a player replaces all of that kind for their team, and `none` clears it for both.
    """
    found = find_board_match(work.view, match)
    typed = _feats(touchdowns, completions, interceptions, casualties, mvps) | {INJURIES: injuries}
    named = {kind: [t for t in texts if t.lower() != "none"] for kind, texts in typed.items()}
    cleared = [kind for kind in typed if len(named[kind]) < len(typed[kind])]
    hurt, result = named.pop(INJURIES), read_score(score) if score else found.score
    sheet = _scoresheet(found.teams, result, winnings, fans, named, hurt)
    return correct_match(work, found, sheet, cleared, date, reason)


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


def _voided(done: Done, match: BoardMatch) -> Reply[CorrectedBoardMatch]:
    return told_as_correction(done, CorrectedBoardMatch, board_match_report(done.view, match))


@command("bowl.match.void", _voided)
def void(work: UnitOfWork, match: str, reason: str) -> BoardMatch:
    """Strike a match out, with its winnings, points and injuries."""
    return matches.void_match(work, match, reason)


@query("bowl.standings", Role.VISITOR)
def show_standings(view: View) -> Reply[list[Standing]]:
    """Show the league table: by points, then touchdown difference, then touchdowns."""
    rows = standings(view)
    return Reply(rows, standings_document(rows))
