"""Outcomes that change where wrestlers are and what they have hold of."""

from league.events import event
from league.games.engine.play import Outcome
from league.games.wrestling.fighter import Hold, HoldKind, Perch
from league.games.wrestling.ring import Ring


@event("ring.faced")
class Faced(Outcome[Ring]):
    by: str
    on: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.by].facing = state.fighters[self.on]


@event("ring.held")
class Held(Outcome[Ring]):
    kind: HoldKind
    by: str
    on: str
    finisher: int | None = None

    def apply(self, state: Ring) -> None:
        holder, victim = state.fighters[self.by], state.fighters[self.on]
        if not holder.hold:  # a grapple becomes a submission without letting the victim up
            holder.let_go()
        victim.let_go()
        holder.hold = victim.held = Hold(self.kind, holder, victim, self.finisher)
        holder.prone, victim.disturbed = 0, state.round
        if self.kind == "pin" and len(holder.foes) > 1:  # where a rival may break it up
            holder.recent.append("cover")


@event("ring.kept")
class Kept(Outcome[Ring]):
    """A hold has outlasted one more count or struggle, which leaves these successes against it."""

    by: str
    escapes: int = 0
    endured: int = 0

    def apply(self, state: Ring) -> None:
        hold = state.fighters[self.by].hold
        if hold and (hold.kind != "pin" or state.officiated):
            hold.tries, hold.escapes, hold.endured = hold.tries + 1, self.escapes, self.endured


@event("ring.escaped")
class Escaped(Outcome[Ring]):
    by: str

    def apply(self, state: Ring) -> None:
        victim = state.fighters[self.by]
        if victim.held and victim.held.kind == "pin":
            victim.prone = 0
        victim.break_away()


@event("ring.released")
class Released(Outcome[Ring]):
    """A hold, a perch or a climb is over."""

    by: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.by].let_go()


@event("ring.perched")
class Perched(Outcome[Ring]):
    by: str
    perch: Perch

    def apply(self, state: Ring) -> None:
        diver = state.fighters[self.by]
        diver.perch, diver.seen_by = self.perch, None
        diver.recent.append("flying")
        if state.edition.rising:
            diver.prone = 0


@event("ring.fled")
class Fled(Outcome[Ring]):
    """`by` has moved out of range of the dive that `on` had set up."""

    by: str
    on: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.on].perch = None


@event("ring.climbed")
class Climbed(Outcome[Ring]):
    by: str

    def apply(self, state: Ring) -> None:
        climber = state.fighters[self.by]
        if not climber.climbed:
            climber.recent.append("climb")
        climber.climbed += 1
        if state.edition.rising:
            climber.prone = 0


@event("ring.guarded")
class Guarded(Outcome[Ring]):
    by: str
    on: str

    def apply(self, state: Ring) -> None:
        defender = state.fighters[self.by]
        defender.guarding, defender.last_turn = state.fighters[self.on], state.round
        defender.recent.append("defend")


@event("ring.cornered")
class Cornered(Outcome[Ring]):
    on: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.on].braced = True


@event("ring.steadied")
class Steadied(Outcome[Ring]):
    """Their turn has come, which ends a Defend and takes them out of the corner."""

    by: str

    def apply(self, state: Ring) -> None:
        fighter = state.fighters[self.by]
        fighter.guarding, fighter.braced = None, False


@event("ring.exposed")
class Exposed(Outcome[Ring]):
    """The cushion is off the turnbuckle."""

    by: str

    def apply(self, state: Ring) -> None:
        state.cushion = False


@event("ring.armed")
class Armed(Outcome[Ring]):
    by: str
    weapon: str
    taken_from: str | None = None

    def apply(self, state: Ring) -> None:
        state.fighters[self.by].weapon = self.weapon
        if self.taken_from:
            state.fighters[self.taken_from].weapon = None


@event("ring.crossed")
class Crossed(Outcome[Ring]):
    """A wrestler has gone out through the ropes, or come back in."""

    on: str
    outside: bool

    def apply(self, state: Ring) -> None:
        fighter = state.fighters[self.on]
        fighter.outside, fighter.rounds_outside, fighter.braced = self.outside, 0, False
