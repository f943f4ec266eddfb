"""What can happen in a bout. `by` and `to` are fighters' ids."""

from enum import StrEnum

from league.events import event
from league.games.engine.play import Outcome
from league.games.engine.verdict import Finish, Verdict
from league.games.pccs.moves import CHOKES, PINS, DamageKind, Move, Part
from league.games.pccs.state import IMPULSES_A_PHASE, Bout, Hold


class Factor(StrEnum):
    """Something that made a roll easier or harder."""

    SL = "sl"
    JOINTS = "joints"
    FOE_SL = "foe_sl"
    FOE_JOINTS = "foe_joints"
    GRABBED = "grabbed"
    LOCKED = "locked"
    SECOND_GRAB = "second_grab"
    AIM = "aim"
    PARRY = "parry"
    JOINT_LOCK = "joint_lock"
    ESCAPE_BONUS = "escape_bonus"
    GM = "gm"


Factors = tuple[tuple[Factor, int], ...]


@event("pccs.impulse.begun")
class ImpulseBegun(Outcome[Bout]):
    """A new impulse. `n` counts from the bell."""

    n: int

    def apply(self, state: Bout) -> None:
        state.impulse = self.n
        place = (self.n - 1) % IMPULSES_A_PHASE
        for fighter in state.fighters:
            if place == 0 and fighter.move is Move.WAIT:
                fighter.move = None
            fighter.shock, fighter.ready = 0, fighter.shares[place]
            fighter.pay()


@event("pccs.move.begun")
class MoveBegun(Outcome[Bout]):
    by: str
    move: Move
    cost: int

    def apply(self, state: Bout) -> None:
        fighter = state.fighter(self.by)
        fighter.move, fighter.owed, fighter.fresh = self.move, self.cost, False
        if state.holds(fighter):
            state.grip.bitten = False
        fighter.pay()


@event("pccs.move.paid")
class MovePaid(Outcome[Bout]):
    """A move is paid for in full, and takes effect now."""

    by: str
    move: Move

    def apply(self, state: Bout) -> None:
        state.fighter(self.by).move = None


@event("pccs.parry.charged")
class ParryCharged(Outcome[Bout]):
    """CA is charged for a Grab Parry, or for the recovery if it fails."""

    by: str
    cost: int

    def apply(self, state: Bout) -> None:
        fighter = state.fighter(self.by)
        fighter.debt += self.cost
        fighter.pay()


@event("pccs.order.rolled")
class OrderRolled(Outcome[Bout]):
    first: str


@event("pccs.hit.rolled")
class HitRolled(Outcome[Bout]):
    by: str
    move: Move
    roll: int
    chance: int
    factors: Factors

    @property
    def made(self) -> bool:
        return self.roll <= self.chance


@event("pccs.check.rolled")
class CheckRolled(Outcome[Bout]):
    by: str
    move: Move
    roll: int
    base: int
    factors: Factors

    @property
    def target(self) -> int:
        return self.base + sum(value for _, value in self.factors)

    @property
    def made(self) -> bool:
        return self.roll <= self.target


@event("pccs.hold.taken")
class HoldTaken(Outcome[Bout]):
    by: str
    kind: Move
    part: Part
    surprise: bool = False

    def apply(self, state: Bout) -> None:
        holder, old = state.fighter(self.by), state.hold
        # Freeing a hand doesn't restart the count.
        since = old.since if old and old.kind in PINS and self.kind in PINS else state.impulse
        victim = state.foe(holder)
        state.change_hold(Hold(holder, victim, self.kind, self.part, since, self.surprise))
        if self.surprise:
            state.ambushed = None


@event("pccs.hold.ended")
class HoldEnded(Outcome[Bout]):
    move: Move

    def apply(self, state: Bout) -> None:
        state.change_hold(None)


@event("pccs.joint.disabled")
class JointDisabled(Outcome[Bout]):
    to: str
    part: Part

    def apply(self, state: Bout) -> None:
        state.fighter(self.to).disabled += (self.part,)


@event("pccs.damage.dealt")
class DamageDealt(Outcome[Bout]):
    """A fighter takes damage. `move` is None when it is the GM's ruling."""

    to: str
    points: int
    harm: DamageKind
    move: Move | None

    def apply(self, state: Bout) -> None:
        fighter = state.fighter(self.to)
        if self.harm is DamageKind.PD:
            fighter.pd += self.points
        elif self.move in CHOKES:
            fighter.choked += self.points
            state.grip.bitten = True
        else:
            fighter.shock += self.points


@event("pccs.damage.healed")
class DamageHealed(Outcome[Bout]):
    to: str
    points: int

    def apply(self, state: Bout) -> None:
        state.fighter(self.to).pd -= self.points


@event("pccs.knockout.rolled")
class KnockoutRolled(Outcome[Bout]):
    by: str
    roll: int
    chance: int

    @property
    def out(self) -> bool:
        return self.roll <= self.chance

    def apply(self, state: Bout) -> None:
        state.fighter(self.by).knocked_out = self.out


@event("pccs.surprise.ruled")
class SurpriseRuled(Outcome[Bout]):
    to: str

    def apply(self, state: Bout) -> None:
        state.ambushed = state.fighter(self.to)


@event("pccs.surprise.passed")
class SurprisePassed(Outcome[Bout]):
    def apply(self, state: Bout) -> None:
        state.grip.surprise = False


@event("pccs.strikes.ruled")
class StrikesRuled(Outcome[Bout]):
    allowed: bool

    def apply(self, state: Bout) -> None:
        state.locked_strikes = self.allowed


@event("pccs.modifier.ruled")
class ModifierRuled(Outcome[Bout]):
    to: str
    value: int

    def apply(self, state: Bout) -> None:
        state.fighter(self.to).modifier = self.value


@event("pccs.bout.ended")
class BoutEnded(Outcome[Bout]):
    """The bout is over. `move` is what ended it, or None for the clock and the GM."""

    winner: str | None
    finish: Finish
    move: Move | None = None

    def apply(self, state: Bout) -> None:
        side = None if self.winner is None else state.fighter(self.winner).side
        state.verdict = Verdict(side, self.finish, state.phase, state.seconds)
        if self.winner and self.finish is Finish.KNOCKOUT:  # the GM may rule one without a roll
            state.foe(state.fighter(self.winner)).knocked_out = True
