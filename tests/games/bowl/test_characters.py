"""Making, naming and finding characters."""

import pytest

from league.bowl.rules.campaign import characters
from league.bowl.rules.campaign.team import Staff
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Stat, Stats
from league.errors import LeagueError
from tests.games.bowl.club import Club


def test_each_player_needs_a_lineman():
    squad = [("Catcher", 4), ("Thrower", 2), ("Blitzer", 3)]
    club = Club(positions=squad, staff=Staff(fans=1))
    with pytest.raises(LeagueError, match="none free"):
        club.do(characters.create_character, "Ulf", (3, 3, 3), "Law")


def test_a_character_copies_the_linemans_stats_and_skills_and_picks_one_role_playing_skill():
    tess = Club("Chaos", staff=Staff(fans=1))["Tess"]
    assert (tess.position, tess.stats) == ("Beastman", Stats(6, 3, 3, 8, 2, 5, 2))
    assert (tess.skills, [talent.name for talent in tess.talents]) == (("Horns",), ["Bluff"])


@pytest.mark.parametrize(
    ("name", "scores", "rule"),
    [
        ("Ulf", (4, 3, 3), "add up to 10"),
        ("Ulf", (2, 3, 3), "add up to 8"),
        ("Ulf", (1, 4, 4), "Knowledge is 1"),
        ("Ulf", (2, 6, 1), "Charisma is 6"),
        ("SAM", (3, 3, 3), "already a character"),
    ],
)
def test_a_character_has_nine_points_and_each_stat_is_two_to_five(name, scores, rule):
    with pytest.raises(LeagueError, match=rule):
        Club().do(characters.create_character, name, scores, "Law")


def test_the_referees_characters_cost_nothing_and_take_no_place_on_the_roster():
    club = Club()
    villain = {"race": "orc", "stats": {Stat.STRENGTH: 5}, "skills": ["mighty blow", "law"]}
    club.do(characters.create_referees_character, "Grim", **villain)
    assert (club["Grim"].stats, club["Grim"].skills) == (
        Stats(5, 5, 3, 9, 3, 3, 3),
        ("Mighty Blow",),
    )
    assert (club.team.treasury, len(club.team.roster)) == (140_000, 11)


def test_a_character_takes_the_lineman_of_that_name_or_else_the_one_with_least_history():
    hurt = [Casualty("Reavers #3", Harm.SERIOUSLY_INJURED)]
    club = Club().match(hurt=hurt, **{"Reavers #4": {"completions": 1}})
    was = club.team.names
    for name, lineman in [("Ulf", "Reavers #5"), ("reavers #4", "Reavers #4")]:
        assert was[club.do(characters.create_character, name, (3, 3, 3), "Law").who] == lineman


def test_a_character_may_have_a_players_name_on_the_sheet():
    club = Club()
    club.do(characters.create_character, "Ulf", (3, 3, 3), "Law", player=" Ann ")
    assert (club["Ulf"].player, club["Sam"].player) == ("Ann", None)


def test_nobody_is_called_referee():
    Club().refuses("referee's hand", characters.create_referees_character, "Referee")


def test_the_referees_character_is_by_default_a_lineman_of_the_teams_race():
    grim = Club("Chaos", staff=Staff(fans=1)).npc("Grim", skills=["Horns", "Law"])["Grim"]
    assert (grim.stats, grim.skills) == (Stats(6, 3, 3, 8, 3, 3, 3), ("Horns",))
    assert [talent.name for talent in grim.talents] == ["Law"]


def test_the_referees_characters_stats_are_1_to_12():
    hint = Club().refuses(
        "Grim's Strength", characters.create_referees_character, "Grim", stats={Stat.STRENGTH: 13}
    )
    assert hint == "give 1 to 12."


def test_a_new_name_may_be_a_new_spelling_but_not_someone_elses():
    club = Club()
    club.do(characters.rename, "Sam", "SAM")
    assert club["sam"].name == "SAM"
    club.refuses("already a character", characters.rename, "Sam", "Tess")


def test_a_weapon_is_carried_into_a_fight():
    club = Club().start()
    club.do(characters.arm, "Tess", Weapon.DAGGER)
    assert [fighter.weapon for fighter in club.line_up().sides[0].fighters] == [None, "dagger"]


def test_teams_and_characters_are_found_by_name_or_by_id():
    team, tess = Club().team, Club()["Tess"]
    assert [characters.find_team([team], word) for word in ("reavers", team.id)] == [team] * 2
    for word in ("tess", tess.id):
        assert characters.find_character([team], word) == (team, tess)
        assert team.called(word) == tess
    assert [team.get(who) for who in (tess.id, None)] == [tess, None]


@pytest.mark.parametrize(
    "find", [characters.find_team, characters.find_character, lambda t, name: t[0].called(name)]
)
def test_an_unknown_name_is_refused(find):
    with pytest.raises(LeagueError, match='called "Zed"'):
        find([Club().team], "Zed")
