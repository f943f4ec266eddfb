"""A referee who is down counts nothing and sees nothing."""

import pytest

from league.errors import LeagueError
from league.games.engine.verdict import Finish
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.course import Refereed
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    LOSE,
    WIN,
    d10,
    declare,
    grappled,
    idle_round,
    match,
    moves,
    referee,
    result,
    rounds_pass,
    turn,
)


def down(ring):
    declare(ring, referee(up=False))


def up(ring):
    declare(ring, referee(up=True))


@pytest.mark.parametrize(("house", "rounds"), [({}, 4), ({"referee_down_rounds": 1}, 1)])
def test_the_referee_is_down_for_the_rest_of_the_round_and_so_many_more(house, rounds):
    ring, *_ = match(**house)
    rounds_pass(ring, 2)
    down(ring)
    for _ in range(1 + rounds):
        idle_round(ring)
        assert not ring.referee
    assert idle_round(ring)[0] == Refereed(up=True)
    assert Refereed(up=True) not in idle_round(ring)


def test_a_pin_is_held_but_not_counted_and_the_count_starts_afresh():
    ring, a, b = match()
    b.prone, b.stun = 2, 99
    turn(ring, a, "pin")
    turn(ring, a, "hold")
    down(ring)
    for _ in range(4):
        turn(ring, a, "hold")
    up(ring)
    for _ in range(3):
        assert result(ring) is None
        turn(ring, a, "hold")
    assert result(ring) == (0, Finish.PINFALL)


def test_someone_covered_with_nobody_counting_can_still_kick_out():
    ring, a, b = match()
    b.prone = 2
    down(ring)
    turn(ring, a, "pin", *LOSE)
    assert b.held is None


def test_a_referee_who_goes_down_between_the_dice_misses_the_last_count():
    ring, a, b = match(pin_counts=1)
    b.prone, b.endurance = 2, 1
    turn(ring, a, "pin", d10(10), referee(up=False), d10(1))
    assert (result(ring), b.held.tries) == (None, 0)


def test_a_tap_out_goes_unseen():
    ring, a, b = match()
    Held("submission", "a", "b").apply(ring)
    b.endurance, b.stun = 2, 2
    down(ring)
    with pytest.raises(LeagueError, match="no submission that could win"):
        GAME.read_declaration(ring, "tap", "b")
    turn(ring, a, "hold")
    assert (result(ring), b.endurance, b.held) == (None, 0, None)


def test_nobody_goes_over_the_top_unseen():
    ring, a, b = grappled(match_type="battle royal")
    b.endurance = 1
    turn(ring, a, "throw_out", WIN[0], referee(up=False), WIN[1])
    assert (result(ring), b.status) == (None, "legal")
    assert "throw_out" not in moves(ring, a)


def test_a_climber_waits_at_the_top():
    ring, a, _ = match(match_type="cage")
    down(ring)
    for _ in range(4):
        turn(ring, a, "climb")
    assert result(ring) is None
    up(ring)
    turn(ring, a, "climb")
    assert result(ring) == (0, Finish.STIPULATION)


def test_the_count_for_a_knockout_starts_when_the_referee_is_up():
    ring, _, b = match(match_type="last man standing", referee_down_rounds=3)
    b.endurance, b.stun = 0, 99
    down(ring)
    for _ in range(4 + 3):
        assert result(ring) is None
        idle_round(ring)
    assert result(ring) == (0, Finish.KNOCKOUT)
