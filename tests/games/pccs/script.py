"""A table whose dice and choices are written out beforehand."""

from collections import deque
from contextlib import suppress

from league.games.engine.game import Entrant, Terms
from league.games.engine.play import DiceMode, Seats
from league.games.engine.table import Over
from league.games.engine.take import Take, ring_bell
from league.games.pccs.events import HoldTaken
from league.games.pccs.game import GAME
from league.games.pccs.moves import Move, Part
from league.games.pccs.phase import take_effect

NAMES = {"a": "Anvil", "b": "Comet"}


def setup(a=None, b=None, kind=None, minutes=None, loaded=None, names=NAMES, **house):
    """By default, equals with a Knockout Value of 36 and one CA an impulse."""
    sides = [
        [Entrant(id, names[id], figures={"sl": 6, "ca": 4, "will": 12} | (figures or {}))]
        for id, figures in (("a", a), ("b", b))
    ]
    return GAME.prepare(sides, Terms(kind, minutes, house, loaded or {}))


def d(sides, face):
    return [(sides, face)]


def three_d6(total):
    return [(6, (total + spare) // 3) for spare in range(3)]


STAYS_UP = d(100, 100)
MISS = d(100, 100)
HIT = d(100, 1)


class Script:
    recording = True

    def __init__(self, *figures, **terms):
        self.state = GAME.open(setup(*figures, **terms))
        self.a, self.b = self.state.fighters
        self.dice, self.events = deque(), []
        self.rolled, self.asked, self.moot = [], [], []
        self.plans = {"a": deque(), "b": deque()}

    def roll(self, by, sides, purpose, routine=False, key=False, moot=False):
        expected, face = self.dice.popleft()
        assert sides == expected, purpose
        self.rolled.append((by, purpose, routine))
        self.moot += [purpose] * moot
        return face

    def choose(self, by, purpose, options, advice, key=False, moot=False):
        """The fighter's next planned word if it is on offer; else wait, or don't parry."""
        self.asked.append((by, purpose, key))
        self.moot += [purpose] * moot
        plan = self.plans[by]
        if plan and plan[0] in options:
            return plan.popleft()
        return {"move": "wait", "defense": "none"}[purpose]

    offer = choose

    def emit(self, outcome):
        outcome.apply(self.state)
        self.events.append((self.state.impulse, outcome))

    def holding(self, kind="grab", part="arm", surprise=False, by="a"):
        """By default Anvil has this hold on Comet."""
        HoldTaken(by, Move(kind), Part(part), surprise).apply(self.state)
        return self

    def plan(self, a=(), b=()):
        self.plans["a"] += a
        self.plans["b"] += b
        return self

    def make(self, by, move, *dice):
        """One move takes effect, using exactly these dice."""
        return self._run(lambda: take_effect(self, self.state.fighter(by), Move(move)), dice)

    def play(self, phases, *dice):
        return self._run(lambda: [GAME.play_round(self) for _ in range(phases)], dice)

    def rule(self, text, *dice):
        ruling = GAME.read_ruling(self.state, text.split(), "seen", enter)
        return self._run(lambda: GAME.declare(self, ruling), dice)

    def _run(self, play, dice):
        self.dice += [die for group in dice for die in group]
        with suppress(Over):
            play()
        assert not self.dice, "dice were left unrolled"
        return self

    @property
    def hold(self):
        hold = self.state.hold
        return hold and (hold.holder.id, hold.kind, hold.part)

    @property
    def result(self):
        verdict = self.state.verdict
        return verdict and (verdict.winner, verdict.finish)

    def seen(self, kind):
        return [(impulse, event) for impulse, event in self.events if isinstance(event, kind)]


def typed(bout, answers):
    """The events of a bout at the table, as far as these answers take it."""
    opening = [ring_bell(GAME, bout), Seats(DiceMode.TABLE, ("a", "b"))]
    return Take(GAME, opening).advance("seed", answers).events


def enter(name):
    return Entrant({"Anvil": "a", "Comet": "b"}.get(name, "z"), name)
