"""Falls, spells, wounds and healing, outside a fight."""

import pytest

from league.bowl.rules.campaign import characters, episodes, mishaps
from league.bowl.rules.campaign.team import Staff
from league.bowl.rules.harm import Aftermath, Casualty, Harm, Spell
from league.bowl.rules.stats import Stat
from league.errors import LeagueError
from tests.games.bowl.club import Club


def test_the_knocked_out_try_again_each_scene():
    club = Club().start().suffer("Sam", Harm.KNOCKED_OUT)
    club.do(mishaps.next_scene, dice=[3])
    assert "next scene" in club.refuses("Sam is knocked out", episodes.find_clue, "Sam")
    club.do(mishaps.next_scene, dice=[4])
    assert club["Sam"].out is None


def test_the_badly_hurt_miss_the_episode_and_the_seriously_injured_the_next_match_too():
    club = Club().start().suffer("Sam", Harm.BADLY_HURT)
    assert [fighter.name for fighter in club.line_up("f2").sides[0].fighters] == ["Tess"]
    club.settle(Aftermath(), "f2").suffer("Tess", Harm.SERIOUSLY_INJURED, Stat.ARMOUR, "f3").end()
    assert (club["Sam"].out, club["Tess"].out) == (None, None)
    with pytest.raises(LeagueError, match="misses this match"):
        club.match(Tess={"mvp": True})
    club.match(Sam={"mvp": True}).match(Tess={"mvp": True})
    assert club["Tess"].stats.av == 7


def test_the_dead_stay_dead():
    club = Club().start().suffer("Sam", Harm.DEAD).end().start()
    assert (len(club.team.roster), club.team.episode.players) == (10, (club["Tess"].id,))
    assert club["Sam"].out is Harm.DEAD
    club.refuses("Sam is dead", episodes.join_episode, "Sam")
    with pytest.raises(LeagueError, match="in this episode"):
        club.do(mishaps.treat, "Sam")


def test_an_apothecary_and_a_hospital_each_treat_one_casualty_an_episode():
    club = Club().start().suffer("Sam", Harm.DEAD)
    club.do(mishaps.treat, "Sam", dice=[1])
    assert club["Sam"].dead
    with pytest.raises(LeagueError, match="one casualty an episode"):
        club.do(mishaps.treat, "Sam")
    club.do(mishaps.treat, "Sam", hospital=True, dice=[2])
    assert club["Sam"].wounds == ()


def test_healing_and_spells_need_someone_to_do_them():
    club = Club(staff=Staff(fans=1), bowl_hospital=False).start().suffer("Sam", Harm.DEAD)
    with pytest.raises(LeagueError, match="no apothecary"):
        club.do(mishaps.treat, "Sam")
    with pytest.raises(LeagueError, match="no hospitals"):
        club.do(mishaps.treat, "Sam", hospital=True)
    with pytest.raises(LeagueError, match="no wizard"):
        club.do(mishaps.cast_spell, Spell.FIREBALL)


def test_the_wizard_casts_once_an_episode():
    club = Club().start()
    club.do(characters.create_referees_character, "Grim")
    club.do(mishaps.cast_spell, Spell.LIGHTNING, ["Grim"], dice=[2, 2, 4, 5, 5, 5, 5, 2])
    assert (club["Grim"].out, club["Grim"].stats.st) == (Harm.SERIOUSLY_INJURED, 2)
    with pytest.raises(LeagueError, match="once an episode"):
        club.do(mishaps.cast_spell, Spell.FIREBALL)


@pytest.mark.parametrize(
    ("race", "dice", "harm", "lost"),
    [
        ("Human", [4, 4], None, None),
        ("Human", [4, 5, 3, 4], Harm.STUNNED, None),
        ("Human", [4, 5, 4, 4], Harm.KNOCKED_OUT, None),
        ("Dwarf", [5, 5, 4, 4], Harm.STUNNED, None),
        ("Human", [4, 5, 6, 6], Harm.DEAD, None),
        ("Human", [4, 5, 5, 6, 4], Harm.SERIOUSLY_INJURED, None),
        ("Human", [4, 5, 5, 6, 5, 1], Harm.SERIOUSLY_INJURED, Stat.MOVEMENT),
        ("Human", [4, 5, 5, 6, 6, 4], Harm.SERIOUSLY_INJURED, Stat.ARMOUR),
    ],
)
def test_a_fall_rolls_armour_and_injury_as_in_a_fight(race, dice, harm, lost):
    club = Club(race, staff=Staff(fans=1)).start()
    fell = club.do(mishaps.fall, "Sam", "a pit", dice=dice)
    assert (list(fell.faces), fell.hurt) == (
        dice,
        harm and Casualty(club["Sam"].id, harm, lost=lost),
    )
    assert ((4, "stat_lost") in club.rolled) == bool(lost)


@pytest.mark.parametrize(
    ("dice", "out"),
    [
        ([1, 2], None),
        ([2, 2, 3, 4], None),
        ([2, 2, 4, 4, 4, 5], Harm.KNOCKED_OUT),
        ([2, 2, 4, 5, 4, 5], Harm.BADLY_HURT),
    ],
)
def test_lightning_fells_on_a_roll_over_agility_and_adds_one_to_armour_or_else_injury(dice, out):
    club = Club().start()
    club.do(mishaps.cast_spell, Spell.LIGHTNING, ["Sam"], dice=dice)
    assert club["Sam"].out is out


def test_only_a_fireball_has_several_targets_and_it_rolls_one_die_for_each():
    club = Club().start()
    club.refuses("one target", mishaps.cast_spell, Spell.LIGHTNING, ["Sam", "Tess"])
    cast = club.do(mishaps.cast_spell, Spell.FIREBALL, ["Sam", "Tess", "sam"], dice=[3, 4, 1, 1])
    assert cast.hit == (club["Tess"].id,)


@pytest.mark.parametrize("asked", [(mishaps.next_scene,), (mishaps.fall, "Sam", "a pit")])
def test_scenes_and_falls_belong_to_an_episode(asked):
    Club().refuses("not in an episode", *asked)


def test_a_new_scene_wakes_only_the_knocked_out():
    club = Club().start().suffer("Sam", Harm.BADLY_HURT)
    assert club.do(mishaps.next_scene, " The  Docks").title == "The Docks"
    club.refuses("badly hurt, and out for the episode", episodes.find_clue, "Sam")


def test_only_a_casualty_is_treated():
    Club().start().suffer("Sam", Harm.KNOCKED_OUT).refuses("not been injured", mishaps.treat, "Sam")


def test_a_hospital_needs_no_apothecary_and_an_apothecary_no_hospital():
    for club, healer in [
        (Club(staff=Staff(fans=1)), "hospital"),
        (Club(bowl_hospital=False), "apothecary"),
    ]:
        club.start().suffer("Sam", Harm.DEAD).suffer("Tess", Harm.DEAD, fight="f2")
        club.do(mishaps.treat, "Sam", healer == "hospital", dice=[2])
        assert (club.rolled, club["Sam"].dead) == ([(6, healer)], False)
        club.refuses(f"{healer} treats one", mishaps.treat, "Tess", healer == "hospital")
        club.refuses("Tess is dead", episodes.find_clue, "Tess")


@pytest.mark.parametrize(
    ("harm", "cure"),
    [(Harm.DEAD, (mishaps.treat, "Sam")), (Harm.KNOCKED_OUT, (mishaps.next_scene,))],
)
def test_a_cure_leaves_an_older_injury_as_it_was(harm, cure):
    club = Club().start().suffer("Sam", Harm.SERIOUSLY_INJURED, Stat.ARMOUR).end()
    club.start().suffer("Sam", harm, fight="f2").do(*cure, dice=[6])
    assert (club["Sam"].out, club["Sam"].stats.av) == (None, 7)


def test_the_next_match_is_missed_however_many_episodes_come_first():
    club = Club().start().suffer("Sam", Harm.SERIOUSLY_INJURED).end().start().end()
    assert (club["Sam"].out, club["Sam"].misses_match) == (None, True)
