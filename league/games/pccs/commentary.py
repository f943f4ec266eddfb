"""A bout as it would be called at ringside, from the record alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.events import Event
from league.games.engine.play import Outcome
from league.games.engine.telling import Call, Highlight
from league.games.engine.verdict import Finish
from league.games.pccs import events as e
from league.games.pccs import lines
from league.games.pccs.moves import Move
from league.games.pccs.setup import Setup
from league.games.pccs.state import IMPULSES_A_SECOND, Bout, open_bout

CLOSE_CALL = 25  # the chance of a knockout, in percent, that is worth remarking on


@dataclass(frozen=True, slots=True)
class _CallDraft:
    """A line of commentary before it is worded: the variants to pick from, and what fills them."""

    variants: lines.Lines
    actor: str | None = None
    highlight: Highlight = None
    figure: str = ""


def commentary(setup: Setup, events: Sequence[Event]) -> list[Call]:
    bout = open_bout(setup)
    calls: list[Call] = []
    used: dict[lines.Lines, int] = {}
    part, parrying = "", False
    for at, event in enumerate(events):
        if not isinstance(event, Outcome):
            continue
        draft = _draft(bout, event, parrying)
        event.apply(bout)
        parrying = isinstance(event, e.HitRolled) and event.move is Move.GRAB_PARRY
        part = bout.hold.part if bout.hold else part
        if draft:
            # Lines take turns, from a start that differs from bout to bout.
            used[draft.variants] = used.get(draft.variants, at) + 1
            a = bout.fighter(draft.actor) if draft.actor else bout.fighters[0]
            line = draft.variants[used[draft.variants] % len(draft.variants)]
            text = line.format(a=a.name, b=bout.foe(a).name, part=part, n=draft.figure)
            calls.append(Call(at, bout.phase, text, draft.highlight, draft.actor))
    return calls


def _draft(bout: Bout, event: Event, parrying: bool) -> _CallDraft | None:
    """What to say of an outcome, given the bout just before it."""
    match event:
        case e.ImpulseBegun(1) if not bout.ambushed:
            return _CallDraft(lines.BELL)
        case e.ImpulseBegun() if bout.hold and bout.impulses_to_win(bout.hold) == IMPULSES_A_SECOND:
            return _CallDraft(lines.NEARLY, bout.hold.victim.id)
        case e.HitRolled() | e.CheckRolled() if not event.made:
            return _CallDraft(lines.MISSES[event.move], event.by)
        case e.HoldTaken():
            return _hold(bout, event, parrying)
        case e.HoldEnded(Move.ESCAPE):
            close = bout.grip.kind not in (Move.GRAB, Move.LOCK)
            variants = lines.ESCAPES[bout.grip.kind]
            return _CallDraft(variants, bout.grip.victim.id, "near fall" if close else None)
        case e.HoldEnded(move) if move in lines.LET_GO:
            return _CallDraft(lines.LET_GO[move], bout.grip.holder.id)
        case e.JointDisabled(to):
            return _CallDraft(lines.DISABLED, to, "turning point")
        case e.DamageDealt():
            return _damage(bout, event)
        case e.KnockoutRolled(by, _, chance) if chance >= CLOSE_CALL and not event.out:
            return _CallDraft(lines.STILL_UP, by, "near fall")
        case e.StrikesRuled(allowed):
            return _CallDraft(lines.RULED_STRIKES[allowed])
        case e.ModifierRuled(to, value):
            return _CallDraft(lines.RULED_MODIFIER, to, figure=f"{value:+}")
        case e.DamageHealed(to, points):
            return _CallDraft(lines.RULED_HEALING, to, figure=str(points))
        case e.BoutEnded():
            return _ending(bout, event)
    return None


def _hold(bout: Bout, taken: e.HoldTaken, parrying: bool) -> _CallDraft:
    if taken.surprise or parrying:
        return _CallDraft(lines.AMBUSH if taken.surprise else lines.PARRIED, taken.by)
    if taken.kind is Move.GRAB and bout.hold:
        return _CallDraft(lines.SECOND_GRAB, taken.by)
    can_win = taken.kind not in (Move.GRAB, Move.LOCK)
    return _CallDraft(lines.HOLDS[taken.kind], taken.by, "turning point" if can_win else None)


def _damage(bout: Bout, dealt: e.DamageDealt) -> _CallDraft:
    victim = bout.fighter(dealt.to)
    heavy = 4 * dealt.points >= victim.twice_kv  # half the Knockout Value at once
    figure = f"{dealt.points} {dealt.harm.upper()}"
    highlight: Highlight = "turning point" if heavy else None
    return _CallDraft(lines.DAMAGE[dealt.move], bout.foe(victim).id, highlight, figure)


def _ending(bout: Bout, ended: e.BoutEnded) -> _CallDraft:
    if ended.winner is None:
        expired = ended.finish is Finish.TIME_LIMIT and bout.seconds >= bout.setup.minutes * 60
        return _CallDraft(lines.TIME if expired else lines.RULED_NO_WIN, figure=ended.finish.label)
    variants = lines.WINS[ended.finish] if ended.move else lines.RULED_WIN
    return _CallDraft(variants, ended.winner, "fall", ended.finish.label)
