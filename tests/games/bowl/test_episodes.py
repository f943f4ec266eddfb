import pytest

from league.errors import LeagueError
from league.games.bowl.campaign import characters, episodes, fights, mishaps
from league.games.bowl.campaign.fights import Extras, Party
from league.games.bowl.campaign.team import Staff
from league.games.bowl.harm import Aftermath, Harm, Hurt, Spell, Used
from league.games.bowl.stats import Stat
from league.reports.bowl.recap import episode, recap
from tests.games.bowl.club import Club
from tests.games.bowl.ring import SCRUM, Ring


@pytest.mark.parametrize(("face", "success"), [(4, True), (3, False)])
def test_knowledge_three_succeeds_on_a_four(face, success):
    check = Club().do(episodes.check, "Sam", "criminology", dice=[face]).check
    assert (check.stat, check.target, check.success) == (Stat.KNOWLEDGE, 4, success)


@pytest.mark.parametrize(
    ("name", "skill", "modifier", "target"),
    [
        ("Sam", "agility", -1, 5),
        ("Sam", "Law", 0, 5),
        ("Tess", "Bluff", 3, 2),
        ("Tess", "Law", -3, 6),
    ],
)
def test_any_check_uses_the_same_chart_on_which_one_fails_and_six_succeeds(
    name, skill, modifier, target
):
    assert Club().do(episodes.check, name, skill, modifier, dice=[1]).check.target == target


def test_the_teams_rerolls_work_outside_combat_once_a_roll_and_refill_each_episode():
    club = Club().start()
    for _ in range(2):
        club.do(episodes.check, "Sam", "Criminology", dice=[1])
        assert club.do(episodes.reroll, "Sam", dice=[4]).check.success
        with pytest.raises(LeagueError, match="twice"):
            club.do(episodes.reroll, "Sam")
    club.do(episodes.check, "Sam", "Criminology", dice=[1])
    with pytest.raises(LeagueError, match="no re-rolls left"):
        club.do(episodes.reroll, "Sam")
    assert club.line_up().sides[0].rerolls == 0
    assert club.settle(Aftermath()).end().start().team.rerolls_left == 2


def test_what_a_fight_used_is_gone_for_the_episode():
    club = Club().start()
    ours = club.line_up().sides[0]
    assert (ours.rerolls, ours.apothecary, ours.wizard, ours.fans) == (2, True, True, 1)
    with pytest.raises(LeagueError, match="middle of fight f1"):
        club.end()
    ours = club.settle(Aftermath(used=(Used(club.team.id, 1, True, True),))).line_up("f2").sides[0]
    assert (ours.rerolls, ours.apothecary, ours.wizard) == (1, False, False)


@pytest.mark.parametrize(
    ("sides", "rule"),
    [
        ([["Sam"]], "sides"),
        ([["Reavers"], ["Sam"]], "twice"),
        ([["Sam"], []], "fighters"),
        ([["Sam"], ["Tess"]], "not playing"),
        ([[Extras("Orc")], [Extras("Dwarf")]], "Nobody"),
    ],
)
def test_an_illegal_fight_is_refused(sides, rule):
    club = Club().start("Sam")
    with pytest.raises(LeagueError, match=rule):
        fights.begin_fight([club.team], club.dugout, "f1", [Party(members) for members in sides])


def test_the_knocked_out_try_again_each_scene():
    club = Club().start().suffer("Sam", Harm.KNOCKED_OUT)
    club.do(mishaps.next_scene, dice=[3])
    with pytest.raises(LeagueError, match="knocked out"):
        club.clues("Sam", 1)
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


def test_rewinding_a_death_brings_the_character_back_and_takes_back_the_casualty_points():
    club = Club().start("Sam")
    club.do(characters.create_referees_character, "Grim")
    lineup = club.line_up(foes=["Grim"])
    club.settle(Ring(lineup=lineup).play(SCRUM, "sam block 6 keep 6 6 6 6").state.aftermath())
    club.clues("Sam", 1).do(episodes.end_episode)
    assert (club["Grim"].dead, club["Sam"].roleplay.earned) == (True, 2 + 1 + 3 + 5)

    club.start().settle(
        Aftermath("Grim", (Hurt(club["Sam"].id, Harm.BADLY_HURT, club["Grim"].id),))
    )
    assert (club["Grim"].dead, club["Sam"].roleplay.earned) == (False, 1 + 3 + 5)
    assert club["Sam"].out is None  # he was hurt in the episode before this one
    assert club["Grim"].roleplay.earned == 2


def test_a_recap_tells_the_episode():
    club = Club().start()
    club.do(episodes.check, "Tess", "Law", dice=[6])
    club.do(episodes.find_clue, "Tess", "A torn ticket.")
    club.suffer("Sam", Harm.BADLY_HURT).end().start()
    assert recap(episode(club.facts, 1)) == [
        "Episode 1 begins, with Sam, Tess.",
        "Tess tries Law (needs 6+, untrained -1), rolls 6 and succeeds.",
        "Tess finds a clue, for 1 SPP. A torn ticket.",
        "Fight f1 breaks out: Reavers against Orc Lineman 1 and company.",
        "Fight f1 is drawn. Sam is badly hurt.",
        "The episode ends. All who played earn 3 SPP, and Tess 5 more as MVP.",
    ]
