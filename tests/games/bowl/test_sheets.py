"""Corrected sheets, team value, and what an episode's casualties mean for points and the MVP."""

import pytest

from league.bowl.rules.campaign import advances, characters, episodes, hiring, mishaps
from league.bowl.rules.campaign.amendments import Amendment, amend
from league.bowl.rules.campaign.revisions import Condition
from league.bowl.rules.campaign.team import PointsKind
from league.bowl.rules.campaign.value import team_value
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import Stat
from tests.games.bowl.club import Club

LAMED = Casualty("Sam", Harm.SERIOUSLY_INJURED, lost=Stat.AGILITY)
FATAL = [6, 6, 6, 6]


@pytest.mark.parametrize(("agility", "base", "marks"), [(2, 3, 1), (3, 3, 0), (4, 4, 0)])
def test_a_raised_stat_first_gives_back_what_injuries_took(agility, base, marks):
    club = Club().match(hurt=[LAMED, LAMED])
    club.do(amend, "Sam", Amendment({Stat.AGILITY: agility, Stat.STRENGTH: 2}))
    sam = club["Sam"]
    assert (sam.stats.ag, sam.base.ag, sam.stats.st) == (agility, base, 2)
    assert sum(wound.lost is not None for wound in sam.wounds) == marks


@pytest.mark.parametrize(
    ("condition", "out", "misses"),
    [
        (Condition.FIT, None, False),
        (Condition.KNOCKED_OUT, Harm.KNOCKED_OUT, False),
        (Condition.SERIOUSLY_INJURED, Harm.SERIOUSLY_INJURED, True),
        (Condition.DEAD, Harm.DEAD, False),
    ],
)
def test_a_condition_replaces_the_last_and_leaves_lost_points_lost(condition, out, misses):
    club = Club().start().match(hurt=[LAMED])
    club.do(amend, "Sam", Amendment(condition=Condition.BADLY_HURT))
    club.do(amend, "Sam", Amendment(condition=condition))
    assert (club["Sam"].out, club["Sam"].misses_match, club["Sam"].stats.ag) == (out, misses, 2)


def test_a_correction_touches_only_what_it_names():
    club = Club().match(hurt=[LAMED])
    fact = club.do(amend, "Sam", Amendment({Stat.STRENGTH: 4}))
    assert (club["Sam"].stats.st, club["Sam"].stats.ag, club["Sam"].misses_match) == (4, 2, True)
    assert fact.STANDS_ALONE


def test_a_character_is_given_to_a_player_and_keeps_them_until_given_to_nobody():
    club = Club().npc("Grim")
    club.refuses("not a player's character", amend, "Grim", Amendment(player="Ann"))
    club.do(amend, "Sam", Amendment(player="Ann"))
    club.do(amend, "Sam", Amendment(skills=["Block"]))
    assert club["Sam"].player == "Ann"
    club.do(amend, "Sam", Amendment(player=""))
    assert club["Sam"].player is None


def test_any_condition_brings_back_one_who_was_released():
    club = Club().npc("Grim")
    club.do(hiring.release, "Grim")
    club.do(amend, "Grim", Amendment(condition=Condition.FIT))
    assert not club["Grim"].released


def test_points_and_skills_are_set_on_their_own_ledgers():
    club = Club().clues("Sam", 3)
    points = {PointsKind.MATCH: 7, PointsKind.ROLEPLAY: 1}
    club.do(amend, "Sam", Amendment({}, points, None, ["Block", "Dodge", "Law"], ["criminology"]))
    club.do(amend, "Sam", Amendment(skills=["Block"], dropped=["Dodge"]))
    sam = club["Sam"]
    assert (sam.match.earned, sam.roleplay.earned, sam.skills) == (7, 1, ("Block",))
    assert [talent.name for talent in sam.talents] == ["Law"]


@pytest.mark.parametrize(
    ("dice", "pick", "worth"),
    [
        ([1, 2], "Block", 20_000),
        ([5, 5], "ma", 30_000),
        ([5, 6], "ag", 40_000),
        ([6, 6], "st", 50_000),
    ],
)
def test_a_team_is_worth_its_price_and_its_match_advances(dice, pick, worth):
    club = Club().match(2, winnings=90_000, Sam={"touchdowns": 2})
    assert team_value(club.team) == 860_000
    club.do(advances.roll_for_skill, "Sam", None, dice=dice)
    club.do(advances.improve, "Sam", None, pick)
    assert team_value(club.team) == 860_000 + worth


def test_the_injured_add_nothing_to_a_teams_value_until_they_are_back():
    club = Club(positions=[("Blitzer", 1)]).npc().match(hurt=[LAMED])
    assert team_value(club.team) == 900_000 - 50_000
    assert team_value(club.match().team) == 900_000


@pytest.mark.parametrize(
    ("by", "dice", "points"),
    [("Tess", FATAL, 2), ("Tess", [6, 6, 4, 4], 0), ("Tess", [1, 1], 0), ("Sam", FATAL, 0)],
)
def test_a_casualty_outside_a_fight_earns_whoever_else_caused_it_two_points(by, dice, points):
    club = Club().start()
    club.do(mishaps.fall, "Sam", "a pit", by, dice=dice)
    assert club[by].roleplay.earned == points


@pytest.mark.parametrize(
    ("dead", "dice", "mvp"),
    [
        (["Sam"], [2], "Tess"),
        (["Sam"], [1, 2], "Kit"),
        (["Sam", "Kit"], [3], "Tess"),
        (["Sam", "Tess", "Kit"], [1], None),
    ],
)
def test_the_dead_are_never_mvp(dead, dice, mvp):
    club = Club()
    club.do(characters.create_character, "Kit", (3, 3, 3), "Law")
    club.start()
    for name in dead:
        club.do(mishaps.fall, name, "a pit", dice=FATAL)
    club.do(episodes.end_episode, dice=dice)
    for name in ("Sam", "Tess", "Kit"):
        assert club[name].roleplay.earned == 3 + 5 * (name == mvp)
