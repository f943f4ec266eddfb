from dataclasses import replace

import pytest

from league.bowl.rules.campaign import advances, characters, episodes, hiring, positions
from league.bowl.rules.campaign.loading import load_almanac
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.campaign.team import Points, PointsKind, Staff
from league.bowl.rules.harm import Aftermath, Casualty, Harm
from league.bowl.rules.stats import Stat, Stats
from league.errors import LeagueError
from tests.games.bowl.club import Club, own_race

MATCH, ROLEPLAY = PointsKind


def at_the_books_prices(**club):
    figures = {"st": 3, "ag": 3}
    lineman = {"name": "Lineman", "max": 16, "cost": 50_000, "ma": 6, "av": 9, "skills": ["Catch"]}
    blitzer = {"name": "Blitzer", "max": 1, "cost": 70_000, "ma": 7, "av": 8, "skills": ["block"]}
    race = {"name": "Book", "reroll": 50_000, "position": [lineman | figures, blitzer | figures]}
    loaded = load_almanac(STOCK, {"race": [race]}, "book.toml", None, {})
    return Club("Book", toward="Blitzer", facts=loaded, **club)


def test_role_playing_earns_five_for_mvp_two_a_casualty_one_a_clue_and_three_for_playing():
    club = Club().start().clues("Sam", 1)
    club.line_up()
    sam = club["Sam"].id
    hurt = (Casualty("extra1", Harm.BADLY_HURT, sam), Casualty("extra2", Harm.KNOCKED_OUT, sam))
    club.settle(Aftermath(None, hurt)).end(mvp=2)
    assert (club["Sam"].roleplay.earned, club["Tess"].roleplay.earned) == (1 + 2 + 3, 3 + 5)
    assert club["Sam"].match == Points()


@pytest.mark.parametrize(
    ("feat", "points"),
    [("completions", 1), ("casualties", 2), ("interceptions", 2), ("touchdowns", 3), ("mvp", 5)],
)
def test_a_match_earns_points_by_the_board_games_rules(feat, points):
    sam = Club().match(1, Sam={feat: 1})["Sam"]
    assert (sam.match.earned, sam.roleplay.earned) == (points, 0)


@pytest.mark.parametrize(
    ("chart", "marks"),
    [("classic", [6, 11, 26, 51, 101, 151, 251]), ("later", [6, 16, 31, 51, 76, 176])],
)
def test_skill_rolls_come_at_the_charts_break_points(chart, marks):
    club = Club(bowl_skill_rolls=chart)
    for rolls, mark in enumerate(marks):
        while short := min(99, mark - 1 - club["Sam"].match.earned):
            club.match(Sam={"completions": short})
        assert advances.rolls_due(club.house, club["Sam"], MATCH) == rolls
        club.match(Sam={"completions": 1})
        assert advances.rolls_due(club.house, club["Sam"], MATCH) == rolls + 1


def rolled(ledger, *dice, name="Sam"):
    club = Club().start().clues(name, 6).match(**{name: {"completions": 6}})
    club.do(advances.roll_for_skill, name, ledger, dice=dice)
    return club


@pytest.mark.parametrize(
    ("ledger", "dice", "pick", "stats"),
    [
        (ROLEPLAY, (2, 2), "kn", Stats(6, 3, 3, 8, 4, 3, 3)),
        (MATCH, (4, 6), "ma", Stats(7, 3, 3, 8, 3, 3, 3)),
        (MATCH, (5, 6), "agility", Stats(6, 3, 4, 8, 3, 3, 3)),
        (MATCH, (6, 6), "st", Stats(6, 4, 3, 8, 3, 3, 3)),
    ],
)
def test_doubles_raise_a_role_playing_stat_and_high_match_rolls_the_others(
    ledger, dice, pick, stats
):
    club = rolled(ledger, *dice)
    club.do(advances.improve, "Sam", ledger, pick)
    assert club["Sam"].stats == stats
    with pytest.raises(LeagueError, match="skill roll due"):
        club.do(advances.roll_for_skill, "Sam", ledger)


def test_any_roll_may_be_taken_as_any_skill_of_its_kind():
    club = rolled(ROLEPLAY, 3, 3)
    club.do(advances.improve, "Sam", ROLEPLAY, "tracking")
    club.do(advances.roll_for_skill, "Sam", MATCH, dice=[6, 6])
    club.do(advances.improve, "Sam", MATCH, "block")
    assert (club["Sam"].talents[-1].name, club["Sam"].skills) == ("Tracking", ("Block",))


@pytest.mark.parametrize(
    ("ledger", "dice", "pick", "rule"),
    [
        (ROLEPLAY, (5, 6), "knowledge", "can't raise"),
        (ROLEPLAY, (6, 6), "strength", "can't raise"),
        (MATCH, (6, 6), "knowledge", "can't raise"),
        (MATCH, (4, 5), "ma", "can't raise"),
        (ROLEPLAY, (1, 2), "Block", "never mix"),
        (MATCH, (1, 2), "Law", "never mix"),
        (ROLEPLAY, (1, 2), "Criminology", "already has"),
    ],
)
def test_a_skill_roll_buys_nothing_else(ledger, dice, pick, rule):
    with pytest.raises(LeagueError, match=rule):
        rolled(ledger, *dice).do(advances.improve, "Sam", ledger, pick)


def test_a_role_playing_stat_stops_at_six():
    club = rolled(ROLEPLAY, 1, 1, name="Tess").clues("Tess", 5)
    club.do(advances.improve, "Tess", ROLEPLAY, "charisma")
    club.do(advances.roll_for_skill, "Tess", ROLEPLAY, dice=[1, 1])
    assert advances.stats_open(club["Tess"], ROLEPLAY) == ["kn", "pc"]


def test_lineman_to_blitzer_at_the_books_prices_costs_twenty_points_of_either_kind():
    club = at_the_books_prices().start().clues("Sam", 9).match(Sam={"completions": 10})
    assert positions.points_needed(club.team, club["Sam"]) == 20
    with pytest.raises(LeagueError, match="19 of the 20"):
        club.do(positions.change_position, "Sam")
    with pytest.raises(LeagueError, match="nothing else"):
        club.do(advances.roll_for_skill, "Sam", MATCH)
    club.clues("Sam", 1).do(positions.change_position, "Sam")
    assert club["Sam"].position == "Blitzer"


def test_a_new_position_erases_all_points_may_lose_stats_and_skills_and_costs_the_difference():
    club = at_the_books_prices().start().clues("Sam", 2).match(Sam={"completions": 25})
    sam = club["Sam"]
    assert (sam.stats, sam.skills) == (Stats(7, 3, 3, 8, 3, 3, 3), ("Block",))
    assert (sam.match, sam.roleplay, sam.toward) == (Points(), Points(), None)
    assert club.team.treasury == 140_000 - 20_000


def test_the_change_waits_until_the_team_can_pay():
    club = at_the_books_prices(staff=Staff(rerolls=8, fans=4)).match(Sam={"completions": 20})
    assert "treasury holds 10,000" in positions.waiting_for(club.team, club["Sam"]).message
    club.match(winnings=10_000)
    assert (club["Sam"].position, club.team.treasury) == ("Blitzer", 0)


def test_the_change_waits_until_there_is_room():
    club = at_the_books_prices()
    club.do(hiring.hire_player, "Blitzer", "Griff")
    assert club.match(Sam={"completions": 20})["Sam"].position == "Lineman"
    club.do(hiring.release, "Griff")
    assert club["Sam"].position == "Blitzer"


def test_only_a_new_character_may_work_towards_a_position():
    with pytest.raises(LeagueError, match="newly created"):
        Club().start().clues("Sam", 1).do(positions.seek_position, "Sam", "Blitzer")


def test_a_name_on_the_roster_earns_match_points_only():
    club = Club().start().match(**{"Reavers #3": {"mvp": True}})
    club.line_up()
    club.settle(Aftermath(None, (Casualty("extra1", Harm.DEAD, club["Reavers #3"].id),)))
    assert (club["Reavers #3"].match, club["Reavers #3"].roleplay) == (Points(5), Points())
    club.refuses("only a name on the roster", episodes.find_clue, "Reavers #3")


def test_a_roll_is_spent_before_the_next_is_made_and_made_before_it_is_spent():
    club = rolled(MATCH, 1, 2).match(Sam={"completions": 5})
    club.refuses("match skill roll still to spend", advances.roll_for_skill, "Sam", MATCH)
    club.refuses("no role-playing skill roll to spend", advances.improve, "Sam", ROLEPLAY, "Law")
    club.do(advances.improve, "Sam", MATCH, "Block")
    club.do(advances.roll_for_skill, "Sam", MATCH, dice=[1, 2])
    club.refuses("already has Block", advances.improve, "Sam", MATCH, "Block")
    club.do(advances.improve, "Sam", MATCH, "Dodge")
    assert (club["Sam"].skills, len(club["Sam"].talents)) == (("Block", "Dodge"), 1)
    hint = club.refuses("with 11 match points", advances.roll_for_skill, "Sam", MATCH)
    assert hint == "the next comes at 26."


def test_a_roll_stands_when_the_points_that_earned_it_are_taken_back():
    club = rolled(MATCH, 1, 2)
    del club.facts[-2]
    assert (club["Sam"].match, advances.rolls_due({}, club["Sam"], MATCH)) == (
        Points(0, 1, (1, 2)),
        0,
    )


@pytest.mark.parametrize(
    ("match", "roleplay", "ledger"),
    [
        (Points(6), Points(5), MATCH),
        (Points(10, 1), Points(6), ROLEPLAY),
        (Points(11, 1, (1, 2)), Points(6), ROLEPLAY),
        (Points(6), Points(7), ROLEPLAY),
    ],
)
def test_with_no_ledger_named_the_roll_is_one_that_can_be_made(match, roleplay, ledger):
    club = Club()
    team = replace(club.team, characters=(replace(club["Sam"], match=match, roleplay=roleplay),))
    club.faces += [1, 2]
    assert advances.roll_for_skill(team, club.context, "Sam", None)[0].ledger is ledger


def test_with_no_ledger_named_a_refusal_is_about_the_one_with_a_roll_due_or_else_more_points():
    club = Club().clues("Tess", 2).match(Sam={"completions": 11}, Tess={"completions": 1})
    club.do(advances.roll_for_skill, "Sam", None, dice=[1, 2])
    club.refuses("match skill roll still to spend", advances.roll_for_skill, "Sam", None)
    club.refuses("with 2 role-playing points", advances.roll_for_skill, "Tess", None)


@pytest.mark.parametrize(
    ("pick", "ledger"), [("kn", ROLEPLAY), ("Law", ROLEPLAY), ("st", MATCH), ("Block", MATCH)]
)
def test_with_a_roll_of_each_kind_in_hand_a_pick_spends_its_own(pick, ledger):
    club = rolled(MATCH, 6, 6)
    club.do(advances.roll_for_skill, "Sam", ROLEPLAY, dice=[6, 6])
    assert club.do(advances.improve, "Sam", None, pick).ledger is ledger


def test_with_one_roll_in_hand_a_pick_of_the_other_kind_is_told_why():
    rolled(MATCH, 1, 2).refuses("with match points", advances.improve, "Sam", None, "Law")


@pytest.mark.parametrize(("cost", "points"), [(50_000, 0), (50_001, 1), (51_000, 1), (51_001, 2)])
def test_part_of_a_thousand_costs_a_whole_point(cost, points):
    club = Club("Own", toward="Runner", facts=own_race(Lineman=50_000, Runner=cost))
    assert [positions.points_needed(club.team, club[who]) for who in ("Sam", "Tess")] == [
        points,
        None,
    ]


@pytest.mark.parametrize("position", ["Lineman", "Runt"])
def test_the_new_position_is_another_that_costs_no_less(position):
    club = Club("Own", facts=own_race(Lineman=50_000, Runt=49_000))
    club.refuses("no step up", positions.seek_position, "Sam", position)


def test_only_a_players_character_may_work_towards_a_position():
    Club().refuses("newly created", positions.seek_position, "Reavers #3", "Blitzer")


def test_giving_up_a_position_frees_the_points():
    club = Club(toward="Blitzer").match(Sam={"completions": 6})
    assert advances.rolls_due({}, club["Sam"], MATCH) == 0
    club.do(positions.seek_position, "Sam", None)
    assert advances.rolls_due({}, club["Sam"], MATCH) == 1
    club.refuses("not working towards", positions.seek_position, "Sam", None)


def test_a_new_position_replaces_a_stat_that_an_injury_had_lowered():
    club = Club(toward="Thrower").start().clues("Sam", 17)
    club.suffer("Sam", Harm.SERIOUSLY_INJURED, Stat.ARMOUR).end()
    assert (club["Sam"].position, club["Sam"].stats.av, club["Sam"].misses_match) == (
        "Thrower",
        8,
        True,
    )


def test_three_who_are_ready_for_two_places_do_not_all_get_one():
    club = Club(toward="Thrower")
    club.do(positions.seek_position, "Tess", "Thrower")
    club.do(characters.create_character, "Ulf", (3, 3, 3), "Law", toward="Thrower")
    club.match(**{name: {"completions": 20} for name in ("Sam", "Tess", "Ulf")})
    assert [c.position for c in club.team.roster[:3]] == ["Thrower", "Thrower", "Lineman"]
