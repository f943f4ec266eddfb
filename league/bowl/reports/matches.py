"""Board game matches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from league.bowl.projections.clubs import CLUBS
from league.bowl.projections.matches import BOARD_MATCHES
from league.bowl.reports.injuries import Injury, injury_report
from league.bowl.rules.campaign.contests import BoardMatch
from league.bowl.rules.campaign.facts import Feats, MatchPlayed
from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.view import View
from league.promotion.calendar import Day, in_order
from league.remedies import do
from league.reports.phrasing import counted, dated


@dataclass(frozen=True, slots=True)
class Performance:
    name: str
    feats: Feats
    spp: int


@dataclass(frozen=True, slots=True)
class TeamResult:
    """How a match went for a team of the league. `fans` is the change in its fan factor."""

    team: str
    winnings: int
    fans: int
    players: tuple[Performance, ...]
    injuries: tuple[Injury, ...]


@dataclass(frozen=True, slots=True)
class BoardMatchReport:
    id: str
    date: Day
    teams: tuple[str, str]
    score: tuple[int, int]
    status: Literal["finished", "void"]
    sides: tuple[TeamResult, ...]

    @property
    def scoreline(self) -> str:
        return f"{self.teams[0]} {self.score[0]}, {self.teams[1]} {self.score[1]}"


def board_match_reports(view: View) -> list[BoardMatchReport]:
    return [board_match_report(view, match) for match in in_order(view[BOARD_MATCHES].all())]


def board_match_report(view: View, match: BoardMatch) -> BoardMatchReport:
    sides = tuple(_team_results(view, match.played))
    return BoardMatchReport(
        match.id, match.date, match.teams, match.score, "void" if match.void else "finished", sides
    )


def _team_results(view: View, sides: Sequence[MatchPlayed]) -> Iterator[TeamResult]:
    for played in sides:
        if club := view[CLUBS].get(played.team):
            names = club.team.names
            players = (
                Performance(names.get(tally.who, tally.who), tally.feats, tally.points)
                for tally in played.tallies
            )
            yield TeamResult(
                club.team.name,
                played.winnings,
                played.fans,
                tuple(players),
                tuple(injury_report(hurt, names) for hurt in played.hurt),
            )


def deeds_of(report: BoardMatchReport, name: str) -> list[str]:
    """What one player did and suffered in a match, in a few words each."""
    deeds = []
    for side in report.sides:
        for feats in (player.feats for player in side.players if player.name == name):
            counts = (
                (feats.touchdowns, "touchdown", "touchdowns"),
                (feats.completions, "completion", "completions"),
                (feats.interceptions, "interception", "interceptions"),
                (feats.casualties, "casualty", "casualties"),
            )
            deeds += [counted(*count) for count in counts if count[0]] + ["MVP"] * feats.mvp
        deeds += (injury.harm.label for injury in side.injuries if injury.name == name)
    return deeds


def board_match_document(report: BoardMatchReport) -> Document:
    blocks: list[Block] = [
        Heading(report.scoreline),
        Line(f"Match {report.id}, {dated(report.date)}", "quiet"),
    ]
    if report.status == "void":
        blocks.append(Line("This match is void, and counts for nothing.", "bad"))
    for side in report.sides:
        fans = f" Fan factor {side.fans:+}." if side.fans else ""
        blocks += [Heading(side.team, 2), Line(f"Winnings: {side.winnings:,}.{fans}")]
        blocks += (Line(str(injury), "bad") for injury in side.injuries)
        blocks += [_feats(side.players)] if side.players else []
    return Document(blocks, _feats([player for side in report.sides for player in side.players]))


def _feats(players: Sequence[Performance]) -> Grid:
    rows = [
        (
            p.name,
            p.feats.touchdowns,
            p.feats.completions,
            p.feats.interceptions,
            p.feats.casualties,
            "MVP" if p.feats.mvp else "",
            p.spp,
        )
        for p in players
    ]
    return Grid(["Player", "TD", "Comp", "Int", "Cas", "Award", "SPP"], rows)


def board_matches_document(reports: Sequence[BoardMatchReport]) -> Document:
    grid = Grid(
        ["Id", "Date", "Result"],
        [(r.id, dated(r.date), r.scoreline + " (void)" * (r.status == "void")) for r in reports],
    )
    none = Line("There are no matches yet. " + do("Record one", "bowl.match.record") + ".")
    return Document([grid if reports else none], grid)
