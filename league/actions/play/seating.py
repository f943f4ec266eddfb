"""Who answers for whom, and whose dice are rolled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from league.errors import LeagueError
from league.formats.durations import read_duration
from league.games.engine.play import Ask, DiceMode, Seats
from league.names import name_key, not_found

EVERYONE = "all"
FOR_EVERYONE = (EVERYONE, "everyone")
"""A contestant's own name comes first, so there is a second word for when one is called All."""


class When(StrEnum):
    """When one contestant's player is asked."""

    ALL = "all"
    KEY_MOMENTS = "key-moments"
    NEVER = "never"

    @classmethod
    def of(cls, seats: Seats, contestant: str) -> "When":
        return cls(seats.ask_of(contestant) or cls.NEVER)

    def seating(self, seats: Seats, some: Sequence[str], cast: "Cast") -> Seats:
        """The seats with these contestants asked so."""
        whens = {one: self if one in some else When.of(seats, one) for one in cast.names}
        asks = {one: Ask(when) for one, when in whens.items() if when is not When.NEVER}
        own = {one: ask for one, ask in asks.items() if ask is not seats.ask}
        absent = tuple(one for one in seats.absent if one not in some)
        return replace(seats, humans=tuple(asks), own_ask=own, absent=absent)


@dataclass(frozen=True, slots=True)
class Cast:
    """The contestants' names by id, and a way to find them by any other name."""

    names: Mapping[str, str]
    others: Callable[[str], list[str]]

    def find(self, name: str) -> list[str]:
        own = [one for one, called in self.names.items() if name_key(called) == name_key(name)]
        if found := own or self.others(name):
            return found
        if name_key(name) in FOR_EVERYONE:
            return list(self.names)
        hint = f"name {', '.join(self.names.values())}, or {EVERYONE}."
        raise not_found("contestant, team or player here", name, self.names.values(), hint)


@dataclass(frozen=True, slots=True)
class Seating:
    """Seats as the GM asked for them. What isn't mentioned stays as it is."""

    dice: DiceMode | None = None
    humans: Sequence[str] = ()
    auto: Sequence[str] = ()
    ask: Ask | None = None
    clock: str | None = None

    def changing(self, seats: Seats, cast: Cast) -> Seats:
        """These seats with the changes made. The narrower name wins over a team or `all`."""
        given = [(cast.find(name), True) for name in self.humans]
        given += [(cast.find(name), False) for name in self.auto]
        human = dict.fromkeys(seats.humans, True)
        for group, seated in sorted(given, key=lambda entry: -len(entry[0])):
            if (group, not seated) in given:
                raise LeagueError(
                    f"{cast.names[group[0]]} can't be both human and automatic.",
                    "choose one.",
                    field="auto",
                )
            human |= dict.fromkeys(group, seated)
        humans = tuple(one for one in cast.names if human.get(one))
        if self.ask:
            seats = replace(seats, ask=self.ask, own_ask={})
        if self.clock is not None:
            off = name_key(self.clock) in ("off", "none")
            seats = replace(seats, clock=None if off else read_duration(self.clock, "clock"))
        own = {one: ask for one, ask in seats.own_ask.items() if one in humans}
        dice = self.dice or seats.dice
        absent = tuple(one for one in seats.absent if one not in humans and dice is seats.dice)
        return replace(seats, dice=dice, humans=humans, own_ask=own, absent=absent)

    def at_the_bell(self, cast: Cast) -> Seats:
        """The first seats: all are human, unless some are named or only auto dice are asked."""
        nobody = bool(self.humans) or self == Seating(DiceMode.AUTO)
        return self.changing(Seats(humans=() if nobody else tuple(cast.names)), cast)

    def at_the_table(self, seats: Seats, cast: Cast) -> Seats:
        """The seats on sitting down: those named, else those seated, else everyone."""
        usual = tuple(cast.names) if seats.unattended else seats.humans
        return self.changing(replace(seats, humans=() if self.humans else usual), cast)
