"""Typed faces, options and house rules."""

import pytest

from league.errors import LeagueError
from league.games.engine.answers import read_face, read_option
from league.games.engine.house import HouseRule
from league.games.engine.table import Choose, Roll


@pytest.mark.parametrize(
    ("typed", "sides", "face"),
    [("00", 100, 100), ("07", 100, 7), ("00", 10, None), ("00", 120, None), ("0", 100, None)],
)
def test_double_nought_is_a_hundred_on_percentile_dice_only(typed, sides, face):
    assert read_face(typed, Roll("a", sides, "test")) == face


def test_a_face_has_four_digits_at_most():
    die = Roll("a", 1000, "test")
    assert [read_face(typed, die) for typed in ("1000", "01000", "9" * 5000)] == [1000, None, None]


@pytest.mark.parametrize(
    ("typed", "options", "option"),
    [
        ("Body Blow", ("body_blow", "drop"), "body_blow"),
        ("b", ("body_blow", "drop"), "body_blow"),
        ("d", ("drop", "defend"), None),
        ("?", ("drop",), None),
        ("Pin", ("pin_one_hand_free", "pin"), "pin"),
    ],
)
def test_an_option_is_known_by_its_name_or_any_start_that_is_its_alone(typed, options, option):
    assert read_option(typed, Choose("a", "move", options, options[0])) == option


def test_a_number_is_never_the_start_of_another():
    request = Choose("a", "spend", ("5", "10"), "5")
    assert [read_option(typed, request) for typed in ("1", "10")] == [None, "10"]


def test_a_figure_is_from_0_to_100_unless_its_rule_says_otherwise():
    rule = HouseRule("counts", 3, "")
    assert (rule.read("0"), rule.read(" 100 ")) == (0, 100)
    for typed in ("-1", "101", "2.5", "on", "9" * 5000):
        with pytest.raises(LeagueError, match="counts can't be") as refusal:
            rule.read(typed)
        assert refusal.value.hint == "set it to a whole number from 0 to 100."


def test_a_switch_is_on_or_off():
    rule = HouseRule("xp", True, "")
    assert [rule.read(word) for word in ("on", "True", "yes")] == [True] * 3
    assert [rule.read(word) for word in ("OFF", "false", "no")] == [False] * 3
    with pytest.raises(LeagueError, match="xp can't be") as refusal:
        rule.read("1")
    assert refusal.value.hint == "set it to on or off."


def test_a_rule_with_choices_takes_only_those():
    rule = HouseRule("ties", "sudden_death", "", choices=("sudden_death", "shared"))
    assert rule.read("Sudden Death") == "sudden_death"
    with pytest.raises(LeagueError, match='no setting of ties called "7"'):
        rule.read("7")
