"""How much a live match asks of its players, in every mode of seat and dice.

A tap is one answer or one die. The players take the advice they are shown, and throw fair dice.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from statistics import median

from benchmarks.bench import Bench, Figure
from benchmarks.wrestling.matches import random_singles
from league.events import Event, to_json
from league.games.catalog import MATCH_GAMES, match_game
from league.games.engine.game import AnyMatchGame, Entrant, Terms
from league.games.engine.play import Ask, DiceMode, Seats
from league.games.engine.table import Roll
from league.games.engine.take import Take, ring_bell
from league.reports.play.dice_ahead import dice_ahead

MATCHES = 50
MOST_TAPS = 25
PLAYERS = ("a", "b")


@dataclass(frozen=True, slots=True)
class Effort:
    """The medians of some matches: each player's taps, and the lines typed at one prompt."""

    taps: float
    lines: float


def measure(bench: Bench) -> Iterator[Figure]:
    for name, dice, ask in product(MATCH_GAMES, DiceMode, (*Ask, None)):
        game = match_game(name)
        effort = effort_of(game, dice, ask, MATCHES)
        what = f"{game.title}, {dice} dice, {ask or 'left to orders'}"
        promised = (dice, ask) == (DiceMode.MIXED, Ask.KEY_MOMENTS)
        yield Figure(f"{what}: each player", effort.taps, "taps", MOST_TAPS if promised else None)
        yield Figure(f"{what}: at the prompt", effort.lines, "lines")


def effort_of(game: AnyMatchGame, dice: DiceMode, ask: Ask | None, matches: int) -> Effort:
    """For singles matches between random legal sheets, with both players seated alike."""
    seats = Seats(dice, PLAYERS, ask) if ask else Seats(dice)
    taps, lines = [], []
    for number, sheets in enumerate(random_singles(matches)):
        sides = [[Entrant(p, p, to_json(sheet))] for p, sheet in zip(PLAYERS, sheets, strict=True)]
        opening = [ring_bell(game, game.prepare(sides, Terms())), seats]
        tapped, typed = _play(game, opening, number)
        taps += [tapped[player] for player in PLAYERS]
        lines.append(typed)
    return Effort(median(taps), median(lines))


def _play(game: AnyMatchGame, opening: Sequence[Event], number: int) -> tuple[Counter[str], int]:
    """Play one tap at a time. At the prompt a line is a choice, or the dice thrown together."""
    events, random, taps = list(opening), Random(number), Counter[str]()
    answers: list[str] = []
    lines = thrown_until = 0
    while True:
        progress = Take(game, events).advance(str(number), answers)
        events += progress.events
        if (asked := progress.waiting) is None:
            return taps, lines
        taps[asked.by] += 1
        if isinstance(asked, Roll):
            answers = [str(random.randint(1, asked.sides))]
        else:
            answers = [asked.default]
        if len(events) >= thrown_until:
            together = len(dice_ahead(Take(game, events), asked)) if isinstance(asked, Roll) else 1
            lines, thrown_until = lines + 1, len(events) + together
