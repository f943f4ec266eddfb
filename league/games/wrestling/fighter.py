"""A wrestler as they stand in a match."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from league.games.engine.edges import MatchEdge
from league.games.wrestling.auto.temperament import Temperament, temperament_of
from league.games.wrestling.forms import Adds, Form, Forms
from league.games.wrestling.lineup import Contestant, House
from league.games.wrestling.sheet import Attribute, Sheet
from league.games.wrestling.styles import STYLES, Edge

STRENGTH, TECHNIQUE, AGILITY, STAMINA, CHARISMA, WEIGHT = ATTRIBUTES = tuple(Attribute)

FIRST_FINISHER = 10
NEXT_FINISHER = 5
NOT_ATTACKS = frozenset({"break_free", "wrench", "chant", "pin"})
"""The opposed rolls that don't count among a wrestler's recent moves."""
FINISHER_WORDS = ("finisher_1", "finisher_2")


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
    forms: Forms
    head_start: Adds = ()
    """What an edge adds to each of their opposed rolls."""
    honest: bool = False
    """Whether they won't cheat even to save the match."""
    status: Status = "waiting"
    teamed: bool = False
    """Whether their side has anyone else on it."""
    foes: tuple[Fighter, ...] = ()
    facing: Fighter = field(init=False)

    form: Form = field(init=False)
    scores: dict[Attribute, int] = field(init=False)
    workings: dict[Attribute, Adds] = field(init=False)
    effects: tuple[Effect, ...] = ()
    infamy: int = 0
    """Charisma lost to Cheap Shots."""

    stun: int = 0
    """Rounds left, the present one included. With `short_stuns`, turns still to be lost."""
    prone: int = 0
    """Rounds left, the present one included."""
    kept_down: bool = False
    """Whether they are prone only for being stunned or held."""
    last_turn: int = 0
    """The round of their latest turn, noted only where something may depend on it."""
    dejected_until: int = 0
    disturbed: int = 0
    """The last round in which they were hurt, stunned or held."""
    braced: bool = False
    guarding: Fighter | None = None
    perch: Perch | None = None
    seen_by: Fighter | None = None
    """The target who has had a turn since their dive was set up."""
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
    recent: deque[str] = field(default_factory=partial(deque, maxlen=4))
    """Their latest four moves, which only the automatic player reads."""
    chanted: bool = False
    saved: bool = False
    ruled: int = 0
    """The GM's modifier to their next opposed roll."""
    against: Fighter | None = None
    leaves_after: int = 0

    @classmethod
    def of(cls, who: Contestant, side: int, house: House, forms: Forms) -> Fighter:
        sheet, edge = who.sheet, who.edge or MatchEdge()
        full = max(1, sheet.endurance + edge.endurance)
        styles: dict[Edge, Adds] = {}
        for style in (STYLES[name] for name in sheet.styles):
            styles[style.edge] = (*styles.get(style.edge, ()), (style.name, style.value))
        cheat = who.orders.get("cheat", "never" if who.face else "")
        nature = temperament_of(sheet, who.orders.get("favourite", ""), cheat)
        fighter = cls(
            who.id,
            who.name,
            side,
            sheet,
            who.orders,
            nature,
            styles,
            full,
            full,
            house.any_grip,
            forms,
            (("edge", edge.rolls),) if edge.rolls else (),
            cheat == "never",
        )
        fighter.facing = fighter
        fighter.rescore()
        return fighter

    def rescore(self) -> None:
        """Take on the form that their effects and infamy now give."""
        key = (self.infamy, *[(e.cause, e.attribute, e.change) for e in self.effects])
        if key not in self.forms:
            workings = {attribute: self._working(attribute) for attribute in ATTRIBUTES}
            self.forms[key] = Form({a: total(adds) for a, adds in workings.items()}, workings)
        self.form = self.forms[key]
        self.scores, self.workings = self.form.scores, self.form.workings

    def _working(self, attribute: Attribute, in_round: int = 0) -> Adds:
        """An attribute with its modifiers, now or in a later round. Nothing takes one below 1."""
        score = self.sheet.score(attribute)
        working: Adds = ((attribute, score),)
        if self.infamy and attribute is CHARISMA:
            lost = min(self.infamy, score - 1)
            score, working = score - lost, (*working, ("cheating", -lost))
        for effect in self.effects:
            if effect.attribute is attribute and effect.until >= in_round:
                change = max(effect.change, 1 - score)
                score, working = score + change, (*working, (effect.cause, change))
        return working

    def score_in(self, later_round: int, attribute: Attribute) -> int:
        return (
            total(self._working(attribute, later_round)) if self.effects else self.scores[attribute]
        )

    def affect(self, effects: tuple[Effect, ...]) -> None:
        # Boosts come first, so that the floor of 1 applies to the sum.
        self.effects = tuple(sorted(effects, key=lambda effect: -effect.change))
        self.rescore()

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
        if hold := self.hold:
            self.hold = hold.victim.held = None
            hold.victim.rise()
        self.perch, self.climbed = None, 0

    def rise(self) -> None:
        """Get up, if nothing keeps them down any longer."""
        if self.kept_down and not (self.stun or self.held):
            self.prone, self.kept_down = 0, False

    def break_away(self) -> None:
        """End every hold that they are in, at either end."""
        self.let_go()
        if self.held:
            self.held.holder.let_go()
