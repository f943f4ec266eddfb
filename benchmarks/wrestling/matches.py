"""Automatic matches between random legal sheets, and counts of what the player did in them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from random import Random

from league.events import to_json
from league.games.engine.game import Entrant, Terms
from league.games.engine.play import Outcome
from league.games.engine.quick import QuickTable
from league.games.engine.simulations import Estimate, gain
from league.games.engine.table import Advice, Choose, Over, Words
from league.games.engine.verdict import Verdict
from league.games.wrestling.creation import faults
from league.games.wrestling.fighter import FINISHER_WORDS
from league.games.wrestling.game import GAME
from league.games.wrestling.lineup import Lineup
from league.games.wrestling.outcomes.condition import Chanted
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import MoveKind, NamedMove, Sheet
from league.games.wrestling.styles import STYLES

ATTACK_FORMS = (
    *("body_blow", "cheap_shot", "counter", "chant", "defend", *FINISHER_WORDS, "flying"),
    *("grapple", "irish_whip", "pin", "power", "drop", "submission", "taunt", "weapon"),
)
_CARRYING_ON = ("hold", "climb", "wait", "release", "enter", "leave")

MakeTable = Callable[[Ring, Random], QuickTable[Ring]]


def random_sheet(random: Random, styles: int = 2) -> Sheet:
    """Any legal sheet of 36 points, each as likely as the next."""
    kinds = random.choices(list(MoveKind), k=2)
    finishers = tuple(NamedMove(f"Finisher {n}", kind) for n, kind in enumerate(kinds))
    known = tuple(random.sample(sorted(STYLES), styles))
    while True:
        strength, technique, agility, stamina, charisma = random.choices(range(1, 12), k=5)
        weight = 36 - strength - technique - agility - stamina - charisma
        sheet = Sheet(strength, technique, agility, stamina, charisma, weight, finishers, known)
        if not any(faults("", sheet)):
            return sheet


def booked(sides: Iterable[Iterable[Sheet]], terms: Terms) -> Lineup:
    entrants = [
        [Entrant(f"w{n}.{m}", f"No. {n}.{m}", to_json(sheet)) for m, sheet in enumerate(side)]
        for n, side in enumerate(sides)
    ]
    return GAME.prepare(entrants, terms)


def singles(one: Sheet, other: Sheet) -> Lineup:
    return booked([[one], [other]], Terms())


def random_singles(count: int, styles: int = 2) -> list[tuple[Sheet, Sheet]]:
    random = Random("sheets")
    return [(random_sheet(random, styles), random_sheet(random, styles)) for _ in range(count)]


def play(lineups: Iterable[Lineup], make_table: MakeTable = QuickTable) -> Iterator[Verdict]:
    for number, lineup in enumerate(lineups):
        table = make_table(GAME.open(lineup), Random(f"dice {number}"))
        with suppress(Over):
            while True:
                GAME.play_round(table)
        assert table.state.verdict
        yield table.state.verdict


def style_gains(pairs: Sequence[tuple[Sheet, Sheet]], styles: Iterable[str]) -> dict[str, Estimate]:
    """What each style adds to the first wrestler's win rate, with the same sheets and dice."""
    without = list(play(singles(*pair) for pair in pairs))
    return {
        style: gain(without, list(play(singles(replace(a, styles=(style,)), b) for a, b in pairs)))
        for style in styles
    }


@dataclass
class Habits:
    """What the player did, judged by the chances on the menus that a person would have seen."""

    verdicts: list[Verdict] = field(default_factory=list)
    chosen: Counter[str] = field(default_factory=Counter)
    hopeless: int = 0
    """Choices with no chance, while another on the menu had one."""
    long_shots: int = 0
    """Finishers tried at 10% or less."""
    repetitive: int = 0
    """Matches in which someone made one move five times running."""

    @property
    def finishers(self) -> int:
        return sum(self.chosen[word] for word in FINISHER_WORDS)


class _Watched(QuickTable[Ring]):
    def __init__(self, ring: Ring, random: Random, habits: Habits) -> None:
        super().__init__(ring, random)
        self.habits = habits
        self.moves: dict[str, list[str]] = defaultdict(list)

    def choose(
        self, by: str, purpose: str, options: Words, advice: Advice, *_: bool, **__: bool
    ) -> str:
        word = super().choose(by, purpose, options, advice)
        menu = GAME.options(self.state, Choose(by, purpose, options, word))
        chances = {option.word: option.chance for option in menu}
        chance = chances[word]
        self.habits.chosen.update((word, purpose) if purpose == "counter" else (word,))
        self.habits.hopeless += chance == 0 and any(chances.values())
        self.habits.long_shots += word in FINISHER_WORDS and (chance or 0) <= 10
        if purpose == "move" and word not in _CARRYING_ON:
            self.moves[by].append(word)
        return word

    offer = choose

    def emit(self, outcome: Outcome[Ring]) -> None:
        super().emit(outcome)
        self.habits.chosen["chant"] += isinstance(outcome, Chanted)

    @property
    def repetitive(self) -> bool:
        runs = (list(run) for moves in self.moves.values() for _, run in groupby(moves))
        return any(len(run) >= 5 for run in runs)


def habits_in(lineups: Iterable[Lineup]) -> Habits:
    habits, tables = Habits(), []

    def watched(ring: Ring, random: Random) -> _Watched:
        tables.append(_Watched(ring, random, habits))
        return tables[-1]

    for verdict in play(lineups, watched):
        habits.verdicts.append(verdict)
        habits.repetitive += tables.pop().repetitive
    return habits
