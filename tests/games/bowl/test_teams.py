from pathlib import Path

import pytest

from league.errors import LeagueError
from league.games.bowl.campaign import characters, hiring, matches
from league.games.bowl.campaign.facts import Feats
from league.games.bowl.campaign.fold import fold
from league.games.bowl.campaign.matches import Showing
from league.games.bowl.campaign.standings import league_table
from league.games.bowl.campaign.stock import STOCK
from league.games.bowl.campaign.team import Record, Staff
from league.games.bowl.harm import Harm, Hurt
from league.games.bowl.stats import Stat, Stats
from tests.games.bowl.club import Club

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
        ({"staff": Staff(fans=1, rerolls=-1)}, "re-rolls"),
        ({"race": "Gnome"}, "no race"),
    ],
)
def test_an_illegal_team_is_refused_by_its_rule(team, rule):
    with pytest.raises(LeagueError, match=rule):
        Club(**team)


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


def test_matches_give_winnings_injuries_and_a_league_table():
    club = Club()
    club.keep(hiring.found_team(club.dugout, "Gouged Eye", "Orc", (), Staff(fans=1)))
    for ours, theirs, hurt in [(2, 1, []), (1, 1, []), (0, 3, [Hurt("Tess", Harm.DEAD)])]:
        reavers, orcs = fold(club.facts).values()
        home = Showing(reavers, ours, 30_000, hurt=hurt)
        club.keep(matches.record_match(club.dugout, home, Showing(orcs, theirs)))
    table = league_table(fold(club.facts).values(), {})
    assert [(row.rank, row.name, row.points) for row in table] == [
        (1, "Gouged Eye", 4),
        (2, "Reavers", 4),
    ]
    assert (club.team.record, club.team.treasury) == (Record(1, 1, 1, 3, 5), 230_000)
    assert club["Tess"].dead


@pytest.mark.parametrize(
    ("feats", "rule"),
    [
        ([("Sam", Feats(touchdowns=1)), ("Sam", Feats(touchdowns=1))], "2 touchdowns"),
        ([("Sam", Feats(mvp=True)), ("Tess", Feats(mvp=True))], "one MVP"),
        ([("Sam", Feats(casualties=-1))], "can't be -1"),
    ],
)
def test_impossible_feats_are_refused(feats, rule):
    club = Club()
    with pytest.raises(LeagueError, match=rule):
        matches.record_match(club.dugout, Showing(club.team, 1, feats=feats), Showing("Giants", 0))
