"""The moves, and the figures that the supplement prints for them."""

from enum import StrEnum


class Part(StrEnum):
    NECK = "neck"
    SHOULDER = "shoulder"
    ARM = "arm"
    BODY = "body"
    LEG = "leg"
    ANKLE = "ankle"


class Move(StrEnum):
    GRAB = "grab"
    AIMED_GRAB = "aimed_grab"
    GRAB_PARRY = "grab_parry"
    STRIKE = "strike"
    LOCK = "lock"
    JOINT_LOCK = "joint_lock"
    STRANGLE = "strangle"
    CHOKE = "choke"
    GARROTTE = "garrotte"
    REMOVE_GARROTTE = "remove_garrotte"
    PIN = "pin"
    PIN_ONE_HAND_FREE = "pin_one_hand_free"
    PIN_BOTH_HANDS_FREE = "pin_both_hands_free"
    THROW = "throw"
    DAMAGING_THROW = "damaging_throw"
    ESCAPE = "escape"
    BITE = "bite"
    PULL_HAIR = "pull_hair"
    GOUGE = "gouge"
    RELEASE = "release"
    WAIT = "wait"
    TAP = "tap"

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.replace("_", " ")


class DamageKind(StrEnum):
    PD = "pd"  # physical damage, which adds up
    SP = "sp"  # shock points, which pass


_LABELS = {
    Move.PIN_ONE_HAND_FREE: "pin with one hand free",
    Move.PIN_BOTH_HANDS_FREE: "pin with both hands free",
    Move.GOUGE: "gouge eyes",
}

GRABS = (Move.GRAB, Move.AIMED_GRAB)
LOCKS = (Move.LOCK, Move.JOINT_LOCK)
PINS = (Move.PIN, Move.PIN_ONE_HAND_FREE, Move.PIN_BOTH_HANDS_FREE)
CHOKES = (Move.STRANGLE, Move.CHOKE, Move.GARROTTE)
THROWS = (Move.THROW, Move.DAMAGING_THROW)
DIRTY = (Move.BITE, Move.PULL_HAIR, Move.GOUGE)
FOULS = (*DIRTY, Move.GARROTTE)

MOVE_COST = 4
OTHER_COSTS = {Move.REMOVE_GARROTTE: 3, Move.GRAB_PARRY: 1, Move.RELEASE: 0, Move.WAIT: 0}
RECOVERY_COST = 1

PARTIAL_PARRY = 4
SECOND_GRAB = 2
GRABBED = -4
LOCKED = -16
JOINT_LOCK = -4

LOCK_DIFFICULTY = {Part.SHOULDER: 13, Part.ARM: 13, Part.ANKLE: 13, Part.LEG: 13, Part.NECK: 10}
DIFFICULTY = {
    Move.STRANGLE: 15,
    Move.CHOKE: 10,
    Move.GARROTTE: 16,
    Move.PIN: 13,
    Move.PIN_ONE_HAND_FREE: 5,
    Move.PIN_BOTH_HANDS_FREE: 2,
    Move.THROW: 13,
    Move.DAMAGING_THROW: 10,
    Move.BITE: 8,
    Move.PULL_HAIR: 10,
    Move.GOUGE: 9,
}
ESCAPE_DIFFICULTY = {Move.STRANGLE: 6, Move.JOINT_LOCK: 7, Move.GRAB: 8} | dict.fromkeys(PINS, 6)

DAMAGE = {
    Move.THROW: (30, DamageKind.SP),
    Move.DAMAGING_THROW: (10, DamageKind.PD),
    Move.BITE: (12, DamageKind.SP),
    Move.PULL_HAIR: (8, DamageKind.SP),
    Move.GOUGE: (10, DamageKind.SP),
}
"""Each move's die and kind of damage. All but the plain throw's is multiplied by the success."""
