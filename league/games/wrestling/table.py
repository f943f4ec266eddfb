"""The table that moves roll, ask and emit through, with this game's own kinds of roll."""

from copy import copy
from typing import Literal, NamedTuple

from league.games.engine.table import Advice, Table, Words
from league.games.wrestling.fighter import NOT_ATTACKS, Fighter, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.opposed_rolls import OpposedRoll
from league.games.wrestling.outcomes.condition import Modified
from league.games.wrestling.outcomes.working import Chanced, Opposed, Totalled
from league.games.wrestling.ring import Ring

BADLY = 5
"""Losing an opposed roll by this much has consequences."""

Opening = Literal["counter", "whip_counter", "weapon_counter", "free_shot"]
"""The free move that a failure can hand the target. It is also the purpose of their choice."""


class Manner(NamedTuple):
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

    __slots__ = ("choose", "counters", "emit", "offer", "recording", "ring", "roll", "volunteers")

    def __init__(self, table: Table[Ring]) -> None:
        self.ring, self.recording = table.state, table.recording
        self.roll, self.emit = table.roll, table.emit
        self.choose, self.offer, self.volunteers = table.choose, table.offer, table.volunteers
        self.counters = True
        """Whether a bad miss gives the target a counter."""

    def for_a_free_move(self) -> "RingTable":
        """A table for a move that can't be countered."""
        if not self.recording:
            return self
        table = copy(self)
        table.counters = False
        return table

    def marking(self, *, all_key: bool = False, all_moot: bool = False) -> "RingTable":
        """A table for a move whose every die is a key moment, or can't matter."""
        if not (all_key or all_moot):
            return self

        def roll(
            by: str,
            sides: int,
            purpose: str,
            routine: bool = False,
            key: bool = False,
            moot: bool = False,
        ) -> int:
            return self.roll(by, sides, purpose, routine, key or all_key, moot or all_moot)

        table = copy(self)
        table.roll = roll
        return table

    def between(self, actor: Fighter, target: Fighter) -> "RingTable":
        """A table for one move, which goes on if somebody else taps out in the middle of it."""
        ring = self.ring
        if not self.recording or len(ring.fighters) < 3:
            return self

        def offer(
            by: str,
            purpose: str,
            options: Words,
            advice: Advice,
            key: bool = False,
            moot: bool = False,
        ) -> str | None:
            try:
                return self.offer(by, purpose, options, advice, key, moot)
            except Halted as halt:
                if stopped_by(halt):
                    raise
                return None

        def choose(
            by: str,
            purpose: str,
            options: Words,
            advice: Advice,
            key: bool = False,
            moot: bool = False,
        ) -> str:
            while (word := offer(by, purpose, options, advice, key, moot)) is None:
                moot = False
            return word

        def roll(
            by: str,
            sides: int,
            purpose: str,
            routine: bool = False,
            key: bool = False,
            moot: bool = False,
        ) -> int:
            try:
                return self.roll(by, sides, purpose, routine, key, moot)
            except Halted as halt:
                if stopped_by(halt):
                    raise
            return roll(by, sides, purpose, routine, key)

        def stopped_by(halt: Halted) -> bool:
            return actor in halt.pair or "out" in (actor.status, target.status)

        table = copy(self)
        table.roll, table.choose, table.offer = roll, choose, offer
        return table

    def opposed_roll(
        self, roll: OpposedRoll, attacker: Fighter, target: Fighter, bonus: Adds = ()
    ) -> int:
        """Make the roll, and return the attacker's margin: above 0 is a success."""
        ring, recording = self.ring, self.recording
        if not recording and roll.name not in NOT_ATTACKS:  # all that `Opposed` would do
            attacker.recent.append(roll.name)
        if target.stun and not roll.always_rolled:
            if recording:
                self.emit(Opposed(roll.name, attacker.id, target.id, (), (), None))
            return 1
        ours, theirs = ring.dice[roll.attack.die], ring.dice[roll.defense.die]
        moot = recording and self._settled(roll, attacker, target, bonus, 1 - theirs, ours - 1)
        face = self.roll(attacker.id, ours, roll.name, False, roll.key, moot)
        moot = recording and self._settled(roll, attacker, target, bonus, face - theirs, face - 1)
        reply = self.roll(target.id, theirs, roll.reply, False, roll.key, moot)
        adds, against, lead = roll.terms(ring, attacker, target, bonus)
        margin = face + lead - reply
        if recording:
            self.emit(Opposed(roll.name, attacker.id, target.id, adds, against, margin))
        if attacker.ruled:
            self.emit(Modified(attacker.id, 0))
        if target.ruled:
            self.emit(Modified(target.id, 0))
        return margin

    def _settled(
        self,
        roll: OpposedRoll,
        attacker: Fighter,
        target: Fighter,
        bonus: Adds,
        low: int,
        high: int,
    ) -> bool:
        """Whether it ends the same way wherever the dice's difference falls, from low to high."""
        lead, marks = roll.terms(self.ring, attacker, target, bonus)[2], [0]
        unable = target.hold or target.climbed or self.ring.round <= target.dejected_until
        if roll.rout == "crash" or (roll.rout == "counter" and self.counters and not unable):
            marks.append(-BADLY)
        elif roll.rout == "free shot":
            marks.append(BADLY - 1)
        return not any(low + lead <= mark < high + lead for mark in marks)

    def compare(self, face: int, adds: Adds, against: Adds = ()) -> int:
        """By how much a die that was just rolled, with these added, beats those."""
        if self.recording:
            self.emit(Totalled(adds, against))
        return face + total(adds) - total(against)

    def chance(
        self, fighter: Fighter, purpose: str, percent: int, style: Adds = (), moot: bool = False
    ) -> bool:
        needs = percent + total(style) if style else percent
        face = self.roll(fighter.id, 100, purpose, True, False, moot or not 0 < needs < 100)
        if self.recording:
            self.emit(Chanced((("base", percent), *style)))
        return face <= needs
