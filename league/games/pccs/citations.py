"""The rules that an audit cites, in our own words, and whose each one is."""

from league.games.engine.telling import Rule
from league.games.pccs.events import Factor
from league.games.pccs.moves import CHOKES, DIRTY, FOULS, LOCKS, PINS, THROWS, Move

COST = Rule("A wrestling move costs 4 CA, and taking off a garrotte 3.", "book")
PAYING = Rule("A move lands as soon as it is paid for in full.", "base game")
OUR_COST = Rule("A strike has the house's cost; waiting and letting go are free.", "ruling")
RACE = Rule("An escape not paid for by the time the hold changes must start again.", "book")
CANCELLED = Rule("Any change of hold cancels the moves in progress.", "ruling")
ORDER = Rule("A d6 orders two moves paid together: 1 to 3 favours the first side.", "ruling")
PARRY = Rule("A Grab Parry costs 1 CA, and 1 more to recover from if it fails.", "book")
FORMULA = Rule("The chance to hit moves by steps with SL, WC and parry, within limits.", "ruling")
TABLE = Rule("The chance to hit comes from the table that the GM loaded.", "GM")
CHECK = Rule("A check is 3d6 at or under the difficulty, moved by both skill levels.", "base game")
DIFFICULTY = Rule("The difficulty is the one in the supplement's table.", "book")
OUR_DIFFICULTY = Rule("The table has no escape from this hold, so the house sets it.", "ruling")
CAUGHT = Rule("A Grab Parry that works holds the attacking limb.", "book")
SURPRISE = Rule("The GM may count a surprised fighter as grabbed already.", "book")
SURPRISE_PASSES = Rule("Surprise lasts until the attacker's first move is made.", "ruling")
DISABLED = Rule("Escaping a joint lock disables the joint.", "book")
KNOCKOUT = Rule("PD and SP, set against the Knockout Value, give a chance on d100.", "base game")
CLOCK = Rule("A bout that reaches its time limit is a draw.", "ruling")

FACTORS = {
    Factor.GRABBED: Rule("A grabbed fighter is at -4 SL, except to escape.", "book"),
    Factor.LOCKED: Rule("Where the GM allows a strike from a lock, it is at -16 SL.", "book"),
    Factor.SECOND_GRAB: Rule("A second grab has WC +2.", "book"),
    Factor.PARRY: Rule("A grab meets a Partial Parry of 4.", "book"),
    Factor.JOINT_LOCK: Rule("A joint lock is 4 harder than the plain lock.", "book"),
    Factor.AIM: Rule("Aiming picks the location, at a cost in WC.", "ruling"),
    Factor.ESCAPE_BONUS: Rule("escape_bonus eases escapes from the locked stage.", "ruling"),
} | dict.fromkeys(
    (Factor.JOINTS, Factor.FOE_JOINTS), Rule("Each disabled joint costs SL.", "ruling")
)

HOLDS = {
    Move.GRAB: Rule("A die places a grab, unless it was aimed or was a parry.", "ruling"),
    **dict.fromkeys((*LOCKS, *PINS), Rule("A locked or pinned fighter may only escape.", "book")),
    **dict.fromkeys(CHOKES, Rule("This needs a surprised, locked or pinned target.", "book")),
}

RELEASES = {
    Move.ESCAPE: Rule("An escape leaves both fighters free.", "ruling"),
    Move.RELEASE: Rule("The holder may let go.", "ruling"),
    Move.REMOVE_GARROTTE: Rule("Taking off a garrotte needs no roll.", "book"),
    **dict.fromkeys(THROWS, Rule("A throw ends the hold.", "ruling")),
}

DAMAGE = {
    Move.THROW: Rule("A throw deals d30 SP.", "book"),
    Move.STRIKE: Rule("A strike deals a die of PD, and can't knock out until PD > KV.", "ruling"),
    **dict.fromkeys(
        (Move.DAMAGING_THROW, *DIRTY), Rule("The damage die is multiplied by the success.", "book")
    ),
    **dict.fromkeys(CHOKES, Rule("A throat hold builds up a die of SP each phase.", "ruling")),
}

STILL_ON = Rule("A garrotte does its damage while it is being taken off.", "book")

ENDINGS = {
    Move.TAP: Rule("A fighter may submit at any time.", "ruling"),
    Move.JOINT_LOCK: Rule("A joint lock that lasts joint_lock_impulses wins.", "ruling"),
    **dict.fromkeys(PINS, Rule("A pin that lasts pin_impulses wins.", "ruling")),
    **dict.fromkeys(FOULS, Rule("A foul that lands disqualifies.", "ruling")),
}
KNOCKED_OUT = Rule("A knockout ends the bout.", "ruling")
