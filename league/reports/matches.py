"""A match: who, for what, and how it ended."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Literal

from sqlalchemy import select

from league.formats.document import Document, Grid, Group, Line
from league.formats.notation.bookings import TypedSide, write_side
from league.formats.notation.result_lines import ResultLine, clock, write_result
from league.games.catalog import MAIN_GAME
from league.games.engine.verdict import Finish
from league.projections.lineages import LINEAGES
from league.projections.matches import APPEARANCES, MATCHES, STAKES, names_in
from league.projections.projection import number
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.cards import Card
from league.promotion.matches import Match, MatchStatus
from league.promotion.roster import Wrestler
from league.promotion.titles import Title
from league.reports.phrasing import partners
from league.reports.play.waiting import Waiting

_PLAIN_TYPES = ("singles", "tag")


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[str, ...]
    finish: Finish
    rounds: int | None
    seconds: int | None
    score: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class BeltReport:
    """What became of a title in a finished match."""

    title: str
    outcome: Literal["won", "defended", "not_at_stake", "undecided"]


@dataclass(frozen=True, slots=True)
class MatchReport:
    """A match. `line` is its result or, until there is one, its booking, in the usual notation."""

    id: str
    card: str
    date: dt.date
    sides: tuple[tuple[str, ...], ...]
    titles: tuple[str, ...]
    type: str
    rules: str
    time_limit: int | None
    status: MatchStatus
    result: Result | None
    belts: tuple[BeltReport, ...]
    overturned: bool
    kept: bool
    """Whether belts and brackets still count an earlier result of it."""
    take: int | None
    line: str
    waiting: Waiting | None


@dataclass(frozen=True, slots=True)
class Corner:
    """One side of a match as it is announced."""

    team: str | None
    wrestlers: tuple[str, ...]
    managers: tuple[str, ...]
    won: bool


def match_report(view: View, match: Match) -> MatchReport:
    booking, names, verdict = match.booking, names_in(view, match), match.verdict
    titles = tuple(view[TITLES][title].name for title in booking.titles)
    winners = tuple(names[wrestler] for wrestler in match.winners)
    return MatchReport(
        match.id,
        match.card,
        match.date,
        tuple(tuple(names[wrestler] for wrestler in side.wrestlers) for side in booking.sides),
        titles,
        booking.match_type,
        booking.rules,
        booking.time_limit,
        match.status,
        Result(winners, verdict.finish, verdict.rounds, verdict.seconds, verdict.score)
        if verdict
        else None,
        tuple(_belts(view, match)),
        match.overturned,
        match.kept is not None,
        match.take,
        match_line(view, match),
        _waiting(view, match.id, match.take) if match.playing and match.take else None,
    )


def match_reports(view: View, identifiers: Iterable[str]) -> list[MatchReport]:
    """These matches in the calendar's order. Only the reports are kept, as there may be many."""
    timed = [(match.moment, match_report(view, match)) for match in view[MATCHES].each(identifiers)]
    return [report for _, report in sorted(timed, key=itemgetter(0))]


def match_ids_with(
    view: View, wrestler: Wrestler | None, card: Card | None, title: Title | None
) -> list[str]:
    """The ids of the matches that have all that is given."""
    matches = MATCHES.table.c.id
    query = select(matches)
    if wrestler:
        query = query.where(
            matches.in_(select(APPEARANCES.table.c.id).filter_by(wrestler=wrestler.id))
        )
    if title:
        query = query.where(matches.in_(select(STAKES.table.c.id).filter_by(title=title.id)))
    if card:
        query = query.where(matches.in_(card.running_order))
    return sorted((row.id for row in view.query(MATCHES, query)), key=number)


def match_line(view: View, match: Match) -> str:
    """The result as it would be typed, or the booking while there is none."""
    names, verdict = names_in(view, match), match.verdict
    billed = (tuple(names[w] for w in side.wrestlers) for side in match.booking.sides)
    sides = _announced(view, match, billed)
    if verdict is None:
        return " vs ".join(map(write_side, sides))
    order = sorted(range(len(sides)), key=lambda side: side != verdict.winner)
    score = tuple(verdict.score[side] for side in order) if len(verdict.score) == len(sides) else ()
    won = verdict.winner is not None
    return write_result(
        ResultLine(tuple(sides[i] for i in order), won, verdict.finish, verdict.seconds, score)
    )


def corners(view: View, report: MatchReport) -> list[Corner]:
    """A match's sides, winners first, as a result is written."""
    winners = report.result.winners if report.result else ()
    sides = _announced(view, view[MATCHES][report.id], report.sides)
    announced = (Corner(s.team, s.names, s.managers, s.names == winners) for s in sides)
    return sorted(announced, key=lambda corner: not corner.won)


def match_group(match: MatchReport) -> Group:
    """A match as an entry in a list of results."""
    stakes = " / ".join(
        f"{title} title" if "title" not in title.lower() else title for title in match.titles
    )
    text = f"{stakes} match: {match.line}" if stakes else match.line
    notes = [Line(note, tone, indent=1, spoiler=tone == "good") for note, tone in _notes(match)]
    return Group(
        [
            Line(
                text, "plain" if match.result else "quiet", spoiler=bool(match.result), tag=match.id
            ),
            *notes,
        ]
    )


def matches_document(matches: Sequence[MatchReport]) -> Document:
    if not matches:
        return Document([Line("There are no matches.")])
    rows = [[m.id, str(m.date), m.line, ", ".join((*m.titles, *_state(m)))] for m in matches]
    return Document([Grid(["Match", "Date", "Result or booking", "Notes"], rows)])


def terms_of(match: MatchReport) -> list[str]:
    """What sets it apart from an ordinary match."""
    terms = [match.type] if match.type not in _PLAIN_TYPES else []
    if match.rules != MAIN_GAME:
        terms.append(f"{match.rules} rules")
    if match.time_limit:
        terms.append(f"{clock(match.time_limit * 60)} time limit")
    return terms


def _announced(view: View, match: Match, names: Iterable[tuple[str, ...]]) -> list[TypedSide]:
    """A match's sides with their teams and managers, given the `names` of each one's wrestlers."""
    return [
        TypedSide(
            own,
            view[TEAMS][side.team].name if side.team and len(own) > 1 else None,
            tuple(view[WRESTLERS][manager].name_on(match.date) for manager in side.managers),
        )
        for side, own in zip(match.booking.sides, names, strict=True)
    ]


def _state(match: MatchReport) -> list[str]:
    if match.status == "in_progress":
        return ["being replayed" if match.result else "in progress"]
    return ["void"] if match.status == "void" else ["overturned"] if match.overturned else []


def _notes(match: MatchReport) -> Iterator[tuple[str, Literal["good", "quiet"]]]:
    if remarks := [*terms_of(match), *_state(match)]:
        yield ", ".join(remarks), "quiet"
    for belt in match.belts:
        if belt.outcome == "won" and match.result and not match.kept:
            yield f"{belt.title}: NEW CHAMPION, {partners(match.result.winners)}", "good"
        elif belt.outcome == "defended":
            yield f"{belt.title}: the champion retains", "good"
        else:
            yield f"{belt.title}: {_BELT_NOTES[belt.outcome]}", "quiet"


_BELT_NOTES = {
    "won": "the title change stands",
    "not_at_stake": "not at stake, as its champion wasn't in the match",
    "undecided": "nothing was settled",
}


def _belts(view: View, match: Match) -> Iterator[BeltReport]:
    for title in match.booking.titles if match.stakes_verdict else ():
        lineage, name = view[LINEAGES][title], view[TITLES][title].name
        stranded = match.id in lineage.stranded
        yield BeltReport(
            name, "not_at_stake" if stranded else lineage.part_played_by(match.id) or "undecided"
        )


def _waiting(view: View, match: str, take: int) -> Waiting | None:
    from league.reports.play.pauses import waiting_in  # few matches need the engine for this

    return waiting_in(view, match, take)
