"""What can befall someone, in a fight or out of one, and what a fight leaves behind."""

from dataclasses import dataclass
from enum import StrEnum

from league.bowl.rules.ids import CharacterId, ClubId
from league.bowl.rules.stats import Stat

HEALS_ON = 2
WAKES_ON = 4
LASTS_ON = 5
"""A serious injury costs a point of a stat on this d6 or more."""


class Harm(StrEnum):
    STUNNED = "stunned"
    KNOCKED_OUT = "knocked_out"
    BADLY_HURT = "badly_hurt"
    SERIOUSLY_INJURED = "seriously_injured"
    DEAD = "dead"

    @property
    def is_casualty(self) -> bool:
        return self not in (Harm.STUNNED, Harm.KNOCKED_OUT)

    @property
    def label(self) -> str:
        return self.replace("_", " ")


class Spell(StrEnum):
    LIGHTNING = "lightning"
    FIREBALL = "fireball"

    @property
    def dice(self) -> int:
        """How many d6 must total more than the target's Agility."""
        return 2 if self is Spell.LIGHTNING else 1


class CardEffect(StrEnum):
    """What a card or the referee can do to someone."""

    STORY = "story"
    MODIFIER = "modifier"
    REROLL = "reroll"
    STRENGTH = "strength"
    DOWN = "down"
    STUN = "stun"
    KNOCK_OUT = "knock_out"
    INJURE = "injure"
    REMOVE = "remove"
    RESTORE = "restore"
    TURNOVER = "turnover"
    END = "end"

    @property
    def needs_target(self) -> bool:
        return self not in (CardEffect.STORY, CardEffect.TURNOVER, CardEffect.END)

    @property
    def is_a_blow(self) -> bool:
        """Whether it puts someone down or out."""
        return self in _BLOWS

    @property
    def needs_amount(self) -> bool:
        return self in (CardEffect.MODIFIER, CardEffect.STRENGTH)


_BLOWS = (
    CardEffect.DOWN,
    CardEffect.STUN,
    CardEffect.KNOCK_OUT,
    CardEffect.INJURE,
    CardEffect.REMOVE,
)
MOST_AMOUNT = 5


def injury(total: int, thick_skull: bool) -> Harm:
    """The injury table, on 2d6."""
    if total <= (8 if thick_skull else 7):
        return Harm.STUNNED
    if total <= 9:
        return Harm.KNOCKED_OUT
    return {10: Harm.BADLY_HURT, 11: Harm.SERIOUSLY_INJURED}.get(total, Harm.DEAD)


@dataclass(frozen=True, slots=True)
class Casualty:
    """Harm to one fighter. `by` keeps the credit even if the apothecary has `healed` it."""

    who: CharacterId
    harm: Harm
    by: CharacterId | None = None
    lost: Stat | None = None
    healed: bool = False
    by_card: bool = False
    """Whether they did it with a card in a fight, which they needn't have been in."""


@dataclass(frozen=True, slots=True)
class Used:
    """What one team used up of its episode's allowance."""

    team: ClubId
    rerolls: int = 0
    apothecary: bool = False
    wizard: bool = False


@dataclass(frozen=True, slots=True)
class Aftermath:
    """All that outlasts a fight. `winner` is a side's name. An empty aftermath changes nothing."""

    winner: str | None = None
    hurt: tuple[Casualty, ...] = ()
    used: tuple[Used, ...] = ()
