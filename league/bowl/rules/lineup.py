"""Who is in a fight, as recorded at its start."""

from dataclasses import dataclass
from enum import StrEnum

from league.bowl.rules.editions import TODAY, Edition
from league.bowl.rules.stats import Stats, Talent

TURNS = 16


class Weapon(StrEnum):
    CHAINSAW = "chainsaw"
    DAGGER = "dagger"


class Skill(StrEnum):
    """The Blood Bowl skills that count in a fight. Others are only listed on the sheet."""

    BLOCK = "Block"
    CATCH = "Catch"
    DAUNTLESS = "Dauntless"
    DODGE = "Dodge"
    FRENZY = "Frenzy"
    HORNS = "Horns"
    MIGHTY_BLOW = "Mighty Blow"
    PASS = "Pass"
    TACKLE = "Tackle"
    THICK_SKULL = "Thick Skull"


class Reserve(StrEnum):
    """What can be used only once an episode, so that an automatic side needs leave to spend it."""

    WIZARD = "wizard"
    APOTHECARY = "apothecary"
    CARDS = "cards"


@dataclass(frozen=True, slots=True)
class Contestant:
    """A fighter as they line up. `referees` marks extras and the referee's own characters."""

    id: str
    name: str
    stats: Stats
    skills: tuple[str, ...] = ()
    talents: tuple[Talent, ...] = ()
    weapon: Weapon | None = None
    referees: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    """One side of a fight, and the help that it can call on. `team` pays for what it uses."""

    name: str
    fighters: tuple[Contestant, ...]
    team: str | None = None
    rerolls: int = 0
    apothecary: bool = False
    wizard: bool = False
    fans: int = 0
    coaches: int = 0
    cheerleaders: int = 0


@dataclass(frozen=True, slots=True)
class Lineup:
    sides: tuple[Side, ...]
    turns: int = TURNS
    nerve: bool = True
    edition: Edition = TODAY
