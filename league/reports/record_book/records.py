"""The record book: the best and worst of streaks, reigns and matches."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest, nsmallest
from typing import Literal, TypeVar

from league.formats.document import Block, Document, Grid, Heading, Line
from league.formats.notation.result_lines import clock
from league.projections.lineages import LINEAGES, titles_so_far
from league.projections.matches import MATCHES
from league.projections.record_book import FEAT_BOOK
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.feats import Run, Streaks, WrestlerFeats
from league.promotion.lineage import Reign
from league.promotion.standings import ranked
from league.reports.matches import match_line
from league.reports.phrasing import dated, partners, tally

T = TypeVar("T")

TOP = 3

Unit = Literal["matches", "wins", "days", "defenses", "reigns", "seconds"]


@dataclass(frozen=True, slots=True)
class RecordRow:
    """A place in a list. `name` is a wrestler, partners or a result; `running` can still grow."""

    rank: int
    name: str
    value: int
    first: Day
    last: Day
    running: bool = False
    title: str | None = None
    match: str | None = None


@dataclass(frozen=True, slots=True)
class RecordList:
    key: str
    heading: str
    unit: Unit
    marks: tuple[RecordRow, ...]


def records(view: View, top: int = TOP) -> list[RecordList]:
    """Every list, in a fixed order, even if it is empty. Of equal marks the earlier comes first."""
    with FEAT_BOOK.over(view) as book:
        return [
            *_people(view, book.singles, top, team=False),
            *_reigns(view, top),
            *_lengths(view, book.singles, top, team=False),
            *_people(view, book.team, top, team=True),
            *_lengths(view, book.team, top, team=True),
        ]


def figure(mark: RecordRow, unit: Unit) -> str:
    """A mark's value as a record book prints it."""
    return clock(mark.value) if unit == "seconds" else tally(mark.value, mark.running)


def records_document(lists: Sequence[RecordList]) -> Document:
    blocks: list[Block] = []
    for index, listed in enumerate(lists):
        # Without draws, the unbeaten streaks are just the winning streaks again.
        if listed.marks and not (index and listed.marks == lists[index - 1].marks):
            blocks += [Heading(listed.heading, 2), records_grid(listed)]
    sheet = [
        (
            r.key,
            m.rank,
            m.name,
            m.value,
            r.unit,
            m.title or "",
            str(m.first or ""),
            str(m.last or ""),
            m.match or "",
        )
        for r in lists
        for m in r.marks
    ]
    return Document(
        [Heading("The record book"), *(blocks or [Line("It is empty until there are results.")])],
        Grid(["record", "rank", "name", "value", "unit", "title", "first", "last", "match"], sheet),
    )


def records_grid(listed: RecordList) -> Grid:
    marks, unit = listed.marks, listed.unit
    if unit == "seconds":
        times = [(m.rank, figure(m, unit), m.name, str(m.first), m.match or "") for m in marks]
        return Grid(["Rank", "Time", "Result", "Date", "Match"], times, ["Time"])
    belts = ["Title"] if any(mark.title for mark in marks) else []
    rows: list[list[str | int]] = []
    for m in marks:
        span = dated(m.first), "now" if m.running else dated(m.last)
        rows.append([m.rank, m.name, *filter(None, [m.title]), figure(m, unit), *span])
    return Grid(["Rank", "Wrestler", *belts, unit.title(), "From", "To"], rows, [unit.title()])


def _best(items: Iterable[T], merit: Callable[[T], int], top: int) -> Iterator[tuple[int, T]]:
    return ranked(nlargest(top, items, key=merit), lambda item: (merit(item),))


def _people(view: View, feats: WrestlerFeats, top: int, team: bool) -> Iterator[RecordList]:
    def marks(runs: Iterable[Run], streaks: Streaks | None = None) -> tuple[RecordRow, ...]:
        repeated = (run for run in runs if run.length > 1)
        best = nsmallest(top, repeated, key=lambda run: (-run.length, run.last, run.first))
        return tuple(
            RecordRow(
                rank,
                view[WRESTLERS][run.wrestler].name,
                run.length,
                run.first,
                run.last,
                streaks is not None and streaks.is_running(run),
            )
            for rank, run in ranked(best, lambda run: (run.length,))
        )

    prefix, suffix = ("team_", ", in team matches") if team else ("", "")
    kinds = {"winning": feats.winning, "unbeaten": feats.unbeaten, "losing": feats.losing}
    for word, streaks in kinds.items():
        heading = f"Longest {word} streaks{suffix}"
        yield RecordList(f"{prefix}{word}_streaks", heading, "matches", marks(streaks, streaks))
    yield RecordList(f"{prefix}most_wins", f"Most wins{suffix}", "wins", marks(feats.wins.values()))


def _most(view: View, days: Mapping[str, Sequence[Day]], top: int) -> tuple[RecordRow, ...]:
    """Who did something most often, and more than once, from the days on which each did it."""
    repeated = sorted((w for w in days if len(days[w]) > 1), key=lambda w: day(days[w][-1]))
    return tuple(
        RecordRow(rank, view[WRESTLERS][w].name, len(days[w]), days[w][0], days[w][-1])
        for rank, w in _best(repeated, lambda w: len(days[w]), top)
    )


def _reigns(view: View, top: int) -> Iterator[RecordList]:
    today = view.today
    held = [
        (title.name, reign)
        for title in titles_so_far(view)
        for reign in view[LINEAGES][title.id].reigns
        if reign.holders
    ]
    held.sort(key=lambda pair: day(pair[1].won))

    def marks(
        among: Iterable[tuple[str, Reign]], value: Callable[[Reign], int], sign: int = 1
    ) -> tuple[RecordRow, ...]:
        return tuple(
            RecordRow(rank, partners(r.billed), value(r), r.won, r.ended, r.running, title, r.match)
            for rank, (title, r) in _best(among, lambda pair: sign * value(pair[1]), top)
        )

    def days(reign: Reign) -> int:
        return reign.days(today)

    measured = [pair for pair in held if pair[1].won]
    over = (pair for pair in measured if not pair[1].running)
    defended = marks((pair for pair in held if pair[1].defenses), lambda reign: reign.defenses)
    crowned: dict[str, list[Day]] = defaultdict(list)
    for _, reign in held:
        for wrestler in reign.holders:
            crowned[wrestler].append(reign.won)
    yield RecordList("longest_reigns", "Longest reigns", "days", marks(measured, days))
    yield RecordList("shortest_reigns", "Shortest reigns", "days", marks(over, days, -1))
    yield RecordList("most_defenses", "Most defenses in one reign", "defenses", defended)
    yield RecordList("most_reigns", "Most reigns", "reigns", _most(view, crowned, top))


def _lengths(view: View, feats: WrestlerFeats, top: int, team: bool) -> Iterator[RecordList]:
    def marks(sign: int) -> tuple[RecordRow, ...]:
        best = list(_best(feats.timed, lambda timed: sign * timed.seconds, top))
        matches = view[MATCHES].each(timed.match for _, timed in best)
        return tuple(
            RecordRow(
                rank, match_line(view, m, plainly=True), timed.seconds, m.date, m.date, match=m.id
            )
            for (rank, timed), m in zip(best, matches, strict=True)
        )

    prefix, noun = ("team_", "team matches") if team else ("", "matches")
    yield RecordList(f"{prefix}longest_matches", f"Longest {noun}", "seconds", marks(1))
    yield RecordList(f"{prefix}shortest_matches", f"Shortest {noun}", "seconds", marks(-1))
