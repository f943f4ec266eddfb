"""The table that moves roll, ask and emit through, with this game's own kinds of roll."""

from copy import copy
from dataclasses import dataclass
from typing import Literal

from league.games.engine.table import Advice, Table
from league.games.wrestling.fighter import Adds, Fighter, total
from league.games.wrestling.opposed_rolls import OpposedRoll
from league.games.wrestling.outcomes.condition import Modified
from league.games.wrestling.outcomes.working import Chanced, Opposed, Totalled
from league.games.wrestling.ring import Ring

BADLY = 5
"""Losing an opposed roll by this much has consequences."""

Opening = Literal["counter", "whip_counter", "weapon_counter", "free_shot"]
"""The free move that a failure can hand the target. It is also the purpose of their choice."""


@dataclass(frozen=True, slots=True)
class Manner:
    """How a move is made: as which finisher, with what weapon, and with what bonus to hit."""

    finisher: int | None = None
    weapon: str | None = None
    bonus: Adds = ()


PLAIN = Manner()


class Halted(Exception):  # control flow, not an error
    """Raised when a fall cuts short what two wrestlers were doing, and the match goes on."""

    def __init__(self, winner: Fighter, loser: Fighter) -> None:
        self.pair = (winner, loser)


class RingTable:
    """The engine's table and its ring, with opposed rolls and percentage chances added.

    A declaration may be carried out inside any roll or choice, so read the state after it.
    """

    __slots__ = ("choose", "emit", "offer", "recording", "ring", "roll", "volunteers")

    def __init__(self, table: Table[Ring]) -> None:
        self.ring, self.recording = table.state, table.recording
        self.roll, self.emit = table.roll, table.emit
        self.choose, self.offer, self.volunteers = table.choose, table.offer, table.volunteers

    def between(self, actor: Fighter, target: Fighter) -> "RingTable":
        """A table for one move, which goes on if somebody else taps out in the middle of it."""
        ring = self.ring
        if not self.recording or len(ring.fighters) < 3:
            return self

        def offer(
            by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
        ) -> str | None:
            try:
                return self.offer(by, purpose, options, advice, key)
            except Halted as halt:
                if stopped_by(halt):
                    raise
                return None

        def choose(
            by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
        ) -> str:
            while (word := offer(by, purpose, options, advice, key)) is None:
                pass
            return word

        def roll(by: str, sides: int, purpose: str, routine: bool = False) -> int:
            try:
                return self.roll(by, sides, purpose, routine)
            except Halted as halt:
                if stopped_by(halt):
                    raise
            return roll(by, sides, purpose, routine)

        def stopped_by(halt: Halted) -> bool:
            return actor in halt.pair or "out" in (actor.status, target.status)

        table = copy(self)
        table.roll, table.choose, table.offer = roll, choose, offer
        return table

    def opposed_roll(
        self, roll: OpposedRoll, attacker: Fighter, target: Fighter, bonus: Adds = ()
    ) -> int:
        """Make the roll, and return the attacker's margin: above 0 is a success."""
        if target.stun and not roll.always_rolled:
            if self.recording:
                self.emit(Opposed(roll.name, attacker.id, target.id, (), (), None))
            return 1
        dice = self.ring.dice
        margin = self.roll(attacker.id, dice[roll.attack.die], roll.name)
        margin -= self.roll(target.id, dice[roll.defense.die], roll.reply)
        adds, against = roll.attack.adds(attacker) + bonus, roll.resistance(attacker, target)
        margin += total(adds) - total(against)
        if self.recording:
            self.emit(Opposed(roll.name, attacker.id, target.id, adds, against, margin))
        if attacker.ruled:
            self.emit(Modified(attacker.id, 0))
        if target.ruled:
            self.emit(Modified(target.id, 0))
        return margin

    def compare(self, face: int, adds: Adds, against: Adds = ()) -> int:
        """By how much a die that was just rolled, with these added, beats those."""
        if self.recording:
            self.emit(Totalled(adds, against))
        return face + total(adds) - total(against)

    def chance(self, fighter: Fighter, purpose: str, percent: int, style: Adds = ()) -> bool:
        face = self.roll(fighter.id, 100, purpose, True)
        if self.recording:
            self.emit(Chanced((("base", percent), *style)))
        return face <= percent + total(style)
