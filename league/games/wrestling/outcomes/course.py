"""Outcomes that move the match along: the clock, comings and goings, falls and the finish."""

from league.events import event
from league.games.engine.play import Outcome
from league.games.engine.verdict import Finish, Verdict
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.lineup import Contestant
from league.games.wrestling.ring import Ring


@event("ring.ticked")
class Ticked(Outcome[Ring]):
    """A round is over, and everything that is timed runs down."""

    def apply(self, state: Ring) -> None:
        state.round += 1
        for fighter in state.fighters.values():
            if fighter.stun and not (state.house.short_stuns and fighter in state.active):
                fighter.stun -= 1
            if fighter.prone == 1 and (fighter.stun or fighter.held):
                fighter.kept_down = state.edition.rising
            elif fighter.prone:
                fighter.prone -= 1
            if fighter.held:
                fighter.disturbed = state.round
            elif not state.officiated:  # no count toward a knockout
                fighter.disturbed = state.round - 1
            if fighter.outside:
                fighter.rounds_outside = fighter.rounds_outside + 1 if state.referee else 0
            for effect in fighter.effects:
                if effect.until < state.round:
                    fighter.affect(tuple(e for e in fighter.effects if e is not effect))


@event("ring.turn_came")
class TurnCame(Outcome[Ring]):
    """A wrestler's turn has come. It is recorded only if a dive or a short stun may wait on it."""

    by: str

    def apply(self, state: Ring) -> None:
        fighter = state.fighters[self.by]
        fighter.last_turn = state.round
        if not (fighter.stun or fighter.held):
            for diver in state.divers_at(fighter):
                diver.seen_by = fighter
        elif fighter.stun and state.house.short_stuns:
            fighter.stun -= 1
            fighter.rise()


@event("ring.tagged")
class Tagged(Outcome[Ring]):
    by: str
    on: str

    def apply(self, state: Ring) -> None:
        state.place(state.fighters[self.by], "apron")
        state.place(state.fighters[self.on], "legal")
        state.regroup()


@event("ring.intervened")
class Intervened(Outcome[Ring]):
    """A partner has used their one attempt to break up a hold."""

    by: str

    def apply(self, state: Ring) -> None:
        state.fighters[self.by].saved = True


@event("ring.entered")
class Entered(Outcome[Ring]):
    side: int

    def apply(self, state: Ring) -> None:
        state.admit(state.sides[self.side])
        state.last_entry = state.round
        state.regroup()


@event("ring.invaded")
class Invaded(Outcome[Ring]):
    """A run-in. The guest belongs to no side, unless they are back after being eliminated."""

    guest: Contestant
    on: str
    turns: int

    def apply(self, state: Ring) -> None:
        newcomer = Fighter.of(self.guest, len(state.sides), state.house, {})
        guest = state.fighters.setdefault(newcomer.id, newcomer)
        state.place(guest, "guest")
        guest.against, guest.leaves_after = state.fighters[self.on], state.round + self.turns
        guest.outside, guest.stun = guest.against.outside, 0
        state.regroup()


@event("ring.meddled")
class Meddled(Outcome[Ring]):
    """A manager, who is not in the match, has got at a wrestler from ringside."""

    manager: str
    name: str
    on: str


@event("ring.left")
class Left(Outcome[Ring]):
    """A wrestler is eliminated, or ends a run-in. A partner on the apron takes their place."""

    by: str

    def apply(self, state: Ring) -> None:
        leaver = state.fighters[self.by]
        if leaver.status == "legal" and (partners := state.having("apron", leaver.side)):
            state.place(partners[0], "legal")
        state.place(leaver, "out")
        state.regroup()


@event("ring.refereed")
class Refereed(Outcome[Ring]):
    up: bool

    def apply(self, state: Ring) -> None:
        state.referee = self.up
        state.officiated = self.up or not state.edition.falls_need_referee
        state.referee_down_until = state.round + state.house.referee_down_rounds
        for fighter in () if state.officiated else state.active:
            if fighter.hold and fighter.hold.kind == "pin":
                fighter.hold.tries = 0


@event("ring.waived")
class Waived(Outcome[Ring]):
    """The limits on finishers are lifted."""

    def apply(self, state: Ring) -> None:
        state.waived = True


@event("ring.fall")
class Fall(Outcome[Ring]):
    by: str
    on: str
    finish: Finish

    def apply(self, state: Ring) -> None:
        state.falls[state.fighters[self.by].side] += 1


@event("ring.restarted")
class Restarted(Outcome[Ring]):
    """A restart between falls: everyone is in the ring, free, on their feet and empty-handed."""

    def apply(self, state: Ring) -> None:
        for fighter in state.active:
            fighter.let_go()
            fighter.stun = fighter.prone = fighter.rounds_outside = 0
            fighter.outside = fighter.braced = False
            fighter.weapon, fighter.finished = None, {}


@event("ring.ended")
class Ended(Outcome[Ring]):
    winner: int | None
    finish: Finish

    def apply(self, state: Ring) -> None:
        scored = state.parts.decided_by == "most_falls" or state.parts.falls_to_win > 1
        score = tuple(state.falls) if scored else ()
        state.verdict = Verdict(self.winner, self.finish, state.round, state.seconds, score)
