"""A wrestler's whole career: belts, rivals, ratings and every match."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.feuds import FEUDS
from league.projections.lineages import LINEAGES, titles_so_far
from league.projections.matches import matches_of
from league.projections.record_book import RATING_BOOK, RatingPoint
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.feats import Streaks
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.standings import LOSS, WIN, Record, appearances_in
from league.reports.matches import match_line
from league.reports.phrasing import NOTHING, dated, partners, spaced, tally

RIVALS = 5


@dataclass(frozen=True, slots=True)
class Form:
    """How they have done in singles, or in team matches. `ratings` is oldest first."""

    record: Record
    best_streak: int
    ratings: tuple[RatingPoint, ...]


@dataclass(frozen=True, slots=True)
class BeltHeld:
    title: str
    partners: tuple[str, ...]
    interim: bool
    won: Day
    ended: Day
    running: bool
    days: int
    defenses: int


@dataclass(frozen=True, slots=True)
class Rival:
    """A frequent opponent, and the wrestler's own singles `record` against them."""

    name: str
    record: Record


@dataclass(frozen=True, slots=True)
class CareerMatch:
    """One match of a career. `rating` is the wrestler's after it, or None if it wasn't rated."""

    id: str
    card: str
    date: dt.date
    team_match: bool
    outcome: str
    line: str
    rating: int | None


@dataclass(frozen=True, slots=True)
class Career:
    id: str
    name: str
    aliases: tuple[str, ...]
    singles: Form
    team: Form
    belts: tuple[BeltHeld, ...]
    rivals: tuple[Rival, ...]
    feuds: tuple[str, ...]
    matches: tuple[CareerMatch, ...]


class _Outing(NamedTuple):
    """A match with a result, from the wrestler's corner."""

    match: Match
    side: int
    outcome: str


def career(view: View, wrestler: Wrestler) -> Career:
    played = [
        _Outing(match, own.side, own.outcome)
        for match in matches_of(view, wrestler.id)
        for own in appearances_in(match)
        if own.entrant == wrestler.id
    ]
    alone = [outing for outing in played if not outing.match.booking.is_team_match]
    teamed = [outing for outing in played if outing.match.booking.is_team_match]
    with RATING_BOOK.over(view) as book:
        singles = _form(wrestler.id, alone, book.histories[False].get(wrestler.id, ()))
        team = _form(wrestler.id, teamed, book.histories[True].get(wrestler.id, ()))
    after = {point.match: point.rating for point in (*singles.ratings, *team.ratings)}
    matches = (
        CareerMatch(
            m.id,
            m.card,
            m.date,
            m.booking.is_team_match,
            outcome,
            match_line(view, m),
            after.get(m.id),
        )
        for m, _, outcome in played
    )
    return Career(
        wrestler.id,
        wrestler.name,
        wrestler.known_as[1:],
        singles,
        team,
        tuple(sorted(_belts(view, wrestler.id), key=lambda belt: day(belt.won))),
        _rivals(view, alone),
        tuple(feud.name for feud in view[FEUDS].all() if feud.sides_among([wrestler.id])),
        tuple(matches),
    )


def career_document(career: Career) -> Document:
    blocks: list[Block] = [Heading(career.name)]
    for label, names in (("Also known as", career.aliases), ("Feuds", career.feuds)):
        if names:
            blocks.append(Line(f"{label}: {', '.join(names)}"))
    matches = Grid(
        ["Match", "Date", "Outcome", "Result", "Rating"],
        [
            (m.id, str(m.date), spaced(m.outcome), m.line, m.rating or NOTHING)
            for m in career.matches
        ],
        ["Rating"],
    )
    rivals = [(rival.name, rival.record.matches, str(rival.record)) for rival in career.rivals]
    for heading, grid in (
        ("Record", _forms_grid(career)),
        ("Belts", _belts_grid(career.belts)),
        ("Rivals", Grid(["Opponent", "Matches", "W-L-D"], rivals)),
        ("Matches", matches),
    ):
        if grid.rows:
            blocks += [Heading(heading, 2), grid]
    if not career.matches:
        blocks.append(Line("No results yet.", "quiet"))
    return Document(blocks, matches)


def _form(wrestler: str, played: Sequence[_Outing], ratings: Sequence[RatingPoint]) -> Form:
    winning = Streaks(WIN)
    for match, _, outcome in played:
        winning.take(wrestler, outcome, match.date)
    best = winning.longest().get(wrestler, 0)
    return Form(Record.of(outing.outcome for outing in played), best, tuple(ratings))


def _belts(view: View, wrestler: str) -> Iterator[BeltHeld]:
    today = view.today
    for title in titles_so_far(view):
        lineage = view[LINEAGES][title.id]
        for interim, line in ((False, lineage.reigns), (True, lineage.interim)):
            for r in (reign for reign in line if wrestler in reign.holders):
                others = tuple(view[WRESTLERS][w].name for w in r.holders if w != wrestler)
                yield BeltHeld(
                    title.name,
                    others,
                    interim,
                    r.won,
                    r.ended,
                    r.running,
                    r.days(today),
                    r.defenses,
                )


def _rivals(view: View, played: Sequence[_Outing]) -> tuple[Rival, ...]:
    """The opponents met most. In a match of many sides, a loss is to the winner alone."""
    against: dict[str, list[str]] = defaultdict(list)
    for match, own, outcome in played:
        opponents = (s.wrestlers[0] for i, s in enumerate(match.booking.sides) if i != own)
        for opponent in match.winners if outcome == LOSS else opponents:
            against[opponent].append(outcome)
    most = sorted(against, key=lambda opponent: -len(against[opponent]))[:RIVALS]
    return tuple(Rival(view[WRESTLERS][w].name, Record.of(against[w])) for w in most)


def _forms_grid(career: Career) -> Grid:
    rows: list[Sequence[str | int]] = []
    for kind, form in (("Singles", career.singles), ("Team", career.team)):
        if form.record.matches:
            peak = max(form.ratings, key=lambda point: point.rating, default=None)
            rated = (
                (form.ratings[-1].rating, peak.rating, str(peak.date)) if peak else [NOTHING] * 3
            )
            rows.append((kind, str(form.record), form.best_streak, *rated))
    columns = ["Kind", "W-L-D", "Best streak", "Rating", "Peak", "Peaked"]
    return Grid(columns, rows, ["Rating", "Peak"])


def _belts_grid(belts: Sequence[BeltHeld]) -> Grid:
    rows = [
        (
            belt.title
            + (" (interim)" if belt.interim else "")
            + (f", with {partners(belt.partners)}" if belt.partners else ""),
            dated(belt.won),
            "now" if belt.running else dated(belt.ended),
            tally(belt.days, belt.running) if belt.won else NOTHING,
            belt.defenses,
        )
        for belt in belts
    ]
    return Grid(["Title", "From", "To", "Days", "Defenses"], rows, ["Days"])
