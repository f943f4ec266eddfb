"""How often the dice make each move succeed, against icepool's exact odds."""

from random import Random

import pytest

from league.games.engine.quick import QuickTable
from league.games.wrestling.moves.catalog import MOVES
from league.games.wrestling.outcomes.working import Opposed
from league.games.wrestling.table import PLAIN, RingTable
from tests.games.wrestling.test_odds import EXACT, worn

TRIALS = 2000


class Watched(QuickTable):
    """Keeps the margin of each opposed roll."""

    recording = True

    def __init__(self, ring, random):
        super().__init__(ring, random)
        self.margins = []

    def emit(self, outcome):
        if isinstance(outcome, Opposed):
            self.margins.append(outcome.margin)
        super().emit(outcome)


@pytest.mark.parametrize("word", EXACT)
def test_a_move_succeeds_as_often_as_its_exact_odds_say(word):
    random, successes = Random(word), 0
    for _ in range(TRIALS):
        ring, a, b = worn()
        MOVES[word].play(RingTable(table := Watched(ring, random)), a, b, PLAIN)
        successes += table.margins[0] > 0
    exact = float(EXACT[word].probability(True))
    error = (exact * (1 - exact) / TRIALS) ** 0.5
    assert successes / TRIALS == pytest.approx(exact, abs=3.5 * error)
