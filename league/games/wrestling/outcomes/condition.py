"""Outcomes that change a wrestler's Endurance, senses or attributes."""

from league.events import event
from league.games.engine.play import Outcome
from league.games.wrestling.fighter import FIRST_FINISHER, NEXT_FINISHER, Effect, Fighter, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Attribute


@event("ring.hit")
class Hit(Outcome[Ring]):
    """A damaging move, a Cheap Shot or an Irish Whip has landed."""

    move: str
    by: str
    on: str
    damage: Adds
    finisher: int | None = None

    def apply(self, state: Ring) -> None:
        attacker, target = state.fighters[self.by], state.fighters[self.on]
        points = total(self.damage)
        _wound(state, target, points)
        target.let_go()
        attacker.prone = 0
        if self.finisher is None:
            attacker.owed[self.on] = attacker.owed.get(self.on, FIRST_FINISHER) - points
        else:
            attacker.owed[self.on] = NEXT_FINISHER
            attacker.finished[self.on] = (self.finisher, state.round)
        if attacker.hold and attacker.hold.kind == "grapple":
            attacker.let_go()


@event("ring.hurt")
class Hurt(Outcome[Ring]):
    """Damage without a hit: a missed dive's, a GM's, or the pain of a hold that `by` has on."""

    on: str
    damage: Adds
    by: str | None = None

    def apply(self, state: Ring) -> None:
        victim, points = state.fighters[self.on], total(self.damage)
        _wound(state, victim, points)
        if self.by and victim.held and victim.held.finisher is None:
            owed = state.fighters[self.by].owed
            owed[self.on] = owed.get(self.on, FIRST_FINISHER) - points


def _wound(state: Ring, victim: Fighter, points: int) -> None:
    victim.endurance = victim.endurance - points if points < victim.endurance else 0
    victim.disturbed = state.round


@event("ring.healed")
class Healed(Outcome[Ring]):
    on: str
    points: int

    def apply(self, state: Ring) -> None:
        state.fighters[self.on].endurance += self.points


@event("ring.stunned")
class Stunned(Outcome[Ring]):
    """A stun of so many turns, unless a running one is longer."""

    on: str
    turns: int

    def apply(self, state: Ring) -> None:
        victim = state.fighters[self.on]
        victim.stun = max(victim.stun, self.turns if state.house.short_stuns else self.turns + 1)
        victim.weapon, victim.disturbed = None, state.round
        victim.let_go()


@event("ring.floored")
class Floored(Outcome[Ring]):
    on: str

    def apply(self, state: Ring) -> None:
        victim = state.fighters[self.on]
        victim.prone, victim.braced = 2, False  # this round and the next
        victim.kept_down = False


@event("ring.cheated")
class Cheated(Outcome[Ring]):
    """A Cheap Shot has cost `by` this much Charisma."""

    by: str
    cost: Adds

    def apply(self, state: Ring) -> None:
        cheat = state.fighters[self.by]
        cheat.infamy += total(self.cost)
        cheat.rescore()


@event("ring.weakened")
class Weakened(Outcome[Ring]):
    on: str
    attribute: Attribute
    points: Adds
    turns: int

    def apply(self, state: Ring) -> None:
        victim = state.fighters[self.on]
        new = Effect("cheap shot", self.attribute, -total(self.points), state.round + self.turns)
        kept = (e for e in victim.effects if (e.cause, e.attribute) != (new.cause, new.attribute))
        victim.affect((*kept, new))


@event("ring.boosted")
class Boosted(Outcome[Ring]):
    on: str
    attribute: Attribute
    points: int
    turns: int

    def apply(self, state: Ring) -> None:
        fighter = state.fighters[self.on]
        new = Effect("taunt", self.attribute, self.points, state.round + self.turns)
        fighter.affect((new, *(e for e in fighter.effects if e.cause != new.cause)))


@event("ring.dejected")
class Dejected(Outcome[Ring]):
    on: str
    turns: int

    def apply(self, state: Ring) -> None:
        state.fighters[self.on].dejected_until = state.round + self.turns


@event("ring.chanted")
class Chanted(Outcome[Ring]):
    by: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.by].chanted = True


@event("ring.rallied")
class Rallied(Outcome[Ring]):
    """The crowd has brought a wrestler round."""

    on: str
    points: int

    def apply(self, state: Ring) -> None:
        fighter = state.fighters[self.on]
        fighter.stun = 0
        fighter.rise()
        fighter.endurance += self.points


@event("ring.modified")
class Modified(Outcome[Ring]):
    """The GM's modifier to a wrestler's next opposed roll now stands at `value`."""

    on: str
    value: int

    def apply(self, state: Ring) -> None:
        state.fighters[self.on].ruled = self.value
