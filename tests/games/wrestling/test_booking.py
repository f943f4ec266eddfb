"""Booking a match type, ours or one from a GM's file."""

import tomllib
from pathlib import Path

import pytest

from league.errors import BadFile, LeagueError
from league.games.engine.game import Terms
from league.games.wrestling.game import GAME
from tests.games.wrestling.script import (
    entrant,
)


def booked(shape, text=None, loaded=None):
    return GAME.check_booking(shape, Terms(text, loaded=loaded or {}))


@pytest.mark.parametrize(
    ("shape", "text", "name"),
    [
        ([1, 1], None, "singles"),
        ([3, 3], None, "tag"),
        ([1, 2], None, "handicap"),
        ([1, 1, 1], None, "triple-threat"),
        ([2, 2, 2, 2], None, "four-way"),
        ([1] * 6, None, "multi-way"),
        ([1, 1], "No DQ", "no-disqualification"),
        ([1, 1], "Steel Cage Match + 2/3 falls", "cage+two-out-of-three-falls"),
        ([4, 4], "Tag Team+elimination", "tag+elimination"),
        ([1] * 30, "royal_rumble", "rumble"),
    ],
)
def test_a_booking_gets_its_proper_name(shape, text, name):
    assert booked(shape, text) == booked(shape, name) == name


@pytest.mark.parametrize(
    ("shape", "text", "why"),
    [
        ([1], None, "two sides or more"),
        ([1] * 101, None, "at most 100"),
        ([1, 1], "tag", "needs a side with partners"),
        ([2, 2], "handicap", "different sizes"),
        ([1, 1], "triple threat", "has 3 sides, not 2"),
        ([1, 1], "cage+ladder", "can't be combined"),
        ([1, 1, 1], "cage+elimination", "climb"),
        ([1, 1], "laddr", "no match type called"),
    ],
)
def test_a_booking_that_cannot_be_fought_is_refused(shape, text, why):
    with pytest.raises(LeagueError, match=why):
        booked(shape, text)


def test_the_sample_types_load_and_combine():
    text = (Path(__file__).parents[3] / "fixtures" / "match-types.toml").read_text("utf-8")
    loaded = GAME.load(tomllib.loads(text))
    terms = Terms("Best of Five + no-dq", loaded=loaded)
    setup = GAME.prepare([[entrant("A")], [entrant("B")]], terms)
    assert setup.match_type == "best-of-five+no-disqualification"
    assert (setup.parts.falls_to_win, setup.parts.disqualifications) == (3, False)
    assert setup.house.time_limit == 90


def test_every_fault_in_a_file_of_types_is_told_at_once():
    text = """
    stray = 1
    [cage]
    [odd]
    pinfal = true
    falls_to_win = 0
    like = "nothing known"
    [endless]
    pinfall = false
    submission = "no"
    """
    with pytest.raises(BadFile) as refusal:
        GAME.load(tomllib.loads(text))
    where = [problem.message.split()[0] for problem in refusal.value.problems]
    assert where == ["[stray]", "[cage]", "[odd]", "[odd]", "[odd]", "[endless]"]
    assert [problem.keys for problem in refusal.value.problems][1:3] == [
        ("cage",),
        ("odd", "pinfal"),
    ]
