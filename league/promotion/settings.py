"""The league's name and its house rules."""

from dataclasses import dataclass, field

from league.events import Json, event
from league.facts import Fact
from league.games.engine.house import Setting
from league.promotion.calendar import Day, up_to

LEAGUE = "league"
"""The id of the league itself."""


@dataclass(frozen=True, slots=True)
class RuleChange:
    date: Day
    key: str
    value: Setting


@dataclass(frozen=True, slots=True)
class Settings:
    id: str
    name: str
    changes: tuple[RuleChange, ...] = ()
    loaded: dict[str, Json] = field(default_factory=dict)
    """What the GM has loaded from files, by game."""

    def rules_on(self, when: Day) -> dict[str, Setting]:
        """The house rules that the GM had set by then."""
        return {change.key: change.value for change in up_to(self.changes, when)}


class LeagueFact(Fact):
    __slots__ = ()

    STANDS_ALONE = True

    @property
    def subject(self) -> str:
        return LEAGUE


@event("league.founded")
class LeagueFounded(LeagueFact):
    name: str


@event("rules.set")
class RuleSet(LeagueFact):
    key: str
    value: Setting
    date: Day


@event("rules.loaded")
class RulesLoaded(LeagueFact):
    game: str
    entries: Json
