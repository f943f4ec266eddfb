"""A match: who, for what, and how it ended."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import cast

from sqlalchemy import select

from league.formats.document import Document, Grid, Group, Line
from league.formats.notation.bookings import TypedSide, write_side
from league.formats.notation.result_lines import ResultLine, clock, write_result
from league.formats.prose import prose
from league.games.catalog import MAIN_GAME
from league.games.engine.verdict import Finish
from league.projections.matches import APPEARANCES, MATCHES, STAKES, names_in, team_names_in
from league.projections.projection import number
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.cards import Card
from league.promotion.matches import CROWD, Match, MatchStatus
from league.promotion.roster import Wrestler
from league.promotion.titles import Title
from league.reports.edges import EdgeReport, edge_reports
from league.reports.match_notes import BeltOutcome, Note, notes_on
from league.reports.phrasing import belt_name, partners
from league.reports.play.waiting import Waiting

_PLAIN_TYPES = ("singles", "tag")
_STIPULATIONS = {
    "iron-man": "most falls",
    "cage": "escaping the cage",
    "ladder": "climbing the ladder",
    "battle-royal": "last elimination",
    "rumble": "last elimination",
}
"""What a win by stipulation is in each type of match. The notation reads them all."""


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
    outcome: BeltOutcome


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
    notes: tuple[Note, ...]
    """All else that a reader is told of it, as every page and format words it."""
    shot: str | None
    """The belt that its winner is owed a match for."""
    write_up: str | None
    closing_word: str | None
    """Both are Markdown."""
    edges: tuple[EdgeReport, ...]

    @property
    def told(self) -> str:
        """Its `line` for people."""
        return _plainly(_for_a_crowd(self) or self.line, self.type)

    @property
    def crowd(self) -> str | None:
        """What to call it if it has too many sides to bill, such as `12-wrestler rumble`."""
        kind = self.type.replace("-", " ").replace("+", " ")
        many = len(self.sides) > CROWD
        return f"{sum(map(len, self.sides))}-wrestler {kind}" if many else None

    @property
    def stakes(self) -> list[str]:
        """The titles that it is billed as being for, as one that isn't at stake is left out."""
        ruled_out = [note.title for note in self.notes if note.kind == "not_at_stake"]
        struck_out = self.status == "void" and not self.belts
        return [] if struck_out else [title for title in self.titles if title not in ruled_out]

    @property
    def ending(self) -> str:
        """How it ended, or where it stands, without the names: `Pinfall, 12:34`."""
        if (result := self.result) is None:
            return {"in_progress": "In the ring now", "void": "No result"}.get(
                self.status, "To come"
            )
        finish = _plainly(f" by {result.finish.label}", self.type).removeprefix(" by ")
        finish += " draw" if result.finish is Finish.TIME_LIMIT else ""
        score = "-".join(map(str, sorted(result.score, reverse=True)))
        time = clock(result.seconds) if result.seconds else ""
        return ", ".join(filter(None, (finish.capitalize(), score, time)))


@dataclass(frozen=True, slots=True)
class Corner:
    """One side of a match as it is announced."""

    team: str | None
    wrestlers: tuple[str, ...]
    managers: tuple[str, ...]
    won: bool
    text: str
    """As a result's line has it."""


def match_report(view: View, match: Match) -> MatchReport:
    booking, names, verdict = match.booking, names_in(view, match), match.verdict
    titles = tuple(view[TITLES][title].name for title in booking.titles)
    winners, edges = tuple(names[wrestler] for wrestler in match.winners), edge_reports(view, match)
    notes = notes_on(view, match, edges)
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
        tuple(_belts(notes)) if match.stakes_verdict else (),
        match.overturned,
        match.kept is not None,
        match.take,
        match_line(view, match),
        _waiting(view, match.id, match.take) if match.playing and match.take else None,
        notes,
        view[TITLES][booking.shot].name if booking.shot else None,
        match.write_up,
        match.closing_word,
        edges,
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


def match_line(view: View, match: Match, plainly: bool = False) -> str:
    """The result as it would be typed, or the booking while there is none.

    `plainly` says what a win by stipulation was.
    """
    names, verdict = names_in(view, match), match.verdict
    billed = (tuple(names[w] for w in side.wrestlers) for side in match.booking.sides)
    sides = _announced(view, match, billed)
    if verdict is None:
        return " vs ".join(map(write_side, sides))
    order = sorted(range(len(sides)), key=lambda side: side != verdict.winner)
    score = tuple(verdict.score[side] for side in order) if len(verdict.score) == len(sides) else ()
    won = verdict.winner is not None
    line = write_result(
        ResultLine(tuple(sides[i] for i in order), won, verdict.finish, verdict.seconds, score)
    )
    return _plainly(line, match.booking.match_type) if plainly else line


def corners(view: View, report: MatchReport) -> list[Corner]:
    """A match's sides, winners first, as a result is written."""
    winners = report.result.winners if report.result else ()
    sides = _announced(view, view[MATCHES][report.id], report.sides)
    announced = (
        Corner(s.team, s.names, s.managers, s.names == winners, write_side(s)) for s in sides
    )
    return sorted(announced, key=lambda corner: not corner.won)


def match_group(match: MatchReport) -> Group:
    """A match as an entry in a list of results."""
    stakes = " / ".join(map(belt_name, match.stakes))
    text = f"{stakes} match: {match.told}" if stakes else match.told
    lines = [
        Line(text, "plain" if match.result else "quiet", spoiler=bool(match.result), tag=match.id)
    ]
    if remarks := [*terms_of(match), *(note.text for note in match.notes if not note.title)]:
        lines.append(Line(", ".join(remarks), "quiet", indent=1))
    for note in (note for note in match.notes if note.title):
        news = note.kind in ("won", "defended")
        lines.append(Line(note.text, "good" if news else "quiet", indent=1, spoiler=news))
    return Group(lines)


def words_on(match: MatchReport) -> list[Line]:
    """What the GM has written of a match: its write-up, then the closing word."""
    lines = (*prose(match.write_up), *prose(match.closing_word, indent=1))
    return [replace(line, spoiler=True) for line in lines]


def matches_document(matches: Sequence[MatchReport]) -> Document:
    if not matches:
        return Document([Line("There are no matches.")])
    rows = [[m.id, str(m.date), m.told, "; ".join(remarks_on(m))] for m in matches]
    return Document([Grid(["Match", "Date", "Result or booking", "Notes"], rows)])


def remarks_on(match: MatchReport) -> list[str]:
    """Its notes for a row of a list, after any belt that they don't name."""
    noted = [note.title for note in match.notes]
    belts = (belt_name(title) for title in match.stakes if title not in noted)
    return [*belts, *(note.text for note in match.notes)]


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
    teams = team_names_in(view, match)
    return [
        TypedSide(
            own,
            teams[side.team] if side.team and len(own) > 1 else None,
            tuple(view[WRESTLERS][manager].name_on(match.date) for manager in side.managers),
        )
        for side, own in zip(match.booking.sides, names, strict=True)
    ]


def _for_a_crowd(match: MatchReport) -> str | None:
    """`A won the 5-wrestler rumble against B, C, D and E by ...`, which also reads back."""
    if not (match.crowd and match.result and len(match.result.winners) == 1):
        return None
    *others, last = (partners(side) for side in match.sides if side != match.result.winners)
    winner = match.result.winners[0]
    plain = f"{winner} def. {' and '.join([*others, last])} by "
    if not match.line.startswith(plain):  # someone has a team or a manager
        return None
    field, ending = f"{', '.join(others)} and {last}", match.line.removeprefix(plain)
    return f"{winner} won the {match.crowd} against {field} by {ending}"


def _plainly(line: str, match_type: str) -> str:
    start, found, end = line.rpartition(f" by {Finish.STIPULATION}")
    ways = (way for kind, way in _STIPULATIONS.items() if kind in match_type.split("+"))
    return f"{start} by {next(ways, 'special rules')}{end}" if found else line


def _belts(notes: Iterable[Note]) -> Iterator[BeltReport]:
    return (BeltReport(note.title, cast(BeltOutcome, note.kind)) for note in notes if note.title)


def _waiting(view: View, match: str, take: int) -> Waiting | None:
    from league.reports.play.pauses import waiting_in  # few matches need the engine for this

    return waiting_in(view, match, take)
