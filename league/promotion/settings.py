"""The league's name and its house rules."""

from dataclasses import dataclass, field

from league.events import Json, event
from league.facts import Fact
from league.games.engine.house import Setting
from league.promotion.calendar import Day, up_to

LEAGUE = "league"
"""The id of the league itself."""
COMMENTARY = "commentary"
"""What a league's own lines are loaded under, as a game's extras are under its name."""


def _first_defaults() -> dict[str, Setting]:
    """The house rules that the first leagues were founded with, where new ones now differ."""
    return {"escape_bonus": 2}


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
    defaults: dict[str, Setting] = field(default_factory=_first_defaults)

    def rules_on(self, when: Day) -> dict[str, Setting]:
        """The house rules that the league was founded with, and those the GM had set by then."""
        return self.defaults | {change.key: change.value for change in up_to(self.changes, when)}


class LeagueFact(Fact):
    __slots__ = ()

    STANDS_ALONE = True

    @property
    def subject(self) -> str:
        return LEAGUE


@event("league.founded")
class LeagueFounded(LeagueFact):
    """A league begins. It keeps its `defaults` for good, whatever the games' own become."""

    name: str
    defaults: dict[str, Setting] = field(default_factory=_first_defaults)


@event("rules.set")
class RuleSet(LeagueFact):
    key: str
    value: Setting
    date: Day


@event("rules.loaded")
class RulesLoaded(LeagueFact):
    game: str
    entries: Json
