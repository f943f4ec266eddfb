"""Who is in a fight, as recorded at its start."""

from dataclasses import dataclass
from enum import StrEnum

from league.bowl.rules.stats import Stats, Talent

TURNS = 16


class Weapon(StrEnum):
    CHAINSAW = "chainsaw"
    DAGGER = "dagger"


class Skill(StrEnum):
    """The Blood Bowl skills that count in a fight. Others are only listed on the sheet."""

    BLOCK = "Block"
    DAUNTLESS = "Dauntless"
    DODGE = "Dodge"
    FRENZY = "Frenzy"
    HORNS = "Horns"
    MIGHTY_BLOW = "Mighty Blow"
    TACKLE = "Tackle"
    THICK_SKULL = "Thick Skull"


@dataclass(frozen=True, slots=True)
class Contestant:
    id: str
    name: str
    stats: Stats
    skills: tuple[str, ...] = ()
    talents: tuple[Talent, ...] = ()
    weapon: Weapon | None = None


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
