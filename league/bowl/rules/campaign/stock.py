"""What League ships with. The rosters are the board game's figures; the rest is our own."""

from league.bowl.rules.campaign.almanac import Almanac, Deck, PlayingCard, Position, Race
from league.bowl.rules.harm import CardEffect
from league.bowl.rules.lineup import Skill
from league.bowl.rules.stats import Stat, Stats, Talent

_THROWS = ("Pass", "Sure Hands")

# fmt: off
_RACES = (
    Race("Human", 50_000, (
        Position("Lineman", 16, 50_000, Stats(6, 3, 3, 8)),
        Position("Catcher", 4, 70_000, Stats(8, 2, 3, 7), ("Catch", "Dodge")),
        Position("Thrower", 2, 70_000, Stats(6, 3, 3, 8), _THROWS),
        Position("Blitzer", 4, 90_000, Stats(7, 3, 3, 8), ("Block",)),
    )),
    Race("Orc", 60_000, (
        Position("Lineman", 16, 50_000, Stats(5, 3, 3, 9)),
        Position("Thrower", 2, 70_000, Stats(5, 3, 3, 8), _THROWS),
        Position("Black Orc Blocker", 4, 80_000, Stats(4, 4, 2, 9)),
        Position("Blitzer", 4, 80_000, Stats(6, 3, 3, 9), ("Block",)),
    )),
    Race("Dwarf", 50_000, (
        Position("Blocker", 16, 70_000, Stats(4, 3, 2, 9), ("Block", "Tackle", "Thick Skull")),
        Position("Runner", 2, 80_000, Stats(6, 3, 3, 8), ("Sure Hands", "Thick Skull")),
        Position("Blitzer", 2, 80_000, Stats(5, 3, 3, 9), ("Block", "Thick Skull")),
        Position("Troll Slayer", 2, 90_000, Stats(5, 3, 2, 8),
                 ("Block", "Dauntless", "Frenzy", "Thick Skull")),
    )),
    Race("Skaven", 60_000, (
        Position("Lineman", 16, 50_000, Stats(7, 3, 3, 7)),
        Position("Thrower", 2, 70_000, Stats(7, 3, 3, 7), _THROWS),
        Position("Gutter Runner", 4, 80_000, Stats(9, 2, 4, 7), ("Dodge",)),
        Position("Blitzer", 2, 90_000, Stats(7, 3, 3, 8), ("Block",)),
    )),
    Race("Wood Elf", 50_000, (
        Position("Lineman", 16, 70_000, Stats(7, 3, 4, 7)),
        Position("Catcher", 4, 90_000, Stats(8, 2, 4, 7), ("Catch", "Dodge", "Sprint")),
        Position("Thrower", 2, 90_000, Stats(7, 3, 4, 7), ("Pass",)),
        Position("Wardancer", 2, 120_000, Stats(8, 3, 4, 7), ("Block", "Dodge", "Leap")),
    )),
    Race("Chaos", 60_000, (
        Position("Beastman", 16, 60_000, Stats(6, 3, 3, 8), ("Horns",)),
        Position("Chaos Warrior", 4, 100_000, Stats(5, 4, 3, 9)),
    )),
)

_TALENTS = {
    Stat.KNOWLEDGE: ("Criminology", "Alchemy", "Engineering", "History", "Law", "Medicine"),
    Stat.CHARISMA: ("Bluff", "Carousing", "Disguise", "Haggling", "Intimidation", "Oratory"),
    Stat.PERCEPTION: ("Appraisal", "Eavesdropping", "Lockpicking", "Search", "Stealth", "Tracking"),
}

_TRICK, _EVENT, _MAGIC = Deck.DIRTY_TRICKS, Deck.RANDOM_EVENTS, Deck.MAGIC_ITEMS

_CARDS = (
    PlayingCard("Loose Floorboard", _TRICK, "Someone steps on the wrong plank.", CardEffect.DOWN),
    PlayingCard("Pepper Pot", _TRICK, "A faceful, at the worst moment.", CardEffect.MODIFIER, -2),
    PlayingCard("Knotted Laces", _TRICK, "A whole side stops to look at its feet.",
        CardEffect.TURNOVER),
    PlayingCard("Sock of Sand", _TRICK, "A tap behind the ear.", CardEffect.STUN),
    PlayingCard("Forged Pass", _TRICK, "One doorkeeper believes every word of it."),
    PlayingCard("Skimmed Gate", _TRICK, "Nobody counted the cheap seats.", money=20_000),
    PlayingCard("Runaway Goat", _EVENT, "It leaves with whatever mattered most."),
    PlayingCard("Mother's Here", _EVENT, "Someone is taken home by the ear.", CardEffect.REMOVE),
    PlayingCard("Second Wind", _EVENT, "The team gains a re-roll.", CardEffect.REROLL),
    PlayingCard("Old Schoolmate", _EVENT, "A friend in the right place.", CardEffect.MODIFIER, 1),
    PlayingCard("Pie Endorsement", _EVENT, "Your face, on every crust.", money=30_000),
    PlayingCard("Forgotten Uncle", _EVENT, "He remembered you, at least.", money=50_000),
    PlayingCard("Ogre's Braces", _MAGIC, "Stronger, for one fight.", CardEffect.STRENGTH, 1),
    PlayingCard("Wilting Wand", _MAGIC, "Weaker, for one fight.", CardEffect.STRENGTH, -1),
    PlayingCard("Owl Spectacles", _MAGIC, "For a moment, all is plain.", CardEffect.MODIFIER, 3),
    PlayingCard("Hiccuping Hourglass", _MAGIC, "The team gains a re-roll.", CardEffect.REROLL),
    PlayingCard("Pocket Door", _MAGIC, "Unfold it against any wall."),
    PlayingCard("Purse of Echoes", _MAGIC, "Each coin comes out twice.", money=40_000),
)
# fmt: on

STOCK = Almanac(
    _RACES,
    tuple(Talent(name, stat) for stat, names in _TALENTS.items() for name in names),
    tuple(skill.value for skill in Skill),
    _CARDS,
)
