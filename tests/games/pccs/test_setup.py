import re
from dataclasses import astuple
from pathlib import Path

import pytest

from league.errors import LeagueError
from league.games.engine.game import Entrant, Terms
from league.games.pccs.game import GAME
from league.remedies import NextStep

SHEET = {"technique": 7, "agility": 5, "stamina": 8}
ORDINARY = (
    "Singles Match, single, standard, normal, ordinary bout, regular, one fall, one-on-one, 1v1, "
    "shoot, Shoot Fight"
)
NO_DQ = (
    "no-dq, no DQs, No_Disqualifications, No Holds Barred, anything goes, hardcore, street fight"
)


def figures(sheet=None, own=None, **house):
    sides = [[Entrant("a", "Anvil", sheet, own or {})], [Entrant("b", "Comet", SHEET)]]
    return astuple(GAME.prepare(sides, Terms(house=house)).contestants[0])[2:]


def test_figures_are_derived_from_the_wrestling_sheet():
    assert figures(SHEET) == (3 + 3, 2 + 2, 6 + 8)


def test_a_figure_set_by_hand_replaces_only_its_own():
    assert figures(SHEET, {"sl": 0}) == (0, 4, 14)


def test_derived_figures_follow_house_rules_within_their_limits():
    assert figures(SHEET, sl_divisor=1, will_base=18, points=99) == (10, 4, 18)


def test_with_no_sheet_every_figure_must_be_set():
    with pytest.raises(LeagueError, match="Anvil has no ca or will") as refusal:
        figures(own={"sl": 8})
    assert refusal.value.hint == "set them, as in ca=4, will=11."
    [step] = [part for part in refusal.value.hint.parts if isinstance(part, NextStep)]
    assert step.command == "wrestler.edit"
    assert step.parameters == {"name": "Anvil", "figures": ["ca=4", "will=11"]}
    with pytest.raises(LeagueError) as refusal:
        figures(own={"ca": 4, "will": 11})
    assert refusal.value.hint == "set them, as in sl=5."


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (None, "singles"),
        *((typed, "singles") for typed in ORDINARY.split(", ")),
        *((typed, "no disqualification") for typed in NO_DQ.split(", ")),
        ("Surprise", "ambush"),
        ("ambush, no DQ", "no disqualification ambush"),
        ("no-dq+ambush", "no disqualification ambush"),
    ],
)
def test_a_match_type_is_known_by_its_usual_spellings_and_by_its_own_name(typed, name):
    assert GAME.check_booking([1, 1], Terms(typed)) == name
    assert GAME.check_booking([1, 1], Terms(name)) == name


def test_other_match_types_are_refused():
    with pytest.raises(LeagueError, match='no PCCS match type called "ladder"'):
        GAME.check_booking([1, 1], Terms("ladder"))


@pytest.mark.parametrize("shape", [[2, 2], [1, 2], [1, 1, 1]])
def test_a_bout_is_one_against_one(shape):
    with pytest.raises(LeagueError, match="one against one"):
        GAME.check_booking(shape, Terms())


@pytest.mark.parametrize("rule", GAME.house_rules, ids=lambda rule: rule.key)
def test_each_house_rule_has_the_default_and_the_range_that_the_manual_gives(rule):
    manual = (Path(__file__).parents[3] / "docs" / "pccs.md").read_text("utf-8")
    [(default, span)] = re.findall(rf"^\| `{rule.key}` \| (\w+) \| (.+?) \|", manual, re.MULTILINE)
    assert rule.read(default) == rule.default
    assert span == ("on, off" if rule.default is False else f"{rule.low} to {rule.high}")


def test_figures_stop_at_their_limits():
    assert figures(own={"sl": -1, "ca": 0, "will": 2}) == (0, 1, 3)
    assert figures(own={"sl": 21, "ca": 25, "will": 19}) == (20, 24, 18)
