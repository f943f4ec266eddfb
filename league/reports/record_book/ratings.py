"""Ratings, and the contenders for each title."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from league.formats.document import Block, Document, Grid, Heading, Line
from league.names import name_key
from league.projections.lineages import LINEAGES, champions
from league.projections.record_book import RATING_BOOK, RatingBook
from league.projections.replay import results
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.absences import Status
from league.promotion.calendar import day
from league.promotion.contenders import RANKED_FOR_DAYS, contenders, sides_in_action
from league.promotion.matches import Side
from league.promotion.ratings import START, Ratings
from league.promotion.standings import Record, ranked
from league.reports.phrasing import partners, side_name

CONTENDERS = 5


@dataclass(frozen=True, slots=True)
class Rated:
    """A wrestler's place in the ratings. `change` is what their latest match did to it."""

    rank: int
    name: str
    rating: int
    change: int
    peak: int
    record: Record


@dataclass(frozen=True, slots=True)
class RankedContender:
    rank: int
    wrestlers: tuple[str, ...]
    team: str | None
    rating: int


@dataclass(frozen=True, slots=True)
class TitlePicture:
    title: str
    holders: tuple[str, ...]
    contenders: tuple[RankedContender, ...]


@dataclass(frozen=True, slots=True)
class RatingsReport:
    """The ratings and the contenders. `team` rates each wrestler on their team matches."""

    singles: tuple[Rated, ...]
    team: tuple[Rated, ...]
    titles: tuple[TitlePicture, ...]


def ratings(view: View, everyone: bool = False) -> RatingsReport:
    """The ratings. Only `everyone` includes the retired and those a year out of the ring."""
    with RATING_BOOK.over(view) as book:
        singles, team = (tuple(_table(view, book, team, everyone)) for team in (False, True))
        return RatingsReport(singles, team, tuple(_pictures(view, book.now)))


def ratings_document(report: RatingsReport) -> Document:
    columns = ["Rank", "Wrestler", "Rating", "Change", "Peak", "W-L-D"]
    blocks: list[Block] = []
    sheet: list[Sequence[str | int]] = []
    for kind, table in (("Singles", report.singles), ("Team", report.team)):
        if table:
            rows = [
                (r.rank, r.name, r.rating, f"{r.change:+}", r.peak, str(r.record)) for r in table
            ]
            blocks += [Heading(f"{kind} ratings"), Grid(columns, rows, ["Change"])]
            sheet += (
                (kind, r.rank, r.name, r.rating, r.change, r.peak, str(r.record)) for r in table
            )
    if not blocks:
        blocks.append(Line("Nobody has a current rating. Ratings come from results."))
    for picture in report.titles:
        if picture.contenders:
            blocks += _picture_blocks(picture)
    return Document(blocks, Grid(["Kind", *columns], sheet))


def _picture_blocks(picture: TitlePicture) -> list[Block]:
    rows = [(c.rank, side_name(c.wrestlers, c.team), c.rating) for c in picture.contenders]
    held = f"held by {partners(picture.holders)}" if picture.holders else "vacant"
    return [
        Heading(f"Contenders for {picture.title}, {held}", 2),
        Grid(["Rank", "Contender", "Rating"], rows),
    ]


def _table(view: View, book: RatingBook, team: bool, everyone: bool) -> Iterator[Rated]:
    histories, since = book.histories[team], _ranked_since(view)
    today = day(view.today)
    listed = [
        wrestler
        for wrestler in map(view[WRESTLERS].__getitem__, histories)
        if everyone
        or (
            histories[wrestler.id][-1].date >= since
            and wrestler.spell_on(today).status is not Status.RETIRED
        )
    ]
    listed.sort(key=lambda wrestler: name_key(wrestler.name))
    for rank, wrestler in ranked(listed, lambda w: (histories[w.id][-1].rating,)):
        figures = [START, *(point.rating for point in histories[wrestler.id])]
        record = Record.of_tally(book.tallies[team][wrestler.id])
        now = figures[-1]
        yield Rated(rank, wrestler.name, now, now - figures[-2], max(figures[1:]), record)


def _pictures(view: View, now: Ratings) -> Iterator[TitlePicture]:
    today, roster = day(view.today), view[WRESTLERS]
    fit = {w.id for w in roster.all() if w.spell_on(today).status is Status.ACTIVE}
    recent = results(view, _ranked_since(view))
    sides = sides_in_action(recent, view[TEAMS].all(), fit, today)

    def names(side: Side) -> tuple[tuple[str, ...], str | None]:
        team = view[TEAMS][side.team].name if side.team and len(side.wrestlers) > 1 else None
        return tuple(roster[wrestler].name for wrestler in side.wrestlers), team

    for title, reign in champions(view):
        line = contenders(title, view[LINEAGES][title.id], sides, now)
        yield TitlePicture(
            title.name,
            tuple(roster[wrestler].name for wrestler in reign.holders) if reign else (),
            tuple(RankedContender(c.rank, *names(c.side), c.rating) for c in line[:CONTENDERS]),
        )


def _ranked_since(view: View) -> date:
    return date.fromordinal(max(day(view.today).toordinal() - RANKED_FOR_DAYS, 1))
