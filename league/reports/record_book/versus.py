"""The record of two wrestlers or teams against each other."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select

from league.errors import LeagueError
from league.formats.document import Block, Document, Grid, Heading, Line
from league.names import not_found
from league.projections.matches import APPEARANCES, MATCHES, in_calendar_order
from league.projections.teams import TEAMS, team_or_none
from league.projections.view import View
from league.projections.wrestlers import wrestler_names, wrestler_or_none
from league.promotion.matches import Match
from league.promotion.standings import DRAW, NO_CONTEST, WIN, Record, outcome_for
from league.promotion.teams import Team
from league.remedies import mention, see
from league.reports.matches import MatchReport, match_report, matches_document
from league.reports.phrasing import counted


@dataclass(frozen=True, slots=True)
class Series:
    """The meetings of two parties, with `wins` by name. `others` counts those a third side won."""

    wins: dict[str, int]
    draws: int
    no_contests: int
    others: int
    matches: tuple[MatchReport, ...]


@dataclass(frozen=True, slots=True)
class Versus:
    names: tuple[str, str]
    singles: Series
    team: Series
    as_partners: Record


class _Party(NamedTuple):
    """A wrestler, or a team and all who were ever in it."""

    name: str
    wrestlers: Collection[str]
    team: Team | None = None

    def sides_in(self, match: Match) -> set[int]:
        """The sides that are this party's. A team's is any made up of its members of that day."""
        sides = enumerate(set(side.wrestlers) for side in match.booking.sides)
        if self.team is None:
            return {index for index, side in sides if side.issuperset(self.wrestlers)}
        members = self.team.members_on(match.date)
        return {index for index, side in sides if len(side) > 1 and side.issubset(members)}


class _Meeting(NamedTuple):
    """A match, and the `outcomes` of each party's sides. A stable may have more than one."""

    match: Match
    outcomes: tuple[set[str], ...]


def versus(view: View, a: str, b: str) -> Versus:
    """The record of two wrestlers or teams against each other, by their names."""
    one, other = _party(view, a), _party(view, b)
    if one == other:
        hint = "name two different wrestlers or teams."
        raise LeagueError(f"Both names stand for {one.name}.", hint, value=b)
    met: dict[bool, list[_Meeting]] = {False: [], True: []}
    together: list[str] = []
    for match in _shared_matches(view, one, other):
        ours, theirs = one.sides_in(match), other.sides_in(match)
        if (verdict := match.verdict) is None:
            continue
        if both := ours & theirs:
            together += (outcome_for(side, verdict) for side in both)
        elif ours and theirs:
            outcomes = tuple({outcome_for(side, verdict) for side in own} for own in (ours, theirs))
            met[match.booking.is_team_match].append(_Meeting(match, outcomes))
    names = one.name, other.name
    singles, team = (_series(view, names, met[team]) for team in (False, True))
    return Versus(names, singles, team, Record.of(together))


def versus_document(report: Versus) -> Document:
    blocks: list[Block] = [Heading(" vs ".join(report.names))]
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


def _party(view: View, name: str) -> _Party:
    if wrestler := wrestler_or_none(view, name):
        return _Party(wrestler.name, {wrestler.id})
    if team := team_or_none(view, name):
        return _Party(team.name, {stint.wrestler for stint in team.memberships}, team)
    known = [*wrestler_names(view), *(team.name for team in view[TEAMS].all())]
    hint = see("the roster", "wrestler.list") + " and " + mention("the teams", "team.list") + "."
    raise not_found("wrestler or team", name, known, hint)


def _shared_matches(view: View, one: _Party, other: _Party) -> list[Match]:
    c = APPEARANCES.table.c
    others = select(c.id).where(c.wrestler.in_(other.wrestlers)).correlate(None)
    shared = view[MATCHES].where(APPEARANCES, c.wrestler.in_(one.wrestlers), c.id.in_(others))
    return in_calendar_order(shared)


def _series(view: View, names: tuple[str, str], met: Sequence[_Meeting]) -> Series:
    def count(party: int, outcome: str) -> int:
        return sum(outcome in meeting.outcomes[party] for meeting in met)

    wins = {name: count(party, WIN) for party, name in enumerate(names)}
    draws, no_contests = count(0, DRAW), count(0, NO_CONTEST)
    others = len(met) - sum(wins.values()) - draws - no_contests
    matches = tuple(match_report(view, meeting.match) for meeting in met)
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
