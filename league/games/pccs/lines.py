"""The commentator's lines. {a} acts and {b} is the other fighter."""

from league.games.engine.verdict import Finish
from league.games.pccs.moves import CHOKES, LOCKS, PINS, THROWS, Move

Lines = tuple[str, ...]

BELL = ("{a} and {b} come out of their corners.", "The bell goes, and {a} and {b} circle.")
AMBUSH = ("{a} jumps {b} out of nowhere, and has the {part}!", "{b} never saw {a} coming!")
SECOND_GRAB = ("{a} shifts to the {part}.", "{a} takes a fresh grip on the {part}.")
PARRIED = (
    "{a} saw it coming, and catches {b} by the arm!",
    "{b} reaches in, and {a} snatches the arm out of the air!",
    "{a} turns the attack aside and keeps hold of {b}'s arm!",
)

HOLDS: dict[Move, Lines] = {
    Move.GRAB: (
        "{a} closes in and gets {b} by the {part}.",
        "{a} darts in and seizes the {part}.",
        "{a} ties {b} up, with a grip on the {part}.",
    ),
    Move.LOCK: ("{a} locks up the {part}, and {b} is stuck fast.", "{a} traps {b}'s {part}."),
    Move.JOINT_LOCK: (
        "{a} bends {b}'s {part} the wrong way. That can't be borne for long!",
        "A joint lock on the {part}! {b} has seconds to find a way out.",
    ),
    Move.PIN: ("{a} flattens {b}, and the count is on!", "{a} has {b}'s shoulders down!"),
    Move.PIN_ONE_HAND_FREE: ("{a} pins {b} with a hand to spare!",),
    Move.PIN_BOTH_HANDS_FREE: ("No hands! {a} pins {b} by weight alone!",),
    Move.STRANGLE: ("{a} slips an arm under the chin. {b} is in a strangle!", "{a} strangles {b}!"),
    Move.CHOKE: ("{a} sinks in a choke, and {b} can't get a breath!", "{a} is choking {b}!"),
    Move.GARROTTE: ("{a} has a cord round {b}'s throat, and there is no escape from that!",),
}

MISSES: dict[Move, Lines] = {
    Move.GRAB: ("{a} grabs at air.", "{b} slaps {a}'s hands away.", "{a} can't get a grip."),
    Move.AIMED_GRAB: ("{a} picks a spot, and {b} covers it.", "{b} reads where {a} is aiming."),
    Move.GRAB_PARRY: ("{a} snatches at the arm and misses.", "{a} is too slow to catch the arm."),
    Move.STRIKE: ("{a} swings and misses.", "{b} slips the punch.", "{b} blocks {a}'s jab."),
    Move.ESCAPE: (
        "{a} strains, but {b} holds on.",
        "{a} twists and bucks, and gets nowhere.",
        "{b} gives {a} no room at all.",
    ),
    **dict.fromkeys(LOCKS, ("{a} hunts for the {part}, in vain.", "{b} won't give up the {part}.")),
    **dict.fromkeys(PINS, ("{a} tries to force {b} down, and can't.", "{b} won't stay down.")),
    **dict.fromkeys(CHOKES, ("{a} goes for the throat, but {b}'s chin is tucked in.",)),
    **dict.fromkeys(THROWS, ("{a} heaves, and {b} won't budge.", "{b} blocks the throw.")),
    Move.BITE: ("{a}'s teeth snap shut on nothing.", "{a} tries to bite, and {b} jerks clear."),
    Move.PULL_HAIR: ("{a} claws at {b}'s hair and can't keep hold.",),
    Move.GOUGE: ("{a} goes for the eyes, and {b} turns away in time.",),
}

ESCAPES: dict[Move, Lines] = {
    Move.GRAB: ("{a} shakes {b} off.", "{a} breaks the grip."),
    Move.LOCK: ("{a} finds a gap and slides out of the lock.", "{a} rolls out of the lock."),
    Move.JOINT_LOCK: ("{a} tears free of the joint lock!",),
    **dict.fromkeys(PINS, ("{a} bridges out of the pin!", "{a} gets a shoulder up and is out!")),
    **dict.fromkeys(CHOKES, ("{a} prises {b} loose and gulps for air!",)),
}
LET_GO: dict[Move, Lines] = {
    Move.RELEASE: ("{a} lets go and steps back.",),
    Move.REMOVE_GARROTTE: ("{a} unwinds the garrotte.",),
}
DISABLED = ("At a price: {a}'s {part} is useless now.", "Something gave in {a}'s {part}.")

DAMAGE: dict[Move | None, Lines] = {
    Move.STRIKE: ("{a} lands a jab ({n}).", "{a} digs in an elbow ({n}).", "{b} eats one ({n})."),
    Move.THROW: ("{a} sends {b} flying ({n})!", "Over the hip goes {b}, and lands winded ({n})!"),
    Move.DAMAGING_THROW: ("{a} spikes {b} into the mat ({n})!", "{a} slams {b} down ({n})!"),
    Move.BITE: ("{a} bites {b} ({n})!",),
    Move.PULL_HAIR: ("{a} yanks a fistful of {b}'s hair ({n})!",),
    Move.GOUGE: ("{a} puts a thumb in {b}'s eye ({n})!",),
    **dict.fromkeys(CHOKES, ("{a} squeezes ({n}).", "{b} is fading ({n}).", "{b} gasps ({n}).")),
    None: ("The GM rules that {b} is hurt ({n}).",),
}
STILL_UP = ("{a}'s eyes glaze over, and clear again!", "Somehow {a} is still in this!")
NEARLY = ("One more second of this and {a} is beaten!", "{a} has one second left!")

WINS: dict[Finish, Lines] = {
    Finish.PINFALL: ("{b} can't get out. {a} wins by pinfall!", "That's the count! {a} pins {b}!"),
    Finish.SUBMISSION: ("{b} taps! {a} wins by submission!", "{b} gives up, and {a} wins!"),
    Finish.KNOCKOUT: ("{b} is out cold! {a} wins by knockout!", "{b} goes limp. Knockout, to {a}!"),
    Finish.DISQUALIFICATION: ("The referee saw that foul! {b} is disqualified, and {a} wins.",),
}
TIME = ("The bell saves them both: {a} and {b} go to a time limit draw.",)
RULED_WIN = ("The GM stops it: {a} beats {b} by {n}.",)
RULED_NO_WIN = ("The GM stops it with no winner: {n}.",)
RULED_STRIKES = {
    True: ("The GM allows strikes from a lock.",),
    False: ("The GM allows no strikes from a lock.",),
}
RULED_MODIFIER = ("The GM puts {a}'s rolls at {n} SL.",)
RULED_HEALING = ("The GM rules that {a} recovers {n} PD.",)
