"""The audit: a bout step by step, from the record alone.

Every roll here is made by rolling low. So on a die, what helps is taken off and what hinders is
added, and the total stands against the unmodified difficulty.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.events import Event
from league.games.engine.play import GM, Declared, DieRolled, Outcome
from league.games.engine.telling import Modifier, Rule, Step, Throw
from league.games.engine.verdict import Finish
from league.games.pccs import citations as cite
from league.games.pccs import events as e
from league.games.pccs.display import hold_name
from league.games.pccs.moves import ESCAPE_DIFFICULTY, Move
from league.games.pccs.setup import Setup
from league.games.pccs.state import IMPULSES_A_PHASE, Bout, open_bout

_FACTORS = {
    e.Factor.SL: "own SL",
    e.Factor.FOE_SL: "opponent's SL",
    e.Factor.JOINTS: "disabled joints",
    e.Factor.FOE_JOINTS: "opponent's disabled joints",
    e.Factor.PARRY: "Partial Parry",
    e.Factor.GM: "GM's modifier",
}


@dataclass(frozen=True, slots=True)
class _StepDraft:
    """A step before it has its dice. The modifiers go on the last of them."""

    actor: str
    action: str
    outcome: str
    rules: tuple[Rule, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    target: str | None = None


def steps(setup: Setup, events: Sequence[Event]) -> list[Step]:
    bout = open_bout(setup)
    found: list[Step] = []
    dice: list[DieRolled] = []
    reason: str | None = None  # of the ruling whose outcome comes next

    def close(draft: _StepDraft) -> None:
        found.append(_step(bout, draft, dice))
        dice.clear()

    for event in events:
        if isinstance(event, DieRolled):
            dice.append(event)
        elif isinstance(event, Declared):
            if dice:
                close(_unfinished(dice, "interrupted by a declaration"))
            reason = event.reason if event.by == GM else None
        elif isinstance(event, Outcome):
            draft = _draft(bout, event, dice)
            event.apply(bout)
            if draft and reason is not None:
                draft = replace(draft, actor=GM, action="ruling", rules=(Rule(reason, "GM"),))
            if draft:
                close(draft)
            reason = None
    if dice:
        close(_unfinished(dice, "not finished yet"))
    return found


def _step(bout: Bout, draft: _StepDraft, dice: list[DieRolled]) -> Step:
    throws = tuple(Throw(die, draft.modifiers if die is dice[-1] else ()) for die in dice)
    outcome = f"impulse {(bout.impulse - 1) % IMPULSES_A_PHASE + 1}: {draft.outcome}"
    left = {fighter.id: fighter.left for fighter in bout.fighters}
    return Step(
        bout.phase, draft.actor, draft.action, throws, outcome, draft.rules, left, draft.target
    )


def _unfinished(dice: list[DieRolled], why: str) -> _StepDraft:
    return _StepDraft(dice[0].by, dice[0].purpose.replace("_", " "), why)


def _draft(bout: Bout, event: Event, dice: list[DieRolled]) -> _StepDraft | None:
    """The step for an outcome, given the bout just before it."""
    match event:
        case e.MoveBegun(by, move, cost):
            ours = move in (Move.STRIKE, Move.WAIT, Move.RELEASE)
            rules = (cite.OUR_COST,) if ours else (cite.COST, cite.PAYING)
            return _StepDraft(by, f"begin {move.label}", f"costs {cost} CA", rules)
        case e.ParryCharged(by, cost):
            return _StepDraft(by, "pay for grab parry", f"costs {cost} CA", (cite.PARRY,))
        case e.OrderRolled(first):
            return _StepDraft(GM, "order", f"{bout.fighter(first).name} goes first", (cite.ORDER,))
        case e.HitRolled():
            return _hit(bout, event)
        case e.CheckRolled():
            return _check(bout, event, dice)
        case e.HoldTaken():
            return _hold(bout, event)
        case e.HoldEnded(move):
            actor = bout.grip.victim if move is Move.ESCAPE else bout.grip.holder
            ended = _StepDraft(actor.id, "end of hold", "both are free", (cite.RELEASES[move],))
            return _with_lost_moves(bout, ended)
        case e.JointDisabled(to, part):
            return _StepDraft(to, "injury", f"the {part} is disabled", (cite.DISABLED,))
        case e.DamageDealt():
            return _damage(bout, event, dice)
        case e.KnockoutRolled():
            return _knockout(bout, event)
        case e.SurprisePassed():
            return _StepDraft(bout.grip.victim.id, "surprise", "it passes", (cite.SURPRISE_PASSES,))
        case e.BoutEnded():
            return _ending(bout, event)
    return _ruling(bout, event)


def _ruling(bout: Bout, event: Event) -> _StepDraft | None:
    match event:
        case e.StrikesRuled(allowed):
            to, text = None, f"a locked fighter may {'' if allowed else 'not '}strike"
        case e.SurpriseRuled(to):
            text = f"{bout.fighter(to).name} is surprised"
        case e.ModifierRuled(to, value):
            text = f"{bout.fighter(to).name} rolls at {value:+} SL"
        case e.DamageHealed(to, points):
            text = f"{bout.fighter(to).name} recovers {points} PD"
        case _:
            return None
    return _StepDraft(GM, "ruling", text, target=to)


def _hit(bout: Bout, hit: e.HitRolled) -> _StepDraft:
    house, loaded = bout.house, bool(bout.setup.hit_table)
    modifiers = _against_the_die(hit.factors, house.hit_step)
    if rest := house.hit_base - hit.chance - sum(modifier.value for modifier in modifiers):
        modifiers += (Modifier("hit table" if loaded else "limit on the chance", rest),)
    total = hit.roll + house.hit_base - hit.chance
    outcome = (
        f"{'hits' if hit.made else 'misses'}: rolled {hit.roll}, needing {hit.chance} or less "
        f"(modified, {total} against {house.hit_base})"
    )
    rules = (cite.TABLE if loaded else cite.FORMULA, *_cited(hit.factors))
    if hit.move is Move.GRAB_PARRY:
        rules += (cite.CAUGHT,)
    return _StepDraft(hit.by, hit.move.label, outcome, rules, modifiers, _other(bout, hit.by))


def _check(bout: Bout, check: e.CheckRolled, dice: list[DieRolled]) -> _StepDraft:
    earlier = Modifier("first two dice", check.roll - dice[-1].face)
    margin = check.target - check.roll
    outcome = (
        f"{'succeeds' if check.made else 'fails'} by {abs(margin)}: rolled {check.roll}, "
        f"needing {check.target} or less "
        f"(modified, {check.base - margin} against difficulty {check.base})"
    )
    ours = check.move is Move.ESCAPE and bout.grip.kind not in ESCAPE_DIFFICULTY
    rules = (cite.OUR_DIFFICULTY if ours else cite.DIFFICULTY, cite.CHECK, *_cited(check.factors))
    modifiers = (earlier, *_against_the_die(check.factors, 1))
    return _StepDraft(check.by, check.move.label, outcome, rules, modifiers, _other(bout, check.by))


def _hold(bout: Bout, taken: e.HoldTaken) -> _StepDraft:
    rules = (cite.SURPRISE,) if taken.surprise else ()
    draft = _StepDraft(
        taken.by,
        "hold",
        f"{hold_name(taken.kind, taken.part)}{', by surprise' * taken.surprise}",
        (*rules, cite.HOLDS[taken.kind]),
        target=_other(bout, taken.by),
    )
    return _with_lost_moves(bout, draft)


def _with_lost_moves(bout: Bout, draft: _StepDraft) -> _StepDraft:
    for fighter in bout.fighters:
        if fighter.move and fighter.move is not Move.WAIT:
            lost = f"{fighter.name}'s {fighter.move.label} is cancelled"
            short = f", {fighter.owed} CA short" if fighter.owed else ""
            rule = cite.RACE if fighter.move is Move.ESCAPE else cite.CANCELLED
            outcome = f"{draft.outcome}; {lost}{short}"
            draft = replace(draft, outcome=outcome, rules=(*draft.rules, rule))
    return draft


def _damage(bout: Bout, dealt: e.DamageDealt, dice: list[DieRolled]) -> _StepDraft:
    outcome = f"{bout.fighter(dealt.to).name} takes {dealt.points} {dealt.harm.upper()}"
    if dealt.move is None:
        return _StepDraft(GM, "ruling", outcome, target=dealt.to)
    times = Modifier("times the success", dealt.points - dice[-1].face)
    by, action = _other(bout, dealt.to), f"{dealt.move.label} damage"
    rules = (cite.DAMAGE[dealt.move], *([cite.STILL_ON] if dealt.move is Move.GARROTTE else []))
    return _StepDraft(by, action, outcome, rules, (times,) if times.value else (), dealt.to)


def _knockout(bout: Bout, roll: e.KnockoutRolled) -> _StepDraft:
    fighter = bout.fighter(roll.by)
    outcome = (
        f"{'knocked out' if roll.out else 'fights on'}: {fighter.pd} PD + "
        f"{fighter.hurt - fighter.pd} SP against KV {fighter.kv} is out on {roll.chance} or less"
    )
    return _StepDraft(roll.by, "knockout roll", outcome, (cite.KNOCKOUT,))


def _ending(bout: Bout, ended: e.BoutEnded) -> _StepDraft:
    if ended.winner is None:
        return _StepDraft(GM, "finish", ended.finish.label, (cite.CLOCK,))
    knocked_out = ended.finish is Finish.KNOCKOUT
    rules = () if knocked_out or not ended.move else (cite.ENDINGS[ended.move],)
    outcome = f"{bout.fighter(ended.winner).name} wins by {ended.finish.label}"
    loser = _other(bout, ended.winner)
    return _StepDraft(ended.winner, "finish", outcome, rules or (cite.KNOCKED_OUT,), target=loser)


def _against_the_die(factors: e.Factors, step: int) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(_FACTORS.get(factor) or factor.replace("_", " "), -step * value)
        for factor, value in factors
    )


def _cited(factors: e.Factors) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(cite.FACTORS[f] for f, _ in factors if f in cite.FACTORS))


def _other(bout: Bout, id: str) -> str:
    return bout.foe(bout.fighter(id)).id
