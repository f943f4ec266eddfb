"""A wrestler as they stand in a match."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from league.games.wrestling.auto.temperament import Temperament, temperament_of
from league.games.wrestling.lineup import Contestant, House
from league.games.wrestling.sheet import Attribute, Sheet
from league.games.wrestling.styles import STYLES, Edge

STRENGTH, TECHNIQUE, AGILITY, STAMINA, CHARISMA, WEIGHT = ATTRIBUTES = tuple(Attribute)

FIRST_FINISHER = 10
NEXT_FINISHER = 5
FINISHER_WORDS = ("finisher_1", "finisher_2")

Adds = tuple[tuple[str, int], ...]
"""Named figures that are summed, kept apart so that an audit can show the working."""

Status = Literal["waiting", "legal", "apron", "guest", "out"]
HoldKind = Literal["grapple", "pin", "submission"]
Perch = Literal["turnbuckle", "ropes"]


def total(adds: Adds) -> int:
    points = 0
    for _, value in adds:  # on so few items, a loop is three times as fast as sum()
        points += value
    return points


@dataclass(slots=True, eq=False)
class Hold:
    kind: HoldKind
    holder: Fighter
    victim: Fighter
    finisher: int | None = None
    """Which of the holder's finishers this submission is, or this pin follows."""
    tries: int = 0
    """Counts of a pin, or the victim's attempts to get out of another hold."""
    escapes: int = 0
    endured: int = 0


@dataclass(frozen=True, slots=True)
class Effect:
    """A change to an attribute that lasts to the end of round `until`."""

    cause: Literal["taunt", "cheap shot"]
    attribute: Attribute
    change: int
    until: int


@dataclass(slots=True, eq=False, repr=False)
class Fighter:
    id: str
    name: str
    side: int
    sheet: Sheet
    orders: dict[str, str]
    temperament: Temperament
    styles: dict[Edge, Adds]
    full: int
    endurance: int
    any_grip: bool
    status: Status = "waiting"
    foes: tuple[Fighter, ...] = ()
    facing: Fighter = field(init=False)

    scores: dict[Attribute, int] = field(default_factory=dict)
    workings: dict[Attribute, Adds] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    infamy: int = 0
    """Charisma lost to Cheap Shots."""

    # These two count rounds, the present one included.
    stun: int = 0
    prone: int = 0
    dejected_until: int = 0
    disturbed: int = 0
    """The last round in which they were hurt, stunned or held."""
    braced: bool = False
    guarding: Fighter | None = None
    perch: Perch | None = None
    climbed: int = 0
    hold: Hold | None = None
    held: Hold | None = None
    weapon: str | None = None
    outside: bool = False
    rounds_outside: int = 0

    owed: dict[str, int] = field(default_factory=dict)
    """Damage still to deal to each opponent before a finisher."""
    finished: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The latest finisher on each opponent: which, and in what round."""
    chanted: bool = False
    saved: bool = False
    ruled: int = 0
    """The GM's modifier to their next opposed roll."""
    against: Fighter | None = None
    leaves_after: int = 0

    @classmethod
    def of(cls, who: Contestant, side: int, house: House) -> Fighter:
        sheet, full = who.sheet, who.sheet.endurance
        styles: dict[Edge, Adds] = {}
        for style in (STYLES[name] for name in sheet.styles):
            styles[style.edge] = (*styles.get(style.edge, ()), (style.name, style.value))
        nature = temperament_of(sheet, who.orders.get("favourite", ""), who.orders.get("cheat", ""))
        fighter = cls(
            who.id, who.name, side, sheet, who.orders, nature, styles, full, full, house.any_grip
        )
        fighter.facing = fighter
        for attribute in ATTRIBUTES:
            fighter.rescore(attribute)
        return fighter

    def rescore(self, attribute: Attribute) -> None:
        """Work out an attribute afresh. Nothing takes one below 1."""
        score = self.sheet.score(attribute)
        working: Adds = ((attribute, score),)
        if self.infamy and attribute is CHARISMA:
            lost = min(self.infamy, score - 1)
            score, working = score - lost, (*working, ("cheating", -lost))
        for effect in self.effects:
            if effect.attribute is attribute:
                change = max(effect.change, 1 - score)
                score, working = score + change, (*working, (effect.cause, change))
        self.scores[attribute], self.workings[attribute] = score, working

    def affect(self, effects: tuple[Effect, ...]) -> None:
        changed = self.effects + effects
        # Boosts come first, so that the floor of 1 applies to the sum.
        self.effects = tuple(sorted(effects, key=lambda effect: -effect.change))
        for effect in changed:
            self.rescore(effect.attribute)

    def best(self, attributes: tuple[Attribute, ...]) -> Adds:
        """The highest of these attributes, with its modifiers."""
        scores, best = self.scores, attributes[0]
        for attribute in attributes:
            if scores[attribute] > scores[best]:
                best = attribute
        return self.workings[best]

    def edge(self, edge: Edge) -> int:
        return total(self.styles[edge]) if edge in self.styles else 0

    def eased(self, loss: Adds, edge: Edge, least: int) -> Adds:
        """A loss with what their styles take off it, down to `least`."""
        for name, value in self.styles.get(edge, ()):
            if relief := max(value, least - total(loss)):
                loss += ((name, relief),)
        return loss

    def let_go(self) -> None:
        """Give up a hold, a perch or a climb."""
        if self.hold:
            self.hold.victim.held = None
            self.hold = None
        self.perch, self.climbed = None, 0

    def break_away(self) -> None:
        """End every hold that they are in, at either end."""
        self.let_go()
        if self.held:
            self.held.holder.let_go()
