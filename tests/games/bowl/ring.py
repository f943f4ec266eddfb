"""A fight played from a script of typed faces and choices."""

from league.bowl.rules.fight.rulings import leave_to_spend
from league.bowl.rules.game import GAME
from league.bowl.rules.lineup import TURNS, Contestant, Lineup, Reserve, Side
from league.bowl.rules.stats import Stats
from league.games.engine.play import Ask, DiceMode, DieRolled, Seats
from league.games.engine.take import Take, ring_bell

STARE_DOWN = "1 3 4"
"""The first side wins the toss, and the Kick Off event changes nothing."""
SCRUM = "1 4 5"
"""The same, but the sides start paired off."""
HOLDS = "1 1"
"""An armour roll that breaks nobody's."""
OTHER_DICE = {"coin_toss": 2, "stat_lost": 4}
"""All but these, and the pick of one person among several, are a d6."""


def fighter(name, *skills, st=3, ag=3, av=8, **more):
    return Contestant(name.lower(), name, Stats(6, st, ag, av, 3, 3, 3), skills, **more)


def side(*fighters, **more):
    return Side(f"{fighters[0].name}'s side", fighters, **more)


class Ring:
    def __init__(self, *sides, turns=TURNS, lineup=None, dice=DiceMode.TABLE, ask=Ask.ALL):
        sides = tuple(s if isinstance(s, Side) else side(s) for s in sides)
        self.lineup = lineup or Lineup(sides, turns)
        everyone = tuple(f.id for s in self.lineup.sides for f in s.fighters)
        self.events = [ring_bell(GAME, self.lineup), Seats(dice, everyone, ask)]
        self.play()

    def play(self, *script):
        answers = [
            a for part in script for a in (part.split() if isinstance(part, str) else [part])
        ]
        progress = Take(GAME, self.events).advance("seed", answers)
        self.events += progress.events
        for die in (e for e in progress.events if isinstance(e, DieRolled)):
            assert die.purpose == "victim" or die.sides == OTHER_DICE.get(die.purpose, 6)
        self.state, self.waiting, self.verdict = progress.state, progress.waiting, progress.verdict
        return self

    def rule(self, words):
        return self.play(GAME.read_ruling(self.state, words.split(), "Because", None))

    def allow(self, *reserves):
        return self.play(leave_to_spend(map(Reserve, reserves)))

    def footing(self, who):
        return self.state[who].footing

    @property
    def asked(self):
        return self.waiting.by, self.waiting.purpose

    @property
    def chances(self):
        return {option.word: option.chance for option in GAME.options(self.state, self.waiting)}

    @property
    def rollers(self):
        return [(die.by, die.purpose) for die in self.seen(DieRolled)]

    @property
    def story(self):
        return [call.text for call in GAME.commentary(self.lineup, Take(GAME, self.events).play)]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
