"""The book's 21 styles. A style is a row here: the moves only ask what an edge is worth."""

from dataclasses import dataclass
from enum import StrEnum, auto

from league.names import look_up


class Edge(StrEnum):
    """The places in the rules where a style can count."""

    BODY_BLOW = auto()
    BREAK_GRAPPLE = auto()
    CHEAP_SHOT = auto()
    CHEAP_SHOT_CHARISMA = auto()
    CHEAP_SHOT_TAKEN = auto()
    COUNTER = auto()
    CROWD_CHANT = auto()
    DODGE_BODY_BLOW = auto()
    DROP_DAMAGE = auto()
    ENDURANCE = auto()
    FLYING_ATTACK = auto()
    GRAPPLE = auto()
    HOLD_SUBMISSION = auto()
    KICK_OUT = auto()
    POWER_DAMAGE = auto()
    POWER_DAMAGE_TAKEN = auto()
    RESIST_PAIN = auto()
    STUN_CHANCE = auto()
    TAUNT = auto()
    TURNBUCKLE_DAMAGE = auto()
    WEAPON_DAMAGE_TAKEN = auto()


@dataclass(frozen=True, slots=True)
class Style:
    name: str
    edge: Edge
    value: int
    about: str


STYLES = {
    style.name: style
    for style in (
        Style("Agility Wrestling", Edge.DROP_DAMAGE, 1, "+1 damage with Drop Attacks"),
        Style("Bad Reputation", Edge.CHEAP_SHOT_CHARISMA, -1, "Cheap Shots cost no Charisma"),
        Style("Counter Specialist", Edge.COUNTER, 2, "+2 to counter-moves"),
        Style("Crowd Favorite", Edge.CROWD_CHANT, 3, "+3 to their own Crowd Chant"),
        Style("Death from Above", Edge.TURNBUCKLE_DAMAGE, 1, "+1 damage off the turnbuckle"),
        Style("Flyer", Edge.FLYING_ATTACK, 2, "+2 to hit with Flying Attacks"),
        Style("Hardcore Champion", Edge.WEAPON_DAMAGE_TAKEN, -1, "takes 1 less from weapons"),
        Style("Iron Grip", Edge.GRAPPLE, 1, "+1 to start or keep a grapple"),
        Style("Masochism", Edge.RESIST_PAIN, 1, "+1 to Stamina rolls in a submission"),
        Style("Pain Means Nothing", Edge.CHEAP_SHOT_TAKEN, -2, "loses only 1 to a Cheap Shot"),
        Style("Power Wrestling", Edge.POWER_DAMAGE, 1, "+1 damage with Power Attacks"),
        Style("Slippery Fighter", Edge.BREAK_GRAPPLE, 1, "+1 to break a grapple"),
        Style("Smack-Talker", Edge.TAUNT, 2, "+2 to taunts"),
        Style("Speedy Gonzalez", Edge.DODGE_BODY_BLOW, 1, "+1 to dodge Body Blows"),
        Style("Steel Warrior", Edge.STUN_CHANCE, -10, "10 points less likely to be stunned"),
        Style("Striker", Edge.BODY_BLOW, 1, "+1 to hit with Body Blows"),
        Style("Submission Specialist", Edge.HOLD_SUBMISSION, 1, "+1 to keep a submission on"),
        Style("Tough as Nails", Edge.ENDURANCE, 3, "+3 Endurance"),
        Style("Unbreakable", Edge.POWER_DAMAGE_TAKEN, -1, "takes 1 less from Power Attacks"),
        Style("Vicious", Edge.CHEAP_SHOT, 1, "+1 to hit with Cheap Shots"),
        Style("Won't Stay Down", Edge.KICK_OUT, 3, "+3 to kick out of a pin"),
    )
}


def style_called(name: str) -> Style:
    return look_up("style", name, STYLES)
