"""A bout's beats, from the record alone."""

from collections.abc import Sequence

from league.events import Event
from league.games.engine.beats import Beat, with_article
from league.games.engine.play import Outcome
from league.games.engine.verdict import Finish
from league.games.pccs import events as e
from league.games.pccs.commentary import CLOSE_CALL
from league.games.pccs.moves import CHOKES, PINS, Move
from league.games.pccs.setup import Setup
from league.games.pccs.state import Bout, open_bout

_HOLDS = {
    Move.GRAB: "hit.grab",
    Move.LOCK: "hit.lock",
    Move.JOINT_LOCK: "hit.joint_lock",
    **dict.fromkeys(PINS, "hit.hold_down"),
    **dict.fromkeys(CHOKES, "hit.choke"),
}
_BLOWS = {
    Move.STRIKE: "hit.strike",
    Move.THROW: "hit.throw",
    Move.DAMAGING_THROW: "hit.slam",
    Move.BITE: "hit.bite",
    Move.PULL_HAIR: "hit.pull_hair",
    Move.GOUGE: "hit.gouge",
}
_ESCAPES = {Move.GRAB: "escape.grip", **dict.fromkeys(PINS, "escape.bridge")}
_FALLS = {
    Finish.PINFALL: "fall.held_down",
    Finish.SUBMISSION: "fall.submission",
    Finish.KNOCKOUT: "fall.out_cold",
    Finish.DISQUALIFICATION: "fall.disqualification",
}


def beats(setup: Setup, events: Sequence[Event]) -> list[Beat]:
    bout, found, parried = open_bout(setup), [], False
    for event in events:
        if isinstance(event, Outcome):
            found += _beats(bout, event, parried)
            event.apply(bout)
            parried = isinstance(event, e.HitRolled) and event.move is Move.GRAB_PARRY
    return found


def _beats(bout: Bout, event: Event, parried: bool) -> list[Beat]:
    """The beats of an outcome, given the bout just before it."""

    def beat(kind: str, by: str, move: str = "", detail: str = "", force: float = 0) -> Beat:
        on = bout.foe(bout.fighter(by)).id if by else ""
        return Beat(kind, bout.phase, bout.seconds, by, on, move, detail, force)

    match event:
        case e.HitRolled() | e.CheckRolled() if not event.made and event.move is not Move.ESCAPE:
            return [beat("miss", event.by)]
        case e.CheckRolled() if not event.made:
            return [beat("struggle", event.by)]
        case e.HoldTaken(by, kind, part, surprise):
            key = "hit.ambush" if surprise else "hit.parry" if parried else _HOLDS[kind]
            return [beat(key, by, with_article(kind.label) if kind in CHOKES else "", part)]
        case e.HoldEnded(Move.ESCAPE):
            return [beat(_ESCAPES.get(bout.grip.kind, "escape.hold"), bout.grip.victim.id)]
        case e.JointDisabled(to, part):
            return [beat("disabled", to, detail=part)]
        case e.DamageDealt(to, _, _, None):
            return [beat("ruled.hurt", to)]
        case e.DamageDealt(to, points, _, move) if move in _BLOWS:
            victim = bout.fighter(to)
            return [beat(_BLOWS[move], bout.foe(victim).id, force=points / max(victim.twice_kv, 1))]
        case e.KnockoutRolled(by, _, chance) if chance >= CLOSE_CALL and not event.out:
            return [beat("still_up", by)]
        case e.BoutEnded(winner, finish, move):
            expired = finish is Finish.TIME_LIMIT and bout.seconds >= bout.setup.minutes * 60
            end = beat(f"end.{finish if move or expired else 'ruled'}", winner or "")
            return [beat(_FALLS[finish], winner), end] if winner and move else [end]
    return []
