"""Matches, and how each went for each wrestler."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from sqlalchemy import Column, ColumnElement, Index, Integer, Text, func, select

from league.errors import NotFound
from league.games.engine.verdict import Verdict
from league.projections.projection import Distinct, Lookup, Projection, Row, lookup_table
from league.projections.teams import TEAMS
from league.projections.view import View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.matches import (
    KeptResult,
    Match,
    MatchFinished,
    MatchOverturned,
    MatchRebooked,
    MatchRecorded,
    MatchRewound,
    MatchStarted,
    MatchStatus,
    MatchUnrecorded,
    MatchVoided,
    StakesKept,
    same_result,
)
from league.promotion.standings import Appearance, Tally, outcome_for
from league.remedies import see


def _appearances(match: Match) -> Iterator[Row]:
    verdict, team = match.verdict, int(match.booking.is_team_match)
    for index, side in enumerate(match.booking.sides):
        result = (outcome_for(index, verdict), verdict.finish.value) if verdict else (None, None)
        for wrestler in side.wrestlers:
            yield wrestler, index, *result, team, str(match.date)


APPEARANCES = Lookup(
    lookup_table(
        "appearances",
        Column("wrestler", Text, nullable=False),
        Column("side", Integer, nullable=False),
        Column("outcome", Text),
        Column("finish", Text),
        Column("team", Integer, nullable=False),
        Column("date", Text, nullable=False, index=True),
    ),
    _appearances,
)
# It holds all that a tally reads, so standings never touch the rows themselves.
Index("appearances_by_wrestler", *APPEARANCES.table.c["wrestler", "outcome", "finish", "team"])

_MOST_NAMED = 500
"""Past this many wrestlers a query reads everyone, as a database takes only so many parameters."""

STAKES: Lookup[Match] = Lookup(
    lookup_table(
        "stakes",
        Column("title", Text, nullable=False),
        Column("side", Text, nullable=False),
        Column("date", Text, nullable=False),
        Column("played", Integer, nullable=False),
    ),
    lambda match: [
        (title, side.key, str(match.stakes_date), int(match.verdict is not None))
        for title in match.booking.titles
        for side in match.booking.sides
    ],
)
Index("stakes_by_side", *STAKES.table.c["title", "side", "date", "played"])
SCHEDULE: Lookup[Match] = Lookup(
    lookup_table(
        "schedule",
        Column("date", Text, nullable=False, index=True),
        Column("status", Text, nullable=False, index=True),
    ),
    lambda match: [(str(match.date), match.status)],
)
SHOTS_WON: Lookup[Match] = Lookup(
    lookup_table(
        "shots_won",
        Column("title", Text, nullable=False),
        Column("side", Text, nullable=False),
        Column("date", Text, nullable=False),
    ),
    lambda match: [
        (match.booking.shot, side.key, str(match.stakes_date))
        for side in (match.booking.sides if match.booking.shot else ())
        if side.wrestlers == match.stakes_winners
    ],
)


MATCHES = Projection(
    "matches",
    Match,
    lookups=(APPEARANCES, STAKES, SCHEDULE, SHOTS_WON),
    happened=lambda match: None if match.status == "booked" else match.date,
    as_of=lambda match, when: match if match.date <= when else None,
    distinct=Distinct(
        lambda _, m: [(m.id, m.booking.wrestlers)] if not m.void or m.stakes_verdict else [],
        "are both in {}",
        "unbook or void it first.",
    ),
)


def find_match(view: View, identifier: str) -> Match:
    key = identifier.strip().lower()
    if match := view[MATCHES].get(f"m{key}" if key.isdigit() else key):
        return match
    raise NotFound(
        f'There is no match "{identifier}".',
        "matches have ids like m12: " + see("the list of matches", "match.list") + ".",
        value=identifier,
    )


def in_calendar_order(matches: list[Match]) -> list[Match]:
    return sorted(matches, key=lambda match: match.moment)


def matches_of(view: View, wrestler: str) -> list[Match]:
    theirs = APPEARANCES.table.c.wrestler == wrestler
    return in_calendar_order(view[MATCHES].where(APPEARANCES, theirs))


def result_days(view: View, wrestler: str) -> list[str]:
    """The day of each of their results, oldest first, as ISO text."""
    c = APPEARANCES.table.c
    theirs = select(c.date).where(c.wrestler == wrestler, c.outcome.is_not(None))
    return sorted(when for (when,) in view.query(MATCHES, theirs))


def results_of(
    view: View, wrestler: str, first: str = "0", last: str = "9999-12-31"
) -> list[Match]:
    """Their matches with a result, from one ISO day to another."""
    c = APPEARANCES.table.c
    theirs = c.wrestler == wrestler, c.outcome.is_not(None), c.date.between(first, last)
    return in_calendar_order(view[MATCHES].where(APPEARANCES, *theirs))


def last_result_of(view: View, wrestler: str) -> Match | None:
    c = APPEARANCES.table.c
    decided = c.wrestler == wrestler, c.outcome.is_not(None)
    latest = select(func.max(c.date)).where(*decided).correlate(None).scalar_subquery()
    that_day = view[MATCHES].where(APPEARANCES, *decided, c.date == latest)
    return max(that_day, key=lambda match: match.moment, default=None)


def matches_for(view: View, title: str) -> list[Match]:
    return in_calendar_order(view[MATCHES].where(STAKES, STAKES.table.c.title == title))


def counted_by_then(view: View, matches: Iterable[Match]) -> list[Match]:
    """The matches that belts and brackets count by the view's day, wherever their cards are."""
    return [match for match in matches if view.date is None or match.stakes_date <= view.date]


def matches_between(view: View, first: Day, last: Day) -> list[Match]:
    """The matches from one day to another, both included. None leaves that end open."""
    within = SCHEDULE.table.c.date.between(str(first or "0"), str(last or "9999-12-31"))
    return in_calendar_order(view[MATCHES].where(SCHEDULE, within))


def matches_that_are(view: View, *statuses: MatchStatus) -> list[Match]:
    return in_calendar_order(view[MATCHES].where(SCHEDULE, SCHEDULE.table.c.status.in_(statuses)))


def appearances(
    view: View, wrestlers: Collection[str], *conditions: ColumnElement[bool], team: bool
) -> list[Appearance]:
    """These wrestlers' results that count, in singles or in team matches."""
    c = APPEARANCES.table.c
    columns = c.id, c.wrestler, c.side, c.outcome, c.finish
    query = select(*columns).where(*_counted(team), *conditions)
    if len(wrestlers) <= _MOST_NAMED:
        query = query.where(c.wrestler.in_(wrestlers))
    wanted = set(wrestlers)
    return [Appearance._make(row) for row in view.query(MATCHES, query) if row[1] in wanted]


def tallies(
    view: View, *conditions: ColumnElement[bool], team: bool, wrestler: str | None = None
) -> dict[str, Tally]:
    """Everyone's results, or one wrestler's, counted by the database."""
    c = APPEARANCES.table.c
    kinds = c.wrestler, c.outcome, c.finish
    query = select(*kinds, func.count()).where(*_counted(team), *conditions).group_by(*kinds)
    if wrestler:
        query = query.where(c.wrestler == wrestler)
    counted: dict[str, Tally] = defaultdict(Counter)
    for who, outcome, finish, count in view.query(MATCHES, query):
        counted[who][outcome, finish] = count
    return counted


def _counted(team: bool) -> tuple[ColumnElement[bool], ...]:
    return APPEARANCES.table.c.outcome.is_not(None), APPEARANCES.table.c.team == int(team)


def names_in(view: View, match: Match) -> dict[str, str]:
    """The name that each wrestler used, or will use, on the day."""
    return {
        wrestler: match.billed.get(wrestler) or view[WRESTLERS][wrestler].name_on(match.date)
        for wrestler in match.booking.wrestlers
    }


def team_names_in(view: View, match: Match) -> dict[str, str]:
    """The name that each team used, or will use, on the day."""
    return {
        side.team: match.teams_billed.get(side.team) or view[TEAMS][side.team].name_on(match.date)
        for side in match.booking.sides
        if side.team
    }


def billing(view: View, match: Match) -> str:
    names = names_in(view, match)
    return " vs ".join(" & ".join(names[w] for w in side.wrestlers) for side in match.booking.sides)


def _billed(view: View, match: Match) -> Match:
    return replace(match, billed=names_in(view, match), teams_billed=team_names_in(view, match))


def _settle(view: View, match: Match, verdict: Verdict | None, overturned: bool = False) -> None:
    # Belts that were told to ignore one result aren't moved by the same result again.
    same = same_result(verdict, match.verdict)
    settled = replace(
        _billed(view, match),
        verdict=verdict,
        void=verdict is None,
        overturned=overturned,
        kept=match.kept if same else None,
        playing=False,
        later=None,
        revoke_xp=False,
    )
    view[MATCHES].put(settled)


@fold
def _rebooked(view: View, fact: MatchRebooked) -> None:
    match = replace(view[MATCHES][fact.match], booking=fact.booking)
    view[MATCHES].put(match if match.status == "booked" else _billed(view, match))


@fold
def _started(view: View, fact: MatchStarted) -> None:
    match = _billed(view, view[MATCHES][fact.match])
    view[MATCHES].put(replace(match, take=fact.take, playing=True))


@fold
def _rewound(view: View, fact: MatchRewound) -> None:
    match = replace(view[MATCHES][fact.match], take=fact.take, playing=True)
    view[MATCHES].put(replace(match, later=fact.later, revoke_xp=fact.revoke_xp))


@fold
def _finished(view: View, fact: MatchFinished | MatchRecorded) -> None:
    _settle(view, view[MATCHES][fact.match], fact.verdict)


@fold
def _overturned(view: View, fact: MatchOverturned) -> None:
    _settle(view, view[MATCHES][fact.match], fact.verdict, overturned=True)


@fold
def _voided(view: View, fact: MatchVoided) -> None:
    _settle(view, view[MATCHES][fact.match], None)


@fold
def _unrecorded(view: View, fact: MatchUnrecorded) -> None:
    match = view[MATCHES][fact.match]
    booked = Match(match.id, match.card, match.moment, match.booking, kept_at=match.kept_at)
    view[MATCHES].put(replace(booked, edges=tuple(e for e in match.edges if not e.for_promo)))


@fold
def _stakes_kept(view: View, fact: StakesKept) -> None:
    match = view[MATCHES][fact.match]
    kept = None if same_result(fact.verdict, match.verdict) else KeptResult(fact.verdict)
    view[MATCHES].put(replace(match, kept=kept))
