"""A table that answers from a script, and fails if the rules ask for anything else."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from league.events import to_json
from league.games.engine.game import Entrant, Terms
from league.games.engine.play import Declared
from league.games.engine.table import Over
from league.games.wrestling.game import GAME
from league.games.wrestling.legal import turn_moves
from league.games.wrestling.outcomes.course import Ticked, TurnCame
from league.games.wrestling.outcomes.position import Held, Kept
from league.games.wrestling.sheet import Attribute, Sheet, read_move
from league.games.wrestling.table import Halted, RingTable
from league.games.wrestling.turn import take_turn


@dataclass
class Die:
    sides: int
    face: int


d4, d10, d20, d100 = (partial(Die, sides) for sides in (4, 10, 20, 100))
NO = d100(100)
"""A percentage roll that nothing comes of."""
WIN, TIE, LOSE = (d10(10), d10(1)), (d10(5), d10(5)), (d10(1), d10(10))
EXECUTE = (d10(10), d4(1))


class Script:
    recording = True

    def __init__(self, state, answers, automatic=False):
        self.automatic = automatic
        self.state, self.answers, self.outcomes = state, deque(answers), []
        self.asked = []
        """Each request as `WHO PURPOSE`, then `!` for a key moment or `~` for a routine die."""
        self.moot = []
        """Those of them that nobody need be asked."""

    def _declared(self):
        assert self.answers, "the rules asked for more than the script has"
        declaring = isinstance(self.answers[0], Declared)
        if declaring:
            GAME.declare(self, self.answers.popleft())
        return declaring

    def roll(self, by, sides, purpose, routine=False, key=False, moot=False):
        while self._declared():
            pass
        die = self.answers.popleft()
        self.asked.append(f"{by} {purpose}{'~' * routine}")
        self.moot += [f"{by} {purpose}"] * moot
        assert die == Die(sides, getattr(die, "face", None)), f"{by} rolls d{sides} for {purpose}"
        return die.face

    def offer(self, by, purpose, options, advice, key=False, moot=False):
        if len(options) == 1:
            return options[0]
        if self._declared():
            return None
        assert self.answers[0] in options, f"{by} chooses {purpose} from {options}"
        self.asked.append(f"{by} {purpose}{'!' * key}")
        self.moot += [f"{by} {purpose}"] * moot
        self.offered = options
        return self.answers.popleft()

    def choose(self, *question):
        return self.offer(*question) or self.choose(*question)

    def volunteers(self, by, option, wanted):
        return wanted and self.automatic

    def emit(self, outcome):
        self.outcomes.append(outcome)
        outcome.apply(self.state)


def sheet(*styles, finishers=("Haymaker:body_blow", "Big Slam:power"), **scores):
    """Every score is 6 unless it is given, which makes 36 Endurance."""
    scores = dict.fromkeys(Attribute, 6) | scores
    return Sheet(**scores, finishers=tuple(map(read_move, finishers)), styles=styles)


def lineup(*sides, match_type=None, time_limit=None, **house):
    """Wrestlers are called A, B, C... A side is a sheet or a list of them."""
    names = iter(ascii_uppercase)
    teams = [side if isinstance(side, list) else [side] for side in sides]
    entrants = [[entrant(next(names), one) for one in team] for team in teams]
    return GAME.prepare(entrants, Terms(match_type, time_limit, house))


def entrant(name, its_sheet=None, **orders):
    return Entrant(name.lower(), name, to_json(its_sheet or sheet()), orders=orders)


def match(*sides, **terms):
    """The ring, and then its wrestlers. Two plain ones make up for sides that are left out."""
    ring = GAME.open(lineup(*sides, *[sheet()] * (2 - len(sides)), **terms))
    return ring, *ring.fighters.values()


def set_up_dive(ring, diver, *answers):
    """Set up a dive, and let its target's turn go by."""
    turn(ring, diver, *answers)
    TurnCame(diver.facing.id).apply(ring)


def grappled(*sides, **terms):
    """A has B in a grapple that B has already failed to break."""
    ring, *fighters = match(*sides, **terms)
    Held("grapple", "a", "b").apply(ring)
    Kept("a").apply(ring)
    return ring, *fighters


def _run(ring, rule, answers, automatic=False):
    table = Script(ring, answers, automatic)
    with suppress(Over, Halted):
        rule(table)
    assert not table.answers, f"the rules never asked for {list(table.answers)}"
    return table


def turn(ring, fighter, *answers, automatic=False):
    """An `automatic` wrestler volunteers a chant when the automatic player would."""
    return _run(
        ring, lambda table: take_turn(RingTable(table), fighter), answers, automatic
    ).outcomes


def asked(ring, fighter, *answers):
    """The table after a turn or, with no fighter, a whole round."""
    rule = (lambda table: take_turn(RingTable(table), fighter)) if fighter else GAME.play_round
    return _run(ring, rule, answers)


def whole_round(ring, *answers):
    return _run(ring, GAME.play_round, answers).outcomes


def declare(ring, declared, *answers):
    return _run(ring, lambda table: GAME.declare(table, declared), answers).outcomes


def rounds_pass(ring, count=1):
    for _ in range(count):
        Ticked().apply(ring)


def moves(ring, fighter):
    return turn_moves(ring, fighter, may_cross=True)


def ready(attacker, target):
    attacker.owed[target.id] = 0


def idle_round(ring):
    """A round in which everyone is stunned, and only the referee acts."""
    for fighter in ring.active:
        fighter.stun = max(fighter.stun, 1)
    return whole_round(ring, *(d10(10 - n) for n in range(len(ring.active))))


def result(ring):
    return ring.verdict and (ring.verdict.winner, ring.verdict.finish)


def referee(up):
    return Declared("gm", "referee", {"up": up})


def ruled(ring, what, on, *dice, **detail):
    declare(ring, Declared("gm", what, {"on": on.id, **detail}), *dice)
