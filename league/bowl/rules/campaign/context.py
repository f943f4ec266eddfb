"""What every decision needs from outside: the date, the dice, new ids and the league's rules."""

import datetime
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.stock import STOCK
from league.errors import Code, LeagueError
from league.games.engine.house import HouseRule, Setting
from league.names import clean_name, name_key

MOST_MONEY = 100_000_000
FIGURE = re.compile(r"[+-]?(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})")
"""A whole number as people write money: 60000 or 60,000."""


class Dice(Protocol):
    def roll(self, by: str, sides: int, purpose: str) -> int:
        """One die, from 1 to `sides`. `by` is a character's id, or the GM."""


@dataclass(frozen=True, slots=True)
class Context:
    """What a decision is made with.

    `new_id` gives an id never used before, for a `team`, `character`, `match` or `fall`.
    `teams` and `characters` are the names that the league has already.
    """

    dice: Dice
    new_id: Callable[[str], str]
    date: datetime.date | None = None
    almanac: Almanac = STOCK
    house: Mapping[str, Setting] = field(default_factory=dict)
    teams: Collection[str] = ()
    characters: Collection[str] = ()

    def figure(self, rule: HouseRule) -> int:
        return int(self.house.get(rule.key, rule.default))

    def d6s(self, by: str, purpose: str, dice: int = 2) -> tuple[int, ...]:
        return tuple(self.dice.roll(by, 6, purpose) for _ in range(dice))


def unused(name: str, what: str, taken: Collection[str]) -> str:
    """A new name as it will be stored."""
    name = clean_name(name)
    if name_key(name) in map(name_key, taken):
        raise LeagueError(
            f"There is already a {what} called {name}.",
            "choose another name.",
            Code.TAKEN,
            value=name,
        )
    return name


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise LeagueError(f"{what} can't be {value:,}.", f"give {low:,} to {high:,}.", value=value)
    return value
