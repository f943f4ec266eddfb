"""What comes out of a fight's rules, and what each does to its state."""

from dataclasses import replace

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.decision import Measure
from league.bowl.rules.fight.faces import Face
from league.bowl.rules.fight.state import Fight, Footing, Ruling
from league.bowl.rules.harm import CardEffect, Casualty, Harm, Spell
from league.bowl.rules.lineup import Reserve, Skill
from league.bowl.rules.passes import Range
from league.bowl.rules.stats import Modifiers, Stat, added
from league.events import event
from league.games.engine.play import Outcome
from league.games.engine.verdict import Finish, Verdict


@event("bowl.play.spending_allowed")
class SpendingAllowed(Outcome[Fight]):
    reserves: tuple[Reserve, ...]

    def apply(self, state: Fight) -> None:
        state.may_spend |= set(self.reserves)


@event("bowl.play.order_set")
class Ordered(Outcome[Fight]):
    sides: tuple[int, ...]

    def apply(self, state: Fight) -> None:
        state.order = self.sides


@event("bowl.play.kicked_off")
class KickedOff(Outcome[Fight]):
    result: str
    turns: int
    slippery: bool

    def apply(self, state: Fight) -> None:
        state.turns, state.slippery = self.turns, self.slippery


@event("bowl.play.crowd_roared")
class Roared(Outcome[Fight]):
    side: int
    adds: Modifiers
    total: int


@event("bowl.play.reroll_won")
class RerollWon(Outcome[Fight]):
    side: int

    def apply(self, state: Fight) -> None:
        state.benches[self.side].rerolls += 1


@event("bowl.play.reroll_spent")
class RerollSpent(Outcome[Fight]):
    who: str

    def apply(self, state: Fight) -> None:
        state.benches[state[self.who].side].rerolls -= 1
        state.rerolled = True


@event("bowl.play.skill_rerolled")
class SkillRerolled(Outcome[Fight]):
    who: str
    skill: Skill


@event("bowl.play.turn_begun")
class TurnBegun(Outcome[Fight]):
    side: int
    turn: int

    def apply(self, state: Fight) -> None:
        state.active, state.turn = self.side, self.turn
        state.blitzed = state.fouled = state.passed = False
        state.rerolled = state.turned_over = False
        for fighter in state.members(self.side):
            fighter.acted, fighter.dazed = False, fighter.footing is Footing.STUNNED


@event("bowl.play.stun_passed")
class StunPassed(Outcome[Fight]):
    who: str

    def apply(self, state: Fight) -> None:
        state.place(self.who, Footing.PRONE)


@event("bowl.play.turnover")
class Turnover(Outcome[Fight]):
    side: int

    def apply(self, state: Fight) -> None:
        state.turned_over = True


@event("bowl.play.acted")
class Acted(Outcome[Fight]):
    who: str
    action: str
    target: str | None
    blitz: bool

    def apply(self, state: Fight) -> None:
        state[self.who].acted = True
        state.blitzed |= self.blitz
        state.fouled |= self.action == "foul"
        state.strike(self.who, None)
        if self.target:
            state.strike(self.target, state[self.who].side)


@event("bowl.play.thrown")
class Thrown(Outcome[Fight]):
    who: str
    catcher: str | None
    range: Range

    def apply(self, state: Fight) -> None:
        state.passed = True


@event("bowl.play.moved")
class Moved(Outcome[Fight]):
    """Getting up, breaking away, being pushed, falling or leaving: each ends all engagements."""

    who: str
    how: str
    footing: Footing

    def apply(self, state: Fight) -> None:
        if self.footing is Footing.PRONE:
            state.fell(self.who, self.footing)
        else:
            state.place(self.who, self.footing)


@event("bowl.play.engaged")
class Engaged(Outcome[Fight]):
    who: str
    target: str

    def apply(self, state: Fight) -> None:
        state[self.who].engaged.add(self.target)
        state[self.target].engaged.add(self.who)


@event("bowl.play.tested")
class Tested(Outcome[Fight]):
    """A d6 check that passes on `need` or more. `boon` is the referee's modifier that it spent."""

    who: str
    test: str
    adds: Modifiers
    need: int
    passed: bool
    boon: int

    def apply(self, state: Fight) -> None:
        state[self.who].boon -= self.boon
        state.retry, state.faces = chances.on(self.need), ()


@event("bowl.play.dared")
class Dared(Outcome[Fight]):
    who: str
    against: int
    passed: bool

    def apply(self, state: Fight) -> None:
        state.retry, state.faces = chances.over(self.against), ()


@event("bowl.play.block_rolled")
class BlockRolled(Outcome[Fight]):
    who: str
    target: str
    attack: Modifiers
    defence: Modifiers
    faces: tuple[Face, ...]

    def apply(self, state: Fight) -> None:
        pair = state[self.who], state[self.target]
        state.retry = chances.to_fell(*pair, added(self.attack), added(self.defence))
        state.faces = self.faces


@event("bowl.play.block_landed")
class BlockLanded(Outcome[Fight]):
    who: str
    target: str
    face: Face

    def apply(self, state: Fight) -> None:
        state.strike(self.who, state[self.target].side)


@event("bowl.play.armour_rolled")
class ArmourRolled(Outcome[Fight]):
    who: str
    adds: Modifiers
    broken: bool


@event("bowl.play.injured")
class Injured(Outcome[Fight]):
    """An injury. `twist` names what changed the table's result: Thick Skull, or poison."""

    who: str
    harm: Harm
    by: str | None = None
    adds: Modifiers = ()
    twist: str | None = None

    def apply(self, state: Fight) -> None:
        if self.harm is Harm.STUNNED:
            state.fell(self.who, Footing.STUNNED)
            return
        state.fell(self.who, Footing.OUT)
        holder = state[self.who].blame.holder
        state[self.who].hurt = Casualty(
            self.who, self.harm, self.by or holder, by_card=bool(holder)
        )
        if self.by and self.twist == "poison":
            state[self.by].poison_spent = True


@event("bowl.play.injury_lasted")
class Lasted(Outcome[Fight]):
    who: str
    lost: Stat | None

    def apply(self, state: Fight) -> None:
        fighter = state[self.who]
        fighter.hurt = fighter.hurt and replace(fighter.hurt, lost=self.lost)


@event("bowl.play.apothecary_called")
class ApothecaryCalled(Outcome[Fight]):
    who: str
    healed: bool

    def apply(self, state: Fight) -> None:
        fighter = state[self.who]
        state.benches[fighter.side].apothecary = False
        fighter.hurt = fighter.hurt and replace(fighter.hurt, healed=self.healed)


@event("bowl.play.spell_aimed")
class SpellAimed(Outcome[Fight]):
    side: int
    spell: Spell
    target: str
    hit: bool

    def apply(self, state: Fight) -> None:
        state.benches[self.side].wizard = False
        state.strike(self.target, self.side)


@event("bowl.play.roused")
class Roused(Outcome[Fight]):
    who: str
    woke: bool

    def apply(self, state: Fight) -> None:
        state[self.who].woke = self.woke


@event("bowl.play.ruling_heard")
class RulingHeard(Outcome[Fight]):
    """A ruling or a card. What can't upset an action counts at once; the rest waits its turn."""

    effect: CardEffect
    who: str | None
    amount: int
    holder: str | None = None

    def apply(self, state: Fight) -> None:
        if self.who and self.effect is CardEffect.MODIFIER:
            state[self.who].boon += self.amount
        elif self.who and self.effect is CardEffect.REROLL:
            state.benches[state[self.who].side].rerolls += 1
        elif self.effect is not CardEffect.STORY:
            state.rulings.append(Ruling(self.effect, self.who, self.amount, self.holder))


@event("bowl.play.ruling_applied")
class RulingApplied(Outcome[Fight]):
    effect: CardEffect
    who: str | None
    amount: int

    def apply(self, state: Fight) -> None:
        holder = state.rulings.pop(0).holder
        if self.who:
            player = state.fighters.get(holder or "")
            state.strike(self.who, player.side if player else None, holder)
        if self.who and self.effect is CardEffect.STRENGTH:
            state[self.who].strength = max(1, state[self.who].strength + self.amount)
        elif self.who and self.effect is CardEffect.RESTORE:
            state[self.who].hurt = state[self.who].woke = None


@event("bowl.play.decided")
class Decided(Outcome[Fight]):
    """The end. A decision has the `measure` that settled it, and each side's `score` in that."""

    winner: int | None
    finish: Finish
    measure: Measure | None = None
    score: tuple[int, ...] = ()

    def apply(self, state: Fight) -> None:
        state.verdict = Verdict(self.winner, self.finish, max(1, state.turn), score=self.score)
