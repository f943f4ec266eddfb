import pytest

from league.games.engine.simulations import Simulation, chance, gain
from league.games.engine.verdict import Finish, Verdict
from tests.games.pccs.script import setup

WIN, LOSS = Verdict(0, Finish.PINFALL), Verdict(1, Finish.PINFALL)


@pytest.mark.parametrize(
    ("count", "matches", "far_end"),
    [(81, 263, 36.62), (15, 148, 16.05), (0, 20, 16.11), (1, 29, 17.18)],
)
def test_a_margin_reaches_wilsons_limit(count, matches, far_end):
    """The examples of Newcombe, Statistics in Medicine 17 (1998), 857."""
    estimate = chance(count, matches)
    assert estimate.value + estimate.margin == pytest.approx(far_end, abs=0.01)


def test_a_gains_margin_comes_from_the_matches_that_turned():
    before = [WIN] * 500 + [LOSS] * 500
    after = [LOSS] * 40 + [WIN] * 560 + [LOSS] * 400
    estimate = gain(before, after)
    # The textbook error of paired proportions, with 100 turning one way and 40 the other.
    error = (100 + 40 - 60**2 / 1000) ** 0.5 / 1000
    assert (estimate.value, estimate.margin) == pytest.approx((6, 196 * error), rel=0.01)


def test_a_gain_is_the_side_that_is_asked_about():
    assert [gain([LOSS] * 4, [WIN] * 4, side).value for side in (0, 1)] == [100, -100]


def test_an_unseen_difference_counts_as_one_change_each_way():
    # 1, -1 and a hundred noughts have a variance of 2 / 101.
    error = (2 / 101 / 100) ** 0.5
    assert gain([WIN] * 100, [WIN] * 100).margin == pytest.approx(196 * error)


def test_matches_must_come_in_pairs():
    with pytest.raises(ValueError, match="shorter"):
        gain([WIN] * 3, [WIN] * 2)


def test_a_trial_takes_its_setups_in_turn_however_it_is_divided():
    best, worst = {"sl": 20}, {"sl": 0}
    trial = Simulation("pccs", [setup(best, worst), setup(worst, best)], "seed", range(5))
    assert [verdict.winner for verdict in trial.play()] == [0, 1, 0, 1, 0]
    assert [verdict for part in trial.in_parts(2) for verdict in part.play()] == trial.play()
