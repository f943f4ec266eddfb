"""A wrestler's whole career: belts, rivals, ratings and every match."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.feuds import FEUDS
from league.projections.lineages import LINEAGES, titles_so_far
from league.projections.matches import results_of
from league.projections.record_book import RATING_BOOK, RatingBook, RatingPoint
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.standings import Record, appearances_in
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


def career(view: View, wrestler: Wrestler, listing: Sequence[Match] | None = None) -> Career:
    """The whole career added up, and every match of it or only those in a `listing`."""
    with RATING_BOOK.over(view) as book:
        singles, team = (_form(book, wrestler.id, team) for team in (False, True))
        rivals = _rivals(view, book.against.get(wrestler.id, {}))
    listed = results_of(view, wrestler.id) if listing is None else listing
    return Career(
        wrestler.id,
        wrestler.name,
        wrestler.full_names[1:],
        singles,
        team,
        tuple(sorted(_belts(view, wrestler.id), key=lambda belt: day(belt.won))),
        rivals,
        tuple(feud.name for feud in view[FEUDS].all() if feud.sides_among([wrestler.id])),
        tuple(_lines(view, wrestler, listed, [*singles.ratings, *team.ratings])),
    )


def career_matches(view: View, wrestler: Wrestler, listed: Sequence[Match]) -> list[CareerMatch]:
    with RATING_BOOK.over(view) as book:
        points = [
            p for by_wrestler in book.histories.values() for p in by_wrestler.get(wrestler.id, ())
        ]
    return list(_lines(view, wrestler, listed, points))


def _lines(
    view: View, wrestler: Wrestler, listed: Sequence[Match], ratings: Sequence[RatingPoint]
) -> Iterator[CareerMatch]:
    after = {point.match: point.rating for point in ratings}
    for m in listed:
        for own in (own for own in appearances_in(m) if own.entrant == wrestler.id):
            team, line = m.booking.is_team_match, match_line(view, m)
            yield CareerMatch(m.id, m.card, m.date, team, own.outcome, line, after.get(m.id))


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


def _form(book: RatingBook, wrestler: str, team: bool) -> Form:
    record = Record.of_tally(book.tallies[team].get(wrestler, Counter()))
    ratings = tuple(book.histories[team].get(wrestler, ()))
    return Form(record, book.winning[team].longest_of(wrestler), ratings)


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


def _rivals(view: View, against: Mapping[str, Counter[str]]) -> tuple[Rival, ...]:
    """The opponents met most."""
    most = sorted(against, key=lambda opponent: -against[opponent].total())[:RIVALS]
    return tuple(Rival(view[WRESTLERS][w].name, Record.of(against[w].elements())) for w in most)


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
