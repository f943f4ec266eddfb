"""Seeded dice, typed faces, the quick table and house rules."""

from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from league.errors import LeagueError
from league.games.engine.answers import read_face, read_option
from league.games.engine.dice import seeded_face
from league.games.engine.house import HouseRule
from league.games.engine.quick import QuickTable, play_quickly
from league.games.engine.table import Choose, Roll
from tests.games.engine.race import Course, Race


def test_a_seeded_die_can_be_recomputed_by_hand():
    by_hand = [
        int(sha256(f"abc:die:{n}:0".encode()).hexdigest(), 16) % 20 + 1 for n in range(1, 30)
    ]
    assert [seeded_face("abc", n, 20) for n in range(1, 30)] == by_hand


def test_the_quick_tables_faces_are_even():
    table = QuickTable(None, Random(1))
    faces = Counter(table.roll("a", 6, "test") for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert (
        sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5
    )  # chi-squared, p = 0.001


def test_quick_play_repeats_for_a_seed():
    def winners():
        return [play_quickly(Race(), Course(), Random(n)).winner for n in range(30)]

    assert winners() == winners()
    assert set(winners()) == {0, 1}


def test_double_nought_is_a_hundred_on_percentile_dice_only():
    assert [read_face("00", Roll("a", sides, "test")) for sides in (100, 10)] == [100, None]


@pytest.mark.parametrize(
    ("typed", "option"), [("Body Blow", "body_blow"), ("b", "body_blow"), ("d", None), ("", None)]
)
def test_an_option_is_known_by_any_start_that_is_its_alone(typed, option):
    assert (
        read_option(typed, Choose("a", "move", ("body_blow", "drop", "defend"), "drop")) == option
    )


def test_a_house_rule_reads_only_what_is_in_its_range():
    rule = HouseRule("counts", 3, "", 1, 10)
    assert (rule.read(" 10 "), HouseRule("xp", True, "").read("OFF")) == (10, False)
    with pytest.raises(LeagueError, match="counts can't be"):
        rule.read("11")
