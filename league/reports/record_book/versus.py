"""Two wrestlers' record against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from league.errors import LeagueError
from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.matches import APPEARANCES, MATCHES, in_calendar_order
from league.projections.view import View
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.standings import DRAW, NO_CONTEST, WIN, Record
from league.promotion.streaks import Outing, outings_in
from league.reports.matches import MatchReport, match_report, matches_document
from league.reports.phrasing import counted


@dataclass(frozen=True, slots=True)
class Series:
    """`wins` is by name. `others` counts the matches that a third side won."""

    wins: dict[str, int]
    draws: int
    no_contests: int
    others: int
    matches: tuple[MatchReport, ...]


@dataclass(frozen=True, slots=True)
class Versus:
    wrestlers: tuple[str, str]
    singles: Series
    team: Series
    as_partners: Record


def versus(view: View, one: Wrestler, other: Wrestler) -> Versus:
    if one.id == other.id:
        raise LeagueError(f"Both names are {one.name}'s.", "name two different wrestlers.")
    shared = [
        (corners[one.id], corners[other.id])
        for match in _shared_matches(view, one.id, other.id)
        if (corners := dict(outings_in(match)))
    ]

    def series(team: bool) -> Series:
        met = [
            (a, b) for a, b in shared if a.side != b.side and a.match.booking.is_team_match == team
        ]
        return _series(view, (one.name, other.name), met)

    together = Record.of(a.outcome for a, b in shared if a.side == b.side)
    return Versus((one.name, other.name), series(False), series(True), together)


def versus_document(report: Versus) -> Document:
    blocks: list[Block] = [Heading(" vs ".join(report.wrestlers))]
    for heading, series in (("Singles", report.singles), ("Team matches", report.team)):
        if series.matches:
            blocks += [Heading(heading, 2), Line(_score(series), "strong", spoiler=True)]
            blocks += matches_document(series.matches).blocks
    if len(blocks) == 1:
        blocks.append(Line("They have never faced each other."))
    if report.as_partners.matches:
        blocks.append(Line(f"As partners: {report.as_partners} (won-lost-drawn)"))
    rows = [
        (match.id, str(match.date), kind, match.line)
        for kind, series in (("singles", report.singles), ("team", report.team))
        for match in series.matches
    ]
    return Document(blocks, Grid(["match", "date", "kind", "result"], rows))


def _shared_matches(view: View, one: str, other: str) -> list[Match]:
    c = APPEARANCES.table.c
    others = select(c.id).where(c.wrestler == other).correlate(None)
    return in_calendar_order(view[MATCHES].where(APPEARANCES, c.wrestler == one, c.id.in_(others)))


def _series(view: View, names: tuple[str, str], met: Sequence[tuple[Outing, Outing]]) -> Series:
    outcomes = [first.outcome for first, _ in met]
    wins = {name: sum(pair[i].outcome == WIN for pair in met) for i, name in enumerate(names)}
    draws, no_contests = outcomes.count(DRAW), outcomes.count(NO_CONTEST)
    others = len(met) - sum(wins.values()) - draws - no_contests
    matches = tuple(match_report(view, first.match) for first, _ in met)
    return Series(wins, draws, no_contests, others, matches)


def _score(series: Series) -> str:
    parts = [f"{name} {wins}" for name, wins in series.wins.items()]
    if series.draws:
        parts.append(counted(series.draws, "draw"))
    if series.no_contests:
        parts.append(counted(series.no_contests, "no contest"))
    if series.others:
        parts.append(f"{series.others} won by others")
    return ", ".join(parts)
