from dataclasses import replace
from pathlib import Path

import pytest

from league.bowl.rules.campaign import hiring
from league.bowl.rules.campaign.limits import excess
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.campaign.team import Staff
from league.bowl.rules.harm import Harm
from league.errors import LeagueError
from tests.games.bowl.club import Club, own_race

ROSTERS = Path(__file__).parents[4] / "shared" / "rules" / "blood-bowl.md"


@pytest.mark.skipif(not ROSTERS.exists(), reason="the published rosters are not beside the repo")
def test_the_six_races_are_as_published():
    rows = [line.split("|")[1:-1] for line in ROSTERS.read_text().splitlines() if ",000 |" in line]
    shipped = [
        [
            f"{race.name} ({race.reroll:,})" if p is race.lineman else "",
            p.name,
            str(p.limit),
            f"{p.cost:,}",
            f"{p.stats.ma} {p.stats.st} {p.stats.ag} {p.stats.av}",
            ", ".join(p.skills),
        ]
        for race in STOCK.races
        for p in race.positions
    ]
    assert shipped == [[cell.strip() for cell in row] for row in rows]


def test_a_team_spends_a_million_and_keeps_the_change():
    staff = Staff(rerolls=2, fans=3, coaches=1, cheerleaders=2, apothecary=True)
    team = Club(positions=[("blitzer", 2)], staff=staff).team
    assert len(team.roster) == 11
    assert team.treasury == 1_000_000 - 9 * 50_000 - 2 * 90_000 - 100_000 - 60_000 - 50_000


@pytest.mark.parametrize(
    ("team", "rule"),
    [
        ({"positions": [("Lineman", 14)]}, "would cost 1,010,000"),
        ({"positions": [("Blitzer", 3), ("Blitzer", 2)]}, "at most 4"),
        ({"positions": [("Lineman", 10)]}, "11 to 16 players, not 10"),
        ({"positions": [("Lineman", 16), ("Catcher", 1)]}, "not 17"),
        ({"positions": [("Catcher", -1)]}, "can't be -1"),
        ({"positions": [("Wardancer", 1)]}, "no Human position"),
        ({"staff": Staff(fans=10)}, "fan factor"),
        ({"staff": Staff(fans=0)}, "fan factor"),
        ({"staff": Staff(fans=1, rerolls=-1)}, "re-rolls"),
        ({"race": "Gnome"}, "no race"),
    ],
)
def test_an_illegal_team_is_refused_by_its_rule(team, rule):
    with pytest.raises(LeagueError, match=rule):
        Club(**team)


def test_hiring_keeps_to_the_treasury_and_the_limits():
    club = Club(positions=[("Thrower", 2)])
    with pytest.raises(LeagueError, match="at most 2"):
        club.do(hiring.hire_player, "Thrower")
    with pytest.raises(LeagueError, match="at least 11"):
        club.do(hiring.release, "Sam")
    with pytest.raises(LeagueError, match="one apothecary"):
        club.do(hiring.hire_staff, Staff(apothecary=True))
    club.do(hiring.hire_staff, Staff(rerolls=1))
    assert (club.team.treasury, club.team.staff.rerolls) == (0, 3)
    with pytest.raises(LeagueError, match="costs 50,000"):
        club.do(hiring.hire_player, "Lineman")
    club.do(hiring.adjust_treasury, 500_000, "A patron")
    for _ in range(5):
        club.do(hiring.hire_player, "Lineman")
    with pytest.raises(LeagueError, match="at most 16"):
        club.do(hiring.hire_player, "Catcher")


RICH = {"bowl_budget": 100_000_000}


@pytest.mark.parametrize(
    ("staff", "price"),
    [
        (Staff(fans=1), 10_000),
        (Staff(fans=9), 90_000),
        (Staff(fans=1, coaches=99, cheerleaders=99), 199 * 10_000),
        (Staff(fans=1, rerolls=99), 10_000 + 99 * 50_000),
        (Staff(fans=1, apothecary=True), 10_000 + 50_000),
        (Staff(fans=1, wizard=True), 10_000 + 150_000),
    ],
)
def test_the_price_of_staff(staff, price):
    assert Club(staff=staff, **RICH).team.treasury == 100_000_000 - 11 * 50_000 - price


@pytest.mark.parametrize("what", ["rerolls", "coaches", "cheerleaders"])
@pytest.mark.parametrize("number", [-1, 100])
def test_staff_are_bought_up_to_99_at_a_time(what, number):
    assert Club().refuses("can't be", hiring.hire_staff, Staff(**{what: number})) == "give 0 to 99."


def test_a_team_may_spend_its_whole_budget():
    assert Club(bowl_budget=860_000).team.treasury == 0


@pytest.mark.parametrize(
    ("asked", "linemen", "runners"),
    [
        ([("Runner", 0)], 11, 0),
        ([("Runner", 1), ("Runner", 2)], 8, 3),
        ([("Runner", 16)], 0, 16),
        ([("Lineman", 12), ("Runner", 1)], 12, 1),
    ],
)
def test_linemen_make_a_team_up_to_eleven_unless_their_number_is_given(asked, linemen, runners):
    context = Club(facts=own_race(Lineman=0, Runner=0)).context
    [founded] = hiring.found_team(context, "Others", "Own", asked, Staff(fans=1))
    assert [p.position for p in founded.players] == ["Lineman"] * linemen + ["Runner"] * runners


def test_the_linemen_who_would_make_up_the_numbers_never_hide_an_excess():
    with pytest.raises(LeagueError, match="not 17"):
        Club("Own", [("Runner", 16), ("Hurler", 1)], facts=own_race(Lineman=0, Runner=0, Hurler=0))


def test_a_new_team_takes_no_name_that_the_league_has():
    context = replace(Club().context, teams=["Reavers"], characters=["eye #2"])
    [founded] = hiring.found_team(context, "Eye", "Orc", (), Staff(fans=1))
    assert [player.name for player in founded.players[:3]] == ["Eye #1", "Eye #3", "Eye #4"]
    with pytest.raises(LeagueError, match="already a team"):
        hiring.found_team(context, "REAVERS", "Orc", (), Staff(fans=1))


def test_a_recruit_is_paid_for_and_has_the_name_given_or_else_the_first_free_number():
    club = Club()
    assert club.do(hiring.hire_player, "Lineman").recruit.name == "Reavers #1"
    assert club.do(hiring.hire_player, "Blitzer", "Griff").recruit.name == "Griff"
    assert (club.team.treasury, len(club.team.roster)) == (0, 13)
    club.refuses("already a character", hiring.hire_player, "Lineman", "Sam")


def test_staff_add_up_and_a_later_reroll_costs_double():
    club = Club(staff=Staff(1, 2, 3, 4), **RICH)
    hired = [
        Staff(rerolls=1, coaches=2, cheerleaders=3),
        Staff(apothecary=True),
        Staff(wizard=True),
    ]
    assert [club.do(hiring.hire_staff, more).cost for more in hired] == [150_000, 50_000, 150_000]
    club.do(hiring.hire_staff, Staff(coaches=1))
    assert club.team.staff == Staff(2, 2, 6, 7, apothecary=True, wizard=True)


@pytest.mark.parametrize(
    ("more", "rule"),
    [(Staff(fans=1), "Only a new team"), (Staff(wizard=True), "one wizard"), (Staff(), "nobody")],
)
def test_what_cannot_be_hired(more, rule):
    Club().refuses(rule, hiring.hire_staff, more)


def test_a_release_refunds_nothing_and_is_for_good():
    club = Club().hire("Lineman")
    club.do(hiring.release, "Sam")
    assert (club.team.treasury, len(club.team.roster)) == (90_000, 11)
    club.refuses("Sam has left Reavers", hiring.release, "Sam")


def test_the_referees_character_may_go_however_small_the_team():
    club = Club().npc("Grim")
    club.do(hiring.release, "Grim")
    assert club["Grim"].released


def test_a_fine_may_leave_a_team_in_debt():
    club = Club()
    club.do(hiring.adjust_treasury, -150_000, "A fine")
    assert club.team.treasury == -10_000
    hint = club.refuses("can't be", hiring.adjust_treasury, 100_000_001, "A mint")
    assert hint == "give -100,000,000 to 100,000,000."


def replaced_and_back(club, name):
    """They die in a fight, their place is filled, and then the fight is struck out."""
    return club.start().suffer(name, Harm.DEAD).hire(club[name].position).settle(None)


@pytest.mark.parametrize(
    ("squad", "name", "over"),
    [
        ({"Lineman": 15}, "Sam", None),
        ({"Lineman": 16}, "Sam", "17 players, where the limit is 16"),
        ({"Thrower": 2}, "Reavers #11", "3 in the position Thrower, where the limit is 2"),
        (
            {"Lineman": 14, "Thrower": 2},
            "Reavers #16",
            "17 players, where the limit is 16, "
            "and 3 in the position Thrower, where the limit is 2",
        ),
    ],
)
def test_the_dead_come_back_even_past_a_limit(squad, name, over):
    club = replaced_and_back(Club(positions=squad.items(), **RICH), name)
    assert excess(club.team) == (over and f"Reavers has {over}.")


def test_a_team_past_a_limit_plays_no_match_until_one_too_many_goes_however_few_that_leaves():
    club = replaced_and_back(Club(positions=[("Thrower", 2)]), "Reavers #11")
    club.suffer("Sam", Harm.DEAD, fight="f2")
    with pytest.raises(LeagueError, match="3 in the position Thrower"):
        club.match()
    club.refuses("at least 11", hiring.release, "Tess")
    club.do(hiring.release, "Reavers #11")
    assert len(club.match().team.roster) == 10
