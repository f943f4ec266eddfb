import pytest

from league.games.engine.trials import chance, gain
from league.games.engine.verdict import Finish, Verdict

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


def test_seeing_no_difference_is_not_certainty():
    assert gain([WIN] * 100, [WIN] * 100).margin > 2
