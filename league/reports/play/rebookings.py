"""Takes that were rolled under another id: the match was undone, taken off and booked again."""

from collections.abc import Iterator
from dataclasses import dataclass

from league.projections.matches import matches_of
from league.projections.play import read_take, take_numbers
from league.projections.projection import number
from league.projections.view import View
from league.promotion.matches import Match, MatchBooked, MatchStarted, MatchUnbooked, lineup
from league.reports.play.takes import TakeReport, take_report
from league.store.codec import decode
from league.store.log import Log, of_type
from league.store.schema import IS_FACT


@dataclass(frozen=True, slots=True)
class EarlierBooking:
    match: str
    takes: tuple[TakeReport, ...]


def earlier_bookings(view: View, match: Match) -> Iterator[EarlierBooking]:
    """Withdrawn bookings of the same sides that were rolled, since the last one that stands."""
    log, sides = view.log, lineup(match.booking.sides)
    if not log.cancelled:
        return
    for other in log.kept(_with_a_start_undone):
        booked = _withdrawn_booking(log, other) if number(other) < number(match.id) else None
        if booked is None or lineup(booked.booking.sides) != sides:
            continue
        theirs = matches_of(view, match.booking.wrestlers[0])
        meetings = (number(m.id) for m in theirs if lineup(m.booking.sides) == sides)
        if not any(number(other) < meeting < number(match.id) for meeting in meetings):
            takes = (read_take(log, other, n) for n in take_numbers(log, other))
            yield EarlierBooking(other, tuple(take_report(log, take) for take in takes))


def _with_a_start_undone(log: Log) -> list[str]:
    starts = log.entries(IS_FACT, of_type(MatchStarted.TYPE))
    return sorted({row.stream for row in starts if row.operation in log.cancelled}, key=number)


def _withdrawn_booking(log: Log, match: str) -> MatchBooked | None:
    rows = log.stream(match)
    standing = {row.type for row in rows if row.operation not in log.cancelled}
    withdrawn = MatchBooked.TYPE not in standing or MatchUnbooked.TYPE in standing
    booked = decode(rows[0])
    return booked if withdrawn and isinstance(booked, MatchBooked) else None
