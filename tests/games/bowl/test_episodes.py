import pytest

from league.bowl.reports.recap import describe, episode
from league.bowl.rules.campaign import episodes, mishaps
from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.facts import AlmanacLoaded
from league.bowl.rules.harm import Aftermath, Casualty, Harm
from league.bowl.rules.stats import Stat, Talent
from league.errors import LeagueError
from tests.games.bowl.club import Club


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


def test_a_recap_tells_the_episode():
    club = Club().start()
    club.do(episodes.check, "Tess", "Law", dice=[6])
    club.do(episodes.find_clue, "Tess", "A torn ticket.")
    club.suffer("Sam", Harm.BADLY_HURT).end().start()
    assert [describe(fact, team) for fact, team in episode(club.facts, 1)] == [
        "Episode 1 begins, with Sam, Tess.",
        "Tess tries Law (needs 6+, untrained -1), rolls 6 and succeeds.",
        "Tess finds a clue, for 1 SPP. A torn ticket.",
        "A fight breaks out: Reavers against Orc Lineman 1 and company.",
        "The fight is drawn. Sam is badly hurt.",
        "The episode ends. All who played earn 3 SPP, and Tess 5 more as MVP.",
    ]


def test_episodes_are_numbered_and_played_one_at_a_time():
    club = Club().start().end()
    club.refuses("not in an episode", episodes.end_episode)
    started = club.do(episodes.start_episode, ["Tess", "tess"], " The  Heist ")
    assert (started.number, started.title, started.players) == (2, "The Heist", (club["Tess"].id,))
    club.refuses("still in episode 2", episodes.start_episode)


def test_only_players_characters_play_an_episode():
    club = Club().npc("Grim")
    club.refuses("not a player's character", episodes.start_episode, ["Grim"])
    club.match(hurt=[Casualty("Sam", Harm.DEAD), Casualty("Tess", Harm.DEAD)])
    club.refuses("no player's character", episodes.start_episode)


def test_a_latecomer_acts_only_after_joining_and_then_earns_as_the_others_do():
    club = Club().start("Sam")
    club.refuses("not playing in this episode", episodes.find_clue, "Tess")
    club.do(episodes.join_episode, "Tess")
    club.refuses("already in this episode", episodes.join_episode, "Tess")
    club.end(mvp=1)
    assert club.rolled == [(2, "mvp")]
    assert (club["Sam"].roleplay.earned, club["Tess"].roleplay.earned) == (3 + 5, 3)


def test_the_referees_characters_need_no_place_in_the_episode_and_get_no_rerolls():
    club = Club().npc("Grim").start()
    assert not club.do(episodes.check, "Grim", "Charisma", dice=[3]).check.success
    club.refuses("not for the referee's", episodes.reroll, "Grim")


def test_a_skill_once_learned_keeps_its_stat_as_it_does_in_a_fight():
    club = Club()
    club.keep([AlmanacLoaded(None, Almanac(talents=(Talent("Bluff", Stat.PERCEPTION),)))])
    checks = [club.do(episodes.check, who, "Bluff", dice=[1]).check for who in ("Tess", "Sam")]
    assert [check.stat for check in checks] == [Stat.CHARISMA, Stat.PERCEPTION]


def test_a_match_skill_is_not_checked_unless_a_role_playing_skill_has_its_name():
    club = Club()
    club.refuses("Dodge is a match skill", episodes.check, "Sam", "dodge")
    club.refuses('no role-playing skill called "Juggling"', episodes.check, "Sam", "Juggling")
    club.keep([AlmanacLoaded(None, Almanac(skills=("Law",)))])
    assert club.do(episodes.check, "Sam", "Law", dice=[1]).check.stat is Stat.KNOWLEDGE


def test_a_name_on_the_roster_has_no_role_playing_stats_to_check():
    Club().refuses("has no Knowledge", episodes.check, "Reavers #3", "Law")


def test_the_referees_modifier_is_up_to_ten_either_way():
    assert Club().refuses("modifier", episodes.check, "Sam", "Law", 11) == "give -10 to 10."


def test_no_check_is_made_from_outside_a_fight_in_progress():
    club = Club().start()
    club.line_up()
    club.refuses("middle of fight", episodes.check, "Sam", "Law")


def test_a_reroll_follows_its_check_at_once_and_may_fail():
    club = Club().start()
    club.refuses("no check to re-roll", episodes.reroll, "Sam")
    club.do(episodes.check, "Sam", "Criminology", dice=[1])
    club.refuses("no check to re-roll", episodes.reroll, "Tess")
    assert not club.do(episodes.reroll, "Sam", dice=[3]).check.success
    club.do(episodes.check, "Sam", "Criminology", dice=[1])
    club.do(mishaps.next_scene)
    club.refuses("no check to re-roll", episodes.reroll, "Sam")


def test_between_episodes_a_team_has_all_its_rerolls():
    assert Club().team.rerolls_left == 2


def test_a_clues_words_are_tidied():
    assert Club().do(episodes.find_clue, "Sam", " Hoofprints. ").text == "Hoofprints."
