"""Booking a match type, ours or one from a GM's file."""

import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

from league.errors import BadFile, LeagueError
from league.games.engine.game import Terms
from league.games.wrestling.game import GAME
from league.games.wrestling.lineup import Parts
from tests.games.wrestling.script import entrant, lineup, sheet


def booked(shape, text=None, loaded=None):
    return GAME.check_booking(shape, Terms(text, loaded=loaded or {}))


@pytest.mark.parametrize(
    ("shape", "text", "name"),
    [
        ([1, 1], None, "singles"),
        ([2, 2], None, "tag"),
        ([3, 3], None, "tag"),
        ([2, 1], None, "handicap"),
        ([1] * 100, None, "multi-way"),
        ([1, 1, 2], "handicap", "handicap"),
        ([1, 2], "tag", "tag"),
        ([1, 1], "cage+steel cage", "cage"),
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
        ([1, 0], None, "two sides or more"),
        ([1] * 101, None, "at most 100"),
        ([50, 51], None, "at most 100"),
        ([1, 2], "singles", "one wrestler a side"),
        ([1, 1], "tornado", "needs a side with partners"),
        ([1, 1, 1], "singles", "has 2 sides, not 3"),
        ([1] * 4, "triple threat", "has 3 sides, not 4"),
        ([1] * 3, "four way", "has 4 sides, not 3"),
        ([1] * 5, "four way", "has 4 sides, not 5"),
        ([1, 1], "multi way", "has at least 3 sides, not 2"),
        ([1, 1], "rumble", "has at least 3 sides, not 2"),
        ([1, 1], "gauntlet", "has at least 3 sides, not 2"),
        ([1, 1], "cage+ladder", "cage and ladder can't be combined: they differ on climb"),
        ([1, 1], "tag", "needs a side with partners"),
        ([2, 2], "handicap", "different sizes"),
        ([1, 1], "triple threat", "has 3 sides, not 2"),
        ([1, 1, 1], "cage+elimination", "climb"),
        ([1, 1], "laddr", "no match type called"),
    ],
)
def test_a_booking_that_cannot_be_fought_is_refused(shape, text, why):
    with pytest.raises(LeagueError, match=why):
        booked(shape, text)


@pytest.mark.parametrize(
    ("name", "sides", "others"),
    [
        ("singles", [1, 1], "single, one on one, 1v1"),
        ("tag", [3, 3], "tag team, trios, six man tag"),
        ("tornado", [2, 2], "tornado tag, texas tornado"),
        ("triple-threat", [1] * 3, "three way, 3 way, triangle"),
        ("four-way", [1] * 4, "fatal four way, fatal 4 way, 4 way"),
        ("multi-way", [1] * 3, "multi man, scramble"),
        ("battle-royal", [1] * 2, "battle royale, over the top rope"),
        ("two-out-of-three-falls", [1, 1], "2/3 falls, 2 out of 3 falls, two out of three"),
        ("two-out-of-three-falls", [1, 1], "2 of 3 falls, best of three"),
        ("no-disqualification", [1, 1], "no dq, hardcore, no holds barred"),
        ("submission-only", [1, 1], "submission, i quit"),
    ],
)
def test_a_type_answers_to_its_other_names(name, sides, others):
    assert {booked(sides, other) for other in others.split(", ")} == {name}


LAWLESS = {"disqualifications": False, "count_outs": False}
NO_FALLS = {"pinfall": False, "submission": False}
ROYAL = LAWLESS | NO_FALLS | {"over_the_top": True, "floor": False, "tags": False}
ORDINARY = {
    **dict.fromkeys(("pinfall", "submission", "tags", "floor", *LAWLESS), True),
    **dict.fromkeys(("knockout", "over_the_top", "falls_anywhere"), False),
    "climb": "none",
    "decided_by": "falls",
    "falls_to_win": 1,
    "entry": "together",
    "entry_rounds": 4,
}


@pytest.mark.parametrize(
    ("text", "shape", "differs"),
    [
        ("singles", [1, 1], {}),
        ("tag", [2, 2], {}),
        ("tornado", [2, 2], {"tags": False}),
        ("triple-threat", [1, 1, 1], LAWLESS),
        ("battle-royal", [1, 1], ROYAL | {"decided_by": "elimination"}),
        ("rumble", [1, 1, 1], ROYAL | {"decided_by": "elimination", "entry": "timed"}),
        ("gauntlet", [1, 1, 1], {"decided_by": "team_elimination", "entry": "gauntlet"}),
        ("two-out-of-three-falls", [1, 1], {"falls_to_win": 2}),
        ("iron-man", [1, 1], {"decided_by": "most_falls"}),
        ("no-disqualification", [1, 1], LAWLESS),
        ("falls-count-anywhere", [1, 1], LAWLESS | {"falls_anywhere": True}),
        ("submission-only", [1, 1], {"pinfall": False}),
        ("last-man-standing", [1, 1], LAWLESS | NO_FALLS | {"knockout": True}),
        ("cage", [1, 1], LAWLESS | {"climb": "cage", "floor": False}),
        ("ladder", [1, 1], LAWLESS | NO_FALLS | {"climb": "ladder", "tags": False}),
    ],
)
def test_each_type_differs_from_an_ordinary_match_as_the_manual_says(text, shape, differs):
    parts = lineup(*([sheet()] * size for size in shape), match_type=text).parts
    assert asdict(parts) == ORDINARY | differs


@pytest.mark.parametrize(
    ("text", "shape", "terms", "minutes"),
    [
        ("singles", [1, 1], {}, 60),
        ("four-way", [1] * 4, {}, 60),
        ("elimination", [2, 2, 1], {}, 4 * 60),
        ("gauntlet", [2, 2, 1], {}, 2 * 60),
        ("gauntlet", [2, 2, 1], {"time_limit": 7}, 7),
    ],
)
def test_the_houses_time_limit_is_for_each_fall_that_may_be_needed(text, shape, terms, minutes):
    setup = lineup(*([sheet()] * size for size in shape), match_type=text, **terms)
    assert setup.house.time_limit == minutes


def load(text):
    return GAME.load(tomllib.loads(text))


def test_a_bookings_time_limit_comes_before_its_types():
    terms = Terms("no-dq+short", 9, loaded=load("[short]\ntime_limit = 5"))
    assert GAME.prepare([[entrant("A")], [entrant("B")]], terms).house.time_limit == 9


def test_a_type_is_stored_as_its_changes_and_limits_under_a_plain_name():
    assert load('["Big_Top  Brawl"]\nlike = "tornado+no-dq"\nCount-Outs = true\nmax_sides = 4') == {
        "big-top-brawl": {
            "changes": {"tags": False, "disqualifications": False, "count_outs": True},
            "min_sides": 2,
            "max_sides": 4,
            "teams": "some",
            "time_limit": None,
        }
    }


def test_a_type_that_is_like_several_has_the_narrowest_of_their_limits():
    text = '[big]\nmin_sides = 4\nmax_sides = 6\ntime_limit = 5\n[both]\nlike = "multi-way+big"'
    loaded = load(text)
    limits = {"min_sides": 4, "max_sides": 6, "teams": "any", "time_limit": 5}
    assert loaded["both"] == {"changes": {}} | limits
    with pytest.raises(LeagueError, match="has at most 6 sides, not 7"):
        booked([1] * 7, "both", loaded)


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("falls_to_win", 1, 50),
        ("entry_rounds", 1, 50),
        ("time_limit", 1, 1440),
        ("min_sides", 2, 100),
        ("max_sides", 2, 100),
    ],
)
def test_a_types_figures_have_the_manuals_limits(key, low, high):
    assert len(load(f"[least]\n{key} = {low}\n[most]\n{key} = {high}")) == 2
    with pytest.raises(BadFile) as refusal:
        load(f"[under]\n{key} = {low - 1}\n[over]\n{key} = {high + 1}")
    hints = [problem.hint for problem in refusal.value.problems]
    assert hints == [f"set it to a whole number from {low} to {high}."] * 2


@pytest.mark.parametrize("way", ["pinfall", "submission", "knockout", "over_the_top", "climb"])
def test_one_way_to_score_a_fall_is_enough(way):
    parts = NO_FALLS | {way: "cage" if way == "climb" else True}
    terms = Terms("odd", loaded=GAME.load({"odd": parts}))
    assert GAME.prepare([[entrant("A")], [entrant("B")]], terms).parts == Parts(**parts)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('[odd]\nentry = "timed"', "nobody is eliminated"),
        ('[odd]\nlike = "iron-man"\nfalls_to_win = 2', "falls_to_win means nothing"),
        ("[odd]\nmin_sides = 4\nmax_sides = 3", "min_sides is more than max_sides"),
        ("[odd]\npinfall = false\nsubmission = false\nknockout = 7", "knockout can't be"),
        ('["a+b"]', "can't hold a +"),
        ('["--"]', "needs a letter"),
        ("[hardcore]", "already a match type"),
        ("[odd-one]\n[OddOne]", "already a match type"),
    ],
)
def test_a_type_that_makes_no_sense_has_one_fault(text, why):
    with pytest.raises(BadFile) as refusal:
        load(text)
    (problem,) = refusal.value.problems
    assert why in problem.message


def test_a_file_holds_from_one_type_to_two_hundred():
    assert len(GAME.load({f"type {n}": {} for n in range(200)})) == 200
    with pytest.raises(LeagueError, match="over 200"):
        GAME.load({f"type {n}": {} for n in range(201)})
    with pytest.raises(LeagueError, match="no match types"):
        GAME.load({})
    with pytest.raises(LeagueError, match="this is a table"):
        GAME.load([["name"], ["cage"]])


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


def test_a_type_of_the_gms_may_have_a_name_that_ends_in_match():
    assert booked([1, 1], "Death Match", GAME.load({"death-match": {}})) == "death-match"
