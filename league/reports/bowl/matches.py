"""Board game matches, and the league table that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.games.bowl.campaign.contests import Fixture
from league.games.bowl.campaign.facts import Feats, MatchPlayed
from league.games.bowl.campaign.matches import league_table
from league.games.bowl.campaign.recap import tell_hurt
from league.projections.bowl.clubs import CLUBS, teams_of
from league.projections.bowl.matches import FIXTURES
from league.projections.settings import settings_of
from league.projections.view import View
from league.promotion.calendar import Day, in_order
from league.reports.phrasing import dated


@dataclass(frozen=True, slots=True)
class Performance:
    name: str
    feats: Feats
    spp: int


@dataclass(frozen=True, slots=True)
class Afternoon:
    """How a match went for a team of the league. `fans` is the change in its fan factor."""

    team: str
    winnings: int
    fans: int
    players: tuple[Performance, ...]
    injuries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FixtureReport:
    id: str
    date: Day
    teams: tuple[str, str]
    score: tuple[int, int]
    void: bool
    sides: tuple[Afternoon, ...]

    @property
    def scoreline(self) -> str:
        return f"{self.teams[0]} {self.score[0]}, {self.teams[1]} {self.score[1]}"


@dataclass(frozen=True, slots=True)
class TableRow:
    rank: int
    name: str
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int


def fixture_reports(view: View) -> list[FixtureReport]:
    return [fixture_report(view, match) for match in in_order(view[FIXTURES].all())]


def fixture_report(view: View, match: Fixture) -> FixtureReport:
    sides = tuple(_afternoons(view, match.played))
    return FixtureReport(match.id, match.date, match.teams, match.score, match.void, sides)


def _afternoons(view: View, sides: Sequence[MatchPlayed]) -> Iterator[Afternoon]:
    for played in sides:
        if club := view[CLUBS].get(played.team):
            names = {character.id: character.name for character in club.team.characters}
            yield Afternoon(
                club.team.name,
                played.winnings,
                played.fans,
                tuple(Performance(names.get(w, w), feats, spp) for w, feats, spp in played.feats),
                tuple(tell_hurt(club.team, hurt) for hurt in played.hurt),
            )


def table(view: View) -> list[TableRow]:
    standings = league_table(teams_of(view), settings_of(view).rules_on(view.today))
    return [TableRow(s.rank, s.name, **asdict(s.record), points=s.points) for s in standings]


def fixture_document(report: FixtureReport) -> Document:
    blocks: list[Block] = [
        Heading(report.scoreline),
        Line(f"Match {report.id}, {dated(report.date)}", "quiet"),
        *([Line("This match is void, and counts for nothing.", "bad")] if report.void else ()),
    ]
    for side in report.sides:
        fans = f" Fan factor {side.fans:+}." if side.fans else ""
        blocks += [Heading(side.team, 2), Line(f"Winnings: {side.winnings:,}.{fans}")]
        blocks += (Line(injury, "bad") for injury in side.injuries)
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


def fixtures_document(reports: Sequence[FixtureReport]) -> Document:
    grid = Grid(
        ["Id", "Date", "Result"],
        [(r.id, dated(r.date), r.scoreline + (" (void)" if r.void else "")) for r in reports],
    )
    none = Line("There are no matches yet. Record one with `league bowl match record`.")
    return Document([grid if reports else none], grid)


def table_document(rows: Sequence[TableRow]) -> Document:
    grid = Grid(
        ["#", "Team", "W", "D", "L", "For", "Against", "Points"],
        [(r.rank, r.name, r.won, r.drawn, r.lost, r.scored, r.conceded, r.points) for r in rows],
    )
    return Document([Heading("League table"), grid if rows else Line("No teams yet.")], grid)
