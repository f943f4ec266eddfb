"""The rows of a published title history, put in order and checked against each other."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise, zip_longest

from league.formats.lineage.cells import Holder
from league.formats.problems import Notes
from league.formats.steering import FileOrder
from league.names import name_key


class RowKind(StrEnum):
    REIGN = "reign"
    VACANCY = "vacancy"
    RETIREMENT = "retirement"


@dataclass(frozen=True, slots=True)
class LineageRow:
    """One change of a title. Only a reign has holders, and only the last can be a retirement.

    `days`, `defenses`, `ended` and `running` (`431+`) are as published.
    """

    line: int
    change: RowKind
    date: datetime.date
    holders: tuple[Holder, ...] = ()
    team: str | None = None
    interim: bool = False
    days: int | None = None
    defenses: int | None = None
    event: str | None = None
    ended: datetime.date | None = None
    running: bool = False


def in_sequence(
    rows: Sequence[LineageRow], notes: Notes, order: FileOrder | None
) -> list[LineageRow]:
    """The rows oldest first, each change once, with a note where the table contradicts itself."""
    trend = sum((a.date < b.date) - (a.date > b.date) for a, b in pairwise(rows))
    backward = order is FileOrder.NEWEST_FIRST if order else trend < 0
    rows = rows[::-1] if backward else rows
    for before, row in pairwise(rows):
        if row.date < before.date:
            notes.add(
                row.line,
                f"{row.date} is out of order beside {before.date} on line {before.line}.",
                "the rows are taken in order of date; correct the date if it is wrong.",
            )
    rows = list(_with_members(sorted(rows, key=lambda row: row.date)))
    sequence = _each_once(sorted(_with_gaps(rows), key=lambda row: row.date))
    _note_disagreements(sequence, notes)
    return sequence


def _with_members(rows: Sequence[LineageRow]) -> Iterator[LineageRow]:
    """The rows, with each bare team given the members that the table last, or first, names."""

    def key(names: Iterable[str]) -> str:
        return name_key(" and ".join(names).replace("&", "and"))

    teams = {key([row.team]): row for row in reversed(rows) if row.team}
    for row in rows:
        if row.team:
            teams[key([row.team])] = row
        elif named := teams.get(key(holder.name for holder in row.holders)):
            row = replace(row, holders=named.holders, team=named.team)
        yield row


def _with_gaps(rows: Sequence[LineageRow]) -> Iterator[LineageRow]:
    """The rows, with a vacancy wherever a reign ends before the next of its kind begins."""
    for place, row in enumerate(rows):
        yield row
        if row.ended:
            later = (rows[i] for i in range(place + 1, len(rows)))
            after = next((other for other in later if other.interim == row.interim), None)
            if after is None or row.ended < after.date:
                yield LineageRow(row.line, RowKind.VACANCY, row.ended, interim=row.interim)


def _each_once(rows: Sequence[LineageRow]) -> list[LineageRow]:
    kept: list[LineageRow] = []
    latest: dict[bool, RowKind] = {}  # by whether it is the interim line
    last = next((row for row in reversed(rows) if row.holders or not row.interim), None)
    for row in rows:
        if row.change is RowKind.RETIREMENT and row is not last:
            row = replace(row, change=RowKind.VACANCY)
        # A cell that spans two rows of a page repeats its row in a copy.
        repeated = kept and replace(kept[-1], line=row.line) == row
        still_vacant = latest.get(row.interim) is row.change is RowKind.VACANCY
        latest[row.interim] = row.change
        if not repeated and not still_vacant:
            kept.append(row)
    return kept


def _note_disagreements(rows: Sequence[LineageRow], notes: Notes) -> None:
    lineal = [row for row in rows if not row.interim]
    for row, after in zip_longest(lineal, lineal[1:]):
        if row.days is None:
            continue
        name = row.team or " & ".join(holder.name for holder in row.holders)
        if after and (days := (after.date - row.date).days) != row.days:
            notes.add(
                row.line,
                f"The table gives {name} {row.days:,} days, but its dates give {days:,}.",
                "the dates are trusted; correct them, or add a vacancy, if the days are right.",
            )
        elif not after and not row.running:
            notes.add(
                row.line,
                f"The table gives {name} {row.days:,} days, but no row ends the reign.",
                "it goes on running; add a row for the vacancy if it ended.",
            )
