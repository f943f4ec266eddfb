"""The names that a wrestler or a team has had, and when."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.promotion.calendar import Day, day, up_to


@dataclass(frozen=True, slots=True)
class Naming:
    """A name from `date` on. The first has no date, so it serves for any earlier card."""

    date: Day
    name: str


def name_on(names: Sequence[Naming], when: Day) -> str:
    return up_to(names, when)[-1].name


def newest_first(names: Sequence[Naming]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(naming.name for naming in reversed(names)))


@dataclass(frozen=True, slots=True)
class Renaming:
    """A new name, beside those that there were before it was entered."""

    before: Sequence[Naming]
    new: Naming

    def rebilled(self, billed: str, when: Day) -> str:
        """The name for a result that is already in, and was `billed` so on that day.

        It changes if it is the name that was given up, on a later day and before the next rename.
        """
        since = day(self.new.date)
        superseded = any(since < day(naming.date) < day(when) for naming in self.before)
        given_up = since < day(when) and billed == name_on(self.before, since)
        return self.new.name if given_up and not superseded else billed
