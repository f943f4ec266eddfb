"""What led up to a match, from the league as it stood at the bell."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from sqlalchemy import select

from league.projections.edges import edges_in
from league.projections.feuds import FEUDS
from league.projections.lineages import LINEAGES
from league.projections.matches import APPEARANCES, MATCHES, names_in, team_names_in
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, tournament_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day
from league.promotion.feuds import Feud
from league.promotion.lineage import Reign, champions_side
from league.promotion.matches import CROWD, Match
from league.promotion.standings import LOSS, NO_CONTEST, WIN
from league.promotion.storytelling.backstory import (
    Backstory,
    Corner,
    Form,
    Person,
    Rivalry,
    Round,
    Stake,
)
from league.reports.matches import MatchReport
from league.reports.phrasing import belt_name

_LATELY = 8
"""How many results make a wrestler's recent form."""
_ROUNDS = {"Final": "the final", "Playoff": "a playoff"}


class _Result(NamedTuple):
    match: str
    date: str
    outcome: str
    team: int


def backstory(view: View, report: MatchReport) -> Backstory:
    match = view[MATCHES][report.id]
    names, teams = names_in(view, match), team_names_in(view, match)
    pasts = {wrestler: _before(view, wrestler, match) for wrestler in names}
    return Backstory(
        match.id,
        match.status,
        match.verdict,
        match.overturned,
        match.booking.match_type,
        tuple(
            Corner(
                side.wrestlers,
                teams.get(side.team or ""),
                tuple(view[WRESTLERS][one].name_on(match.date) for one in side.managers),
            )
            for side in match.booking.sides
        ),
        {
            w: Person(name, view[WRESTLERS][w].character_on(match.date), _form(pasts[w], match))
            for w, name in names.items()
        },
        tuple(_stakes(view, match, report)),
        _rivalry(view, match),
        _round(view, match),
        belt_name(report.shot) if report.shot else None,
        tuple(edges_in(view, match)),
        tuple(_meetings(view, match, *pasts.values())) if len(pasts) == 2 else (),
        match.booking.rules,
    )


def _careers(view: View) -> dict[str, list[_Result]]:
    """Filled as wrestlers are asked for, so that a whole site reads each career once."""
    return {}


def _career(view: View, wrestler: str) -> list[_Result]:
    careers, c = view.remember(MATCHES, _careers), APPEARANCES.table.c
    if wrestler not in careers:
        query = select(c.id, c.date, c.outcome, c.team).order_by(c.date)
        rows = view.query(MATCHES, query.where(c.wrestler == wrestler, c.outcome.is_not(None)))
        careers[wrestler] = []
        for _, group in groupby(map(_Result._make, rows), key=lambda result: result.date):
            if len(night := list(group)) > 1:
                night.sort(key=lambda result: view[MATCHES][result.match].moment)
            careers[wrestler] += night
    return careers[wrestler]


def _before(view: View, wrestler: str, match: Match) -> list[_Result]:
    if match.verdict is None:
        return []
    return list(takewhile(lambda result: result.match != match.id, _career(view, wrestler)))


def _form(past: Sequence[_Result], match: Match) -> Form:
    """A no contest neither adds to a run nor ends it."""
    if not past:
        return Form()
    outcomes = [result.outcome for result in past if result.outcome != NO_CONTEST]
    last, run = next(((o, len(list(g))) for o, g in groupby(reversed(outcomes))), ("", 0))
    weeks = (match.date - dt.date.fromisoformat(past[-1].date)).days // 7
    return Form(len(past), tuple(outcomes[-_LATELY:]), run * {WIN: 1, LOSS: -1}.get(last, 0), weeks)


def _meetings(
    view: View, match: Match, first: Sequence[_Result], second: Sequence[_Result]
) -> Iterator[int | None]:
    theirs = {result.match for result in second}
    crowded = view.remember(MATCHES, _of_many_sides)
    for result in first:
        if result.match in theirs and not result.team and result.match not in crowded:
            yield {WIN: 0, LOSS: 1}.get(result.outcome)


def _of_many_sides(view: View) -> set[str]:
    c = APPEARANCES.table.c
    return {row.id for row in view.query(MATCHES, select(c.id).where(c.side > 1))}


def _stakes(view: View, match: Match, report: MatchReport) -> Iterator[Stake]:
    outcomes = {belt.title: belt.outcome for belt in report.belts}
    for title in (view[TITLES][identifier] for identifier in match.booking.titles):
        outcome, name = outcomes.get(title.name), belt_name(title.name)
        if title.name not in report.stakes or outcome == "not_at_stake":
            continue
        lineage = view[LINEAGES][title.id]
        lines = ((name, lineage.reigns), (f"interim {name}", lineage.interim))
        places = (
            (called, line, n)
            for called, line in lines
            for n, reign in enumerate(line)
            if match.id == reign.match or match.id in reign.defended
        )
        # Where belts count some other result than the match's own, its notes say what happened.
        if match.kept or not (place := next(places, None)):
            yield Stake(name, "undecided" if outcome == "undecided" and not match.kept else None)
            continue
        called, line, n = place
        won = line[n].match == match.id
        held: Reign | None = line[n] if not won else line[n - 1] if n else None
        champion = champions_side(title.as_in(match.id), held, match.booking.sides)
        if not held or not held.holders or champion is None or (won and held.ended != line[n].won):
            held, champion = None, None
        yield Stake(
            called,
            "won" if won else "defended",
            champion,
            vacant=champion is None,
            days=(match.stakes_date - held.won).days if held and held.won else None,
            defenses=_defenses_before(held, match),
            reigns=sum(set(reign.holders) == set(line[n].holders) for reign in line[: n + 1]),
        )


def _defenses_before(reign: Reign | None, match: Match) -> int | None:
    if reign is None or reign.imported_defenses:
        return None
    return len(list(takewhile(match.id.__ne__, reign.defended)))


def _rivalry(view: View, match: Match) -> Rivalry | None:
    if len(match.booking.sides) > CROWD:
        return None
    feud = next((feud for feud in view[FEUDS].all() if feud.is_fought_in(match)), None)
    if feud is None:
        return None
    wrestlers = frozenset(wrestler for side in feud.sides for wrestler in side)
    if match.verdict is None:
        return Rivalry(feud.name, None, (0, 0), 0, 0, last=False, wrestlers=wrestlers)
    fought = _fought(view, feud)
    earlier = [other for other in fought if other.moment < match.moment]
    later = [other for other in fought if other.moment > match.moment]
    wins = [feud.won_by(other) for other in earlier]
    corners = [feud.sides_among(side.wrestlers) for side in match.booking.sides]
    clear = len(feud.sides) == 2 and corners.count({0}) == corners.count({1}) == 1
    return Rivalry(
        feud.name,
        (corners.index({0}), corners.index({1})) if clear else None,
        (wins.count(0), wins.count(1)),
        len(earlier),
        (match.date - feud.started).days // 7 if feud.started else 0,
        last=not feud.running and all(len(other.booking.sides) > CROWD for other in later),
        wrestlers=wrestlers,
    )


def _fought(view: View, feud: Feud) -> list[Match]:
    """A feud's matches that have a result."""
    first, seen, shared = str(day(feud.started)), set[str](), set[str]()
    for side in feud.sides:
        own = {r.match for wrestler in side for r in _career(view, wrestler) if r.date >= first}
        shared |= own & seen
        seen |= own
    return [match for match in view[MATCHES].each(shared) if feud.is_fought_in(match)]


def _round(view: View, match: Match) -> Round | None:
    if (tournament := tournament_of(view, match.id)) is None:
        return None
    bracket = view[BRACKETS][tournament.id]
    fixture = next((f for f in bracket.fixtures if match.id in f.played), None)
    if fixture is None or match.kept:
        return None
    name = bracket.name_of(fixture)
    called = _ROUNDS.get(name) or (
        name.lower() if name.startswith("Round") else f"the {name.lower()}"
    )
    return Round(tournament.name, called, fixture.stage == "knockout", fixture is bracket.final)
