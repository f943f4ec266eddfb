"""A wrestler's character sheet."""

from dataclasses import dataclass
from enum import StrEnum

from league.errors import LeagueError
from league.games.wrestling.styles import STYLES, Edge
from league.names import clean_name, look_up

POUNDS = ("130", "160", "190", "210", "240", "270", "300", "330", "360", "390", "400-500")


class Attribute(StrEnum):
    STRENGTH = "strength"
    TECHNIQUE = "technique"
    AGILITY = "agility"
    STAMINA = "stamina"
    CHARISMA = "charisma"
    WEIGHT = "weight"


SHORT_NAMES = dict(zip(("STR", "TEC", "AGI", "STA", "CHA", "WT"), Attribute, strict=True))


class MoveKind(StrEnum):
    BODY_BLOW = "body_blow"
    FLYING = "flying"
    POWER = "power"
    DROP = "drop"
    SUBMISSION = "submission"


@dataclass(frozen=True, slots=True)
class NamedMove:
    """A finisher, or an ordinary move that only colours the commentary."""

    name: str
    kind: MoveKind


@dataclass(frozen=True, slots=True)
class Sheet:
    strength: int
    technique: int
    agility: int
    stamina: int
    charisma: int
    weight: int
    finishers: tuple[NamedMove, ...] = ()
    styles: tuple[str, ...] = ()
    moves: tuple[NamedMove, ...] = ()
    bought_endurance: int = 0

    def score(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return score

    @property
    def points(self) -> int:
        return sum(map(self.score, Attribute))

    @property
    def pounds(self) -> str:
        return POUNDS[self.weight - 1]

    @property
    def endurance(self) -> int:
        toughness = sum(STYLES[s].value for s in self.styles if STYLES[s].edge is Edge.ENDURANCE)
        return (self.strength + self.stamina) * 3 + toughness + self.bought_endurance


def attribute_called(name: str) -> Attribute:
    return SHORT_NAMES.get(name.upper()) or look_up(
        "attribute", name, {a.value: a for a in Attribute}
    )


def read_move(text: str) -> NamedMove:
    """A move as it is typed: `Anvil Drop:power`."""
    name, colon, kind = text.rpartition(":")
    kinds = {k.replace("_", " "): k for k in MoveKind}
    if not colon:
        raise LeagueError(
            f'The move "{text}" has no kind.',
            f'write NAME:KIND, as in "Anvil Drop:power". The kinds are {", ".join(kinds)}.',
            value=text,
        )
    kind = kind.strip().lower().removesuffix(" attack")
    return NamedMove(clean_name(name, "move's name"), look_up("kind of move", kind, kinds))
