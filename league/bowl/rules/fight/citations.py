"""Each rule that an audit can cite, and whose it is."""

from league.bowl.rules.lineup import Skill
from league.games.engine.telling import Rule

ORDER = Rule("A coin orders two sides; with more, the highest die goes first.", "book")
KICK_OFF = Rule("A Kick Off event is rolled before anyone acts.", "book")
BRAWL_TABLE = Rule("The Kick Off table is one written for a brawl.", "ruling")
CROWD = Rule("Fans and sideline staff have a say in the Kick Off event.", "book")
TURN = Rule("Sides take turns, and their characters act one at a time.", "book")
ACTION = Rule("An action is an attack or a move with a skill; a side has one Blitz.", "book")
TURNOVER = Rule("A failed action ends the side's turn.", "book")
REROLL = Rule("A side may spend one re-roll a turn, but not on armour or injury.", "base game")
ENGAGING = Rule("A move engages or leaves; a push or a fall disengages.", "ruling")
LEAVING = Rule("Whoever breaks away falls unless they pass Agility with +1.", "ruling")
CHECK = Rule("A check needs 7 less the stat on a d6; 1 fails and 6 succeeds.", "base game")
BLOCK_DICE = Rule("One die if even, two if stronger, three if over double.", "base game")
ASSISTS = Rule("An ally engaged with the foe and nobody else adds 1 Strength.", "ruling")
BLOCK_FACE = Rule("The stronger side picks the die that counts.", "base game")
ARMOUR = Rule("2d6 over Armour is an injury.", "base game")
INJURY = Rule("Up to 7 stuns, 8 or 9 knocks out, 10 or 11 injures, and 12 kills.", "base game")
STUNNED = Rule("Being stunned costs the next turn.", "ruling")
LASTING = Rule("A serious injury costs a point of a random stat on a 5 or 6.", "ruling")
APOTHECARY = Rule("An apothecary treats one casualty an episode.", "book")
HEALING = Rule("The treatment works on 2 or more.", "base game")
SPELL = Rule("A spell fells on a roll over Agility, as if with Mighty Blow.", "ruling")
WAKING = Rule("After the fight the knocked-out come round on 4 or more.", "base game")
FOUL = Rule("Once a turn a fallen foe may be fouled: an armour roll with +1.", "base game")
THROW = Rule("A throw is resolved like a pass.", "book")
HANDLING = Rule("A pass and a catch are Agility checks, moved by range and by foes.", "base game")
NERVE = Rule("With half their side out or stunned, the referee's own flee under 4.", "ruling")
SPENDING = Rule("An automatic side spends its wizard, apothecary and cards only if told.", "GM")
ENDING = Rule("The last side in the fight wins.", "ruling")
DRAWN = Rule("Out of turns, it is drawn.", "ruling")
DECISION = Rule(
    "Out of turns, the most casualties dealt win; then knock-outs, then knock-downs.", "ruling"
)
REFEREE = Rule("The referee's word, or a card played.", "GM")

BY_NAME: dict[str, Rule] = {
    "assists": ASSISTS,
    "leaving": LEAVING,
    "nerve": NERVE,
    "pass": HANDLING,
    "catch": HANDLING,
    "foul": FOUL,
    "foul assists": Rule("Each standing ally who is not engaged adds 1 to a foul.", "ruling"),
    "referee": REFEREE,
    "slippery floor": BRAWL_TABLE,
    "chainsaw": Rule("A chainsaw adds 3 to armour, and on a 1 hits its bearer.", "base game"),
    "poison": Rule("A dagger's first stunned result is a knock-out.", "ruling"),
    Skill.BLOCK: Rule("Block keeps its owner up when both would fall.", "base game"),
    Skill.PASS: Rule("Pass repeats a failed pass for free.", "base game"),
    Skill.CATCH: Rule("Catch repeats a failed catch for free.", "base game"),
    Skill.DODGE: Rule("Dodge makes a stumble a push.", "base game"),
    Skill.TACKLE: Rule("Tackle cancels Dodge.", "base game"),
    Skill.HORNS: Rule("Horns add 1 Strength on a Blitz.", "base game"),
    Skill.MIGHTY_BLOW: Rule("Mighty Blow adds 1 to armour or to injury.", "base game"),
    Skill.DAUNTLESS: Rule(
        "Dauntless blocks as an equal if 2d6 beats the foe's Strength.", "ruling"
    ),
    Skill.FRENZY: Rule("Frenzy blocks once more after a push.", "ruling"),
    Skill.THICK_SKULL: Rule("Thick Skull makes an injury roll of 8 a stun.", "ruling"),
}
"""The rules behind named modifiers and skills."""
