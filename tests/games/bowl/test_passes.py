"""A throw outside a fight."""

import pytest

from league.bowl.rules.campaign import episodes
from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.facts import AlmanacLoaded
from league.bowl.rules.passes import Range
from league.bowl.rules.stats import Stat, Talent
from tests.games.bowl.club import Club


def rolled(club, decide, *args, **options):
    """Each check that follows: who made it, what it needed and whether it was made."""
    before = len(club.facts)
    club.do(decide, *args, **options)
    checks = (fact.check for fact in club.facts[before:])
    return [(club[check.who].name, check.target, check.success) for check in checks]


@pytest.fixture
def club():
    """Lob has Pass and Agility 3, and Mitts has Catch."""
    return Club().npc("Lob", position="Thrower").npc("Mitts", position="Catcher").start()


@pytest.mark.parametrize(("reach", "need"), [("quick", 3), ("short", 4), ("long", 5), ("bomb", 6)])
def test_a_pass_goes_by_its_range_and_only_one_on_target_is_caught(club, reach, need):
    throw = (episodes.throw, "Sam", "Tess", Range(reach))
    assert rolled(club, *throw, dice=[need, 3]) == [("Sam", need, True), ("Tess", 3, True)]
    assert rolled(club, *throw, dice=[need - 1]) == [("Sam", need, False)]


def test_the_referees_modifier_is_on_the_throw_alone(club):
    made = rolled(club, episodes.throw, "Sam", "Tess", Range.SHORT, 2, dice=[2, 2])
    assert made == [("Sam", 2, True), ("Tess", 3, False)]
    assert club.rolled == [(6, "pass"), (6, "catch")]


def test_a_team_reroll_of_a_pass_brings_its_catch(club):
    club.do(episodes.throw, "Sam", "Tess", Range.SHORT, dice=[1])
    assert rolled(club, episodes.reroll, "Sam", dice=[4, 2]) == [
        ("Sam", 4, True),
        ("Tess", 3, False),
    ]
    assert club.team.rerolls_left == 1


def test_pass_and_catch_each_repeat_a_failure_once_for_free(club):
    made = rolled(club, episodes.throw, "Lob", "Mitts", Range.SHORT, dice=[1, 4, 1, 2])
    assert [success for _, _, success in made] == [False, True, False, False]
    assert club.team.rerolls_left == 2
    assert len(rolled(club, episodes.throw, "Lob", None, Range.SHORT, dice=[4])) == 1
    assert len(rolled(club, episodes.throw, "Mitts", None, Range.SHORT, dice=[1])) == 1


def test_a_loose_catch_is_a_check_on_agility_with_no_penalty_for_lacking_the_skill(club):
    assert rolled(club, episodes.check, "Sam", "catch", dice=[3]) == [("Sam", 4, False)]
    assert len(rolled(club, episodes.check, "Mitts", "catch", dice=[3, 4])) == 2
    assert len(rolled(club, episodes.check, "Mitts", "agility", dice=[3])) == 1
    assert club.rolled == [(6, "check")]


def test_a_role_playing_skill_of_that_name_comes_first():
    club = Club(facts=[AlmanacLoaded(None, Almanac(talents=(Talent("Pass", Stat.CHARISMA),)))])
    assert club.do(episodes.check, "Tess", "pass", dice=[1]).check.stat is Stat.CHARISMA
    assert club.rolled == [(6, "check")]


def test_nobody_passes_to_themselves_or_during_a_fight(club):
    club.refuses("themselves", episodes.throw, "Sam", "sam", Range.SHORT)
    club.line_up()
    club.refuses("middle of fight", episodes.throw, "Sam", None, Range.SHORT)
