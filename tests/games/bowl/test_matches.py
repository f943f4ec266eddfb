"""Board game matches, and the league table."""

from dataclasses import replace

import pytest

from league.bowl.rules.campaign import hiring, matches
from league.bowl.rules.campaign.facts import Feats
from league.bowl.rules.campaign.fold import fold
from league.bowl.rules.campaign.matches import Showing
from league.bowl.rules.campaign.standings import league_table
from league.bowl.rules.campaign.team import Record, Staff
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import Stat
from league.errors import LeagueError
from tests.games.bowl.club import Club


def test_matches_give_winnings_injuries_and_a_league_table():
    club = Club()
    club.keep(hiring.found_team(club.context, "Gouged Eye", "Orc", (), Staff(fans=1)))
    for ours, theirs, hurt in [(2, 1, []), (1, 1, []), (0, 3, [Casualty("Tess", Harm.DEAD)])]:
        reavers, orcs = fold(club.facts).values()
        home = Showing(reavers, ours, 30_000, hurt=hurt)
        club.keep(matches.record_match(club.context, home, Showing(orcs, theirs)))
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
        matches.record_match(club.context, Showing(club.team, 1, feats=feats), Showing("Giants", 0))


def test_a_players_feats_are_added_up_and_each_kept_under_its_name():
    club = Club()
    feats = [("Sam", Feats(1, 2, 3, 4, mvp=True)), ("Tess", Feats()), ("Sam", Feats(completions=4))]
    [played] = matches.record_match(
        club.context, Showing("Giants", 1), Showing(club.team, 2, feats=feats)
    )
    assert (played.opponent, played.scored, played.conceded, played.winnings, played.fans) == (
        "Giants",
        2,
        1,
        0,
        0,
    )
    assert [(tally.feats, tally.points) for tally in played.tallies] == [
        (Feats(5, 2, 3, 4, mvp=True), 5 + 2 * 3 + 3 * 2 + 4 * 2 + 5),
        (Feats(), 0),
    ]


@pytest.mark.parametrize(
    ("match", "what", "limits"),
    [
        ({"score": -1}, "score of Reavers", "0 to 99"),
        ({"against": 100}, "score of Giants", "0 to 99"),
        ({"Sam": {"completions": 100}}, "completions", "0 to 99"),
        ({"winnings": -1}, "winnings", "0 to 100,000,000"),
        ({"fans": 10}, "fan factor", "-9 to 9"),
    ],
)
def test_a_matchs_figures_have_limits(match, what, limits):
    with pytest.raises(LeagueError, match=f"{what} can't be") as refusal:
        Club().match(**match)
    assert refusal.value.hint == f"give {limits}."


def test_fans_are_won_and_lost_but_one_always_stays():
    club = Club()
    assert [club.match(fans=change).team.staff.fans for change in (3, -1, -9)] == [4, 3, 1]


@pytest.mark.parametrize(
    ("home", "away", "rule"),
    [
        (None, Showing("REAVERS", 0), "can't play itself"),
        (None, Showing("Giants", 0, winnings=1), "only its score is kept"),
        (Showing("Eye", 0), Showing("Giants", 0), "Neither"),
    ],
)
def test_a_match_is_between_two_teams_and_at_least_one_is_the_leagues(home, away, rule):
    club = Club()
    with pytest.raises(LeagueError, match=rule):
        matches.record_match(club.context, home or Showing(club.team, 0), away)


def test_neither_the_referees_characters_nor_those_in_a_fight_play_in_a_match():
    club = Club().npc("Grim").start()
    with pytest.raises(LeagueError, match="doesn't play for Reavers"):
        club.match(Grim={"mvp": True})
    club.line_up()
    with pytest.raises(LeagueError, match="middle of fight"):
        club.match(Sam={"mvp": True})


@pytest.mark.parametrize(
    ("hurt", "rule"),
    [
        ([Casualty("Sam", Harm.KNOCKED_OUT)], "only a casualty lasts"),
        ([Casualty("Sam", Harm.DEAD), Casualty("sam", Harm.DEAD)], "only once"),
        ([Casualty("Sam", Harm.BADLY_HURT, lost=Stat.AGILITY)], "Only a serious injury"),
        ([Casualty("Sam", Harm.SERIOUSLY_INJURED, lost=Stat.CHARISMA)], "only of MA"),
    ],
)
def test_impossible_injuries_are_refused(hurt, rule):
    with pytest.raises(LeagueError, match=rule):
        Club().match(hurt=hurt)


def test_a_serious_injury_in_one_match_costs_the_next_and_a_point_for_good():
    hurt = [
        Casualty("Sam", Harm.SERIOUSLY_INJURED, lost=Stat.MOVEMENT),
        Casualty("Tess", Harm.BADLY_HURT),
    ]
    club = Club().match(hurt=hurt)
    assert [(c.out, c.misses_match) for c in club.team.roster[:2]] == [(None, True), (None, False)]
    club.match()
    assert (club["Sam"].misses_match, club["Sam"].stats.ma, club["Tess"].wounds) == (False, 5, ())


def test_a_match_within_an_episode_puts_its_casualties_out_and_heals_nobody():
    club = (
        Club()
        .start()
        .suffer("Sam", Harm.BADLY_HURT)
        .match(hurt=[Casualty("Tess", Harm.BADLY_HURT)])
    )
    assert (club["Sam"].out, club["Tess"].out) == (Harm.BADLY_HURT,) * 2


@pytest.mark.parametrize(
    ("score", "record"),
    [
        ((2, 1), Record(1, 0, 0, 2, 1)),
        ((1, 1), Record(0, 1, 0, 1, 1)),
        ((0, 1), Record(0, 0, 1, 0, 1)),
    ],
)
def test_one_touchdown_decides_a_match(score, record):
    assert Club().match(*score).team.record == record


def test_the_table_goes_by_points_then_difference_then_touchdowns_and_equals_share_a_rank():
    records = {
        "f": Record(0, 2, 0, 9, 9),
        "E": Record(1, 0, 1, 2, 2),
        "d": Record(1, 0, 1, 2, 2),
        "c": Record(1, 0, 1, 3, 3),
        "b": Record(1, 0, 1, 2, 1),
        "a": Record(2, 1, 5, 3, 9),
    }
    team = Club().team
    teams = [replace(team, name=name, record=record) for name, record in records.items()]
    assert [(row.rank, row.name, row.points) for row in league_table(teams, {})] == [
        (1, "a", 7),
        (2, "b", 3),
        (3, "c", 3),
        (4, "d", 3),
        (4, "E", 3),
        (6, "f", 2),
    ]
    house = {"bowl_win_points": 10, "bowl_draw_points": 4}
    assert [row.points for row in league_table(teams, house)] == [24, 10, 10, 10, 10, 8]
