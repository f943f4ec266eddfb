"""Injury, suspension and retirement. Each runs its own course, so they may overlap."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from league.promotion.calendar import Day, day, up_to


class Status(StrEnum):
    """Whether a wrestler can be booked. Of several at once, the last here is the one shown."""

    ACTIVE = "active"
    INJURED = "injured"
    SUSPENDED = "suspended"
    RETIRED = "retired"


class Cause(StrEnum):
    """Why a wrestler is away."""

    INJURY = "injury"
    SUSPENSION = "suspension"
    RETIREMENT = "retirement"


CAUSES = {
    Status.INJURED: Cause.INJURY,
    Status.SUSPENDED: Cause.SUSPENSION,
    Status.RETIRED: Cause.RETIREMENT,
}


@dataclass(frozen=True, slots=True)
class StatusPeriod:
    """An absence from `date` on, or a return. `until` is the first day that it doesn't cover."""

    date: Day
    status: Status
    until: Day = None
    ends: tuple[Cause, ...] = ()
    """The earlier absences that it ends or takes the place of."""

    def __str__(self) -> str:
        return f"{self.status} until {self.until}" if self.until else self.status.value


def absences_on(periods: Iterable[StatusPeriod], when: Day) -> tuple[StatusPeriod, ...]:
    """The absences that cover a day: the longest of each kind, and the gravest kind first."""
    begun: list[StatusPeriod] = []
    for period in up_to(periods, when):
        begun = [absence for absence in begun if CAUSES[absence.status] not in period.ends]
        if period.status in CAUSES:
            begun.append(period)
    running = (absence for absence in begun if _end(absence) > day(when))
    longest = {absence.status: absence for absence in sorted(running, key=_end)}
    return tuple(longest[status] for status in reversed(Status) if status in longest)


def in_words(absences: Iterable[object]) -> str:
    """Such as `suspended until 2027-06-01 and injured`, or nothing for no absence."""
    return " and ".join(map(str, absences))


def _end(absence: StatusPeriod) -> date:
    return absence.until or date.max
