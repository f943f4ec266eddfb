"""Putting a file's results in the order in which they happened."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise

from league.formats.reading import Reading
from league.formats.results.rows import ResultRow
from league.formats.steering import FileOrder
from league.names import name_key
from league.remedies import do


def in_order(rows: list[ResultRow], places: Mapping[int, int], reading: Reading) -> list[ResultRow]:
    """The rows by date, and each day's in running order. `places` are a column's, by line."""
    numbered = bool(rows) and all(row.line in places for row in rows)
    order = reading.steering.order or (None if numbered else _order_shown(rows, reading))
    if order is FileOrder.NEWEST_FIRST:
        rows = rows[::-1]
    if numbered and not reading.steering.order:
        cards: dict[tuple[date, str], int] = {}
        for row in rows:
            cards.setdefault((row.date, row.card), len(cards))
        rows = sorted(rows, key=lambda row: (cards[row.date, row.card], places[row.line]))
    return sorted(rows, key=lambda row: row.date)


def _order_shown(rows: Sequence[ResultRow], reading: Reading) -> FileOrder:
    """Dates that run backward say nothing of each card, but a belt contested twice on one does."""
    trend = sum((a.date < b.date) - (a.date > b.date) for a, b in pairwise(rows))
    if trend >= 0 or len({row.date for row in rows}) == len(rows):
        return FileOrder.OLDEST_FIRST
    contests: dict[tuple[date, str], list[ResultRow]] = defaultdict(list)
    for row in rows:
        for title in row.titles:
            contests[row.date, name_key(title)].append(row)
    pairs = [pair for day in contests.values() for pair in pairwise(day)]
    backward = sum(_leads_to(b, a) - _leads_to(a, b) for a, b in pairs) > 0
    other = FileOrder.OLDEST_FIRST if backward else FileOrder.NEWEST_FIRST
    taken = "its belts show that each card does too" if backward else "each card is taken as listed"
    hint = do("if that is wrong, turn each card round", order=other.value) + "."
    reading.notes.add(None, f"The file's dates run backward, and {taken}.", hint)
    return FileOrder.NEWEST_FIRST if backward else FileOrder.OLDEST_FIRST


def _leads_to(first: ResultRow, second: ResultRow) -> bool:
    """Whether the winner of one title match goes into the other as its champion."""
    marked = [side for side in second.result.sides if side.champion]
    champion = set(first.result.sides[0].names)
    return first.result.won and champion in [set(s.names) for s in marked or second.result.sides]
