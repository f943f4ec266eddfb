"""Every word that a wrestler can choose on a turn or as a counter, and the rule that it plays."""

from collections.abc import Callable
from dataclasses import dataclass

from league.games.wrestling.fighter import FINISHER_WORDS, Fighter
from league.games.wrestling.forms import Adds
from league.games.wrestling.moves import crowd, flying, footwork, irish_whip, pin, special, weapon
from league.games.wrestling.moves.body_blow import BODY_BLOW, body_blow
from league.games.wrestling.moves.cheap_shot import CHEAP_SHOT, cheap_shot
from league.games.wrestling.moves.grapple import GRAPPLE, grapple
from league.games.wrestling.moves.submission import SUBMISSION, struggle, submission
from league.games.wrestling.opposed_rolls import OpposedRoll
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, Opening, RingTable


@dataclass(frozen=True, slots=True)
class Move:
    """A move on the menu: the rule that plays it, and the opposed roll that it starts with."""

    label: str
    play: Callable[[RingTable, Fighter, Fighter, Manner], Opening | None]
    roll: OpposedRoll | None = None
    armed: bool = False
    free: bool = False
    """Whether the wrestler still has their turn afterwards."""


def _keep_hold(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    hold = attacker.hold
    if hold and hold.kind == "pin":
        pin.count(table, hold)
    elif hold and hold.kind == "submission":
        struggle(table, hold)


MOVES = {
    "body_blow": Move("Body Blow", body_blow, BODY_BLOW),
    "cheap_shot": Move("Cheap Shot", cheap_shot, CHEAP_SHOT),
    "grapple": Move("Grapple", grapple, GRAPPLE),
    "irish_whip": Move("Irish Whip", irish_whip.irish_whip, irish_whip.IRISH_WHIP),
    "toss": Move("Toss through the ropes", irish_whip.toss, irish_whip.TOSS),
    "rip_cushion": Move("Rip the cushion off the turnbuckle", irish_whip.rip_cushion),
    "turnbuckle": Move("Climb the turnbuckle for a Flying Attack", flying.go_up_top),
    "ropes": Move("Run the ropes for a Flying Attack", flying.hit_the_ropes),
    "flying": Move("Flying Attack", flying.flying_attack, flying.FLYING),
    "flee": Move("Flee the dive", flying.flee),
    "power": Move("Power Attack", special.power_attack, special.POWER),
    "drop": Move("Drop Attack", special.drop_attack, special.DROP),
    "submission": Move("Submission", submission, SUBMISSION),
    "pin": Move("Pin", pin.pin, pin.PIN),
    "throw_out": Move("Throw over the top rope", pin.throw_out, pin.THROW_OUT),
    "taunt": Move("Taunt", crowd.taunt, crowd.TAUNT),
    "pick_up": Move("Pick up a weapon", weapon.pick_up),
    "weapon": Move("Weapon Strike", body_blow, BODY_BLOW, armed=True),
    "weapon_dive": Move("Flying Weapon Strike", flying.flying_attack, flying.FLYING, armed=True),
    "disarm": Move("Take the weapon", weapon.disarm),
    "defend": Move("Defend", footwork.defend),
    "tag": Move("Tag a partner", footwork.tag),
    "climb": Move("Climb for the win", footwork.climb),
    "hold": Move("Keep the hold on", _keep_hold),
    "wait": Move("Do nothing", footwork.wait),
    "release": Move("Give it up, and do something else", footwork.release, free=True),
    "leave": Move("Leave the ring, and then act", footwork.cross_the_ropes, free=True),
    "enter": Move("Get back in the ring, and then act", footwork.cross_the_ropes, free=True),
}


def move_called(fighter: Fighter, word: str) -> Move:
    return MOVES.get(word) or MOVES[fighter.sheet.finishers[FINISHER_WORDS.index(word)].kind]


def counter_bonus(fighter: Fighter, word: str, opening: str) -> Adds:
    if not opening.endswith("counter"):
        return ()
    bonus = fighter.styles.get(Edge.COUNTER, ())
    roll = move_called(fighter, word).roll
    if opening == "whip_counter" and roll and roll.name in ("body_blow", "irish_whip"):
        bonus += (("momentum", 2),)
    return bonus
