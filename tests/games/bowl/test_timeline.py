"""The order in which facts count, and what is made of those entered late."""

import datetime as dt
from dataclasses import replace
from itertools import pairwise

import pytest

from league.bowl.rules.campaign import advances, characters, episodes, hiring, mishaps, positions
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.clashes import clashes
from league.bowl.rules.campaign.fold import fold, history
from league.bowl.rules.campaign.past import as_it_stood
from league.bowl.rules.campaign.revisions import Redated, Revised, revised
from league.bowl.rules.campaign.timeline import timeline
from league.bowl.rules.harm import Aftermath, Casualty, Harm
from league.errors import LeagueError
from tests.games.bowl.club import Club

SERIOUS = [Casualty("Sam", Harm.SERIOUSLY_INJURED)]


def january(day):
    return dt.date(2027, 1, day)


def kinds(club):
    """The facts since the team and its two characters were made, in the order that they count."""
    return [type(entry.fact) for entry in timeline(club.facts) if entry.at > 2]


def test_a_late_match_comes_before_the_one_that_its_injured_miss():
    club = Club().on(22).match().on(15).match(hurt=SERIOUS)
    assert not club["Sam"].misses_match
    (then,) = fold(club.facts, january(15)).values()
    assert then.called("Sam").misses_match


def test_only_an_injury_of_the_same_day_is_sure_to_cost_this_match():
    club = Club().match(hurt=SERIOUS)
    with pytest.raises(LeagueError, match="misses this match"):
        club.match(Sam={"mvp": True})
    assert club.on(9).match(Sam={"mvp": True})["Sam"].match.earned == 5


def test_a_team_is_there_before_its_first_match_whatever_its_date():
    assert Club().on(1).match(1, 0).team.record.wins == 1


def test_an_episodes_facts_take_its_date_and_a_match_keeps_its_own():
    club = Club().start().on(15).match().clues("Sam", 1).end()
    assert kinds(club) == [f.EpisodeStarted, f.ClueFound, f.EpisodeEnded, f.MatchPlayed]


def test_an_episode_stays_open_behind_what_is_dated_after_it():
    club = Club().on(15).start().end().on(10).start()
    assert (club.team.episode.number, club.team.episodes) == (2, 2)
    club.on(12).match(hurt=SERIOUS)
    inside = [bool(team.episode) for fact, team in history(club.facts) if fact is club.facts[-1]]
    assert (inside, club.team.episode.number) == ([False], 2)
    assert club.end().team.episode is None


def test_what_is_added_to_a_rewound_fight_goes_into_its_own_episode():
    club = Club().start().suffer("Sam", Harm.BADLY_HURT).end().on(15).start()
    club.keep([f.FightReopened(club.team.id, None, "f1", 1)])
    assert kinds(club)[-3:] == [f.FightReopened, f.EpisodeEnded, f.EpisodeStarted]


def test_the_steps_of_a_career_keep_their_order():
    club = Club().on(15).match(2, Sam={"touchdowns": 2})
    club.do(advances.roll_for_skill, "Sam", None, dice=[1, 2])
    club.on(9).do(advances.improve, "Sam", None, "Block")
    assert kinds(club) == [f.MatchPlayed, f.SkillRolled, f.Improved]


def test_an_arrival_comes_forward_to_the_first_mention_and_no_further():
    club = Club().on(20)
    for name in ("Pike", "Lofty"):
        club.do(hiring.hire_player, "Lineman", name)
    club.do(characters.rename, "Pike", "Pyke")
    club.on(9).match().on(10).match(Pyke={"mvp": True})
    assert kinds(club) == [f.MatchPlayed, f.Joined, f.MatchPlayed, f.Joined, f.Renamed]
    assert club["Pyke"].match.earned == 5


def test_a_lineman_is_not_a_character_in_the_matches_recorded_before_he_was_made_one():
    club = Club().match(**{"Reavers #3": {"mvp": True}}).on(20)
    club.do(characters.create_character, "Reavers #3", (3, 3, 3), "Law")
    assert kinds(club) == [f.MatchPlayed, f.CharacterCreated]


def test_a_team_of_the_past_has_todays_names_and_awaits_its_later_arrivals():
    club = Club().on(15).match(hurt=[Casualty("Sam", Harm.DEAD)]).start("Tess")
    club.do(hiring.hire_player, "Lineman", "Pike")
    club.do(characters.create_character, "Kit", (3, 3, 3), "Law")
    club.do(characters.rename, "Tess", "Tessa")
    then = as_it_stood(club.team, timeline(club.facts), 3)
    assert (then.treasury, then.episode, then.episodes) == (140_000, None, 1)
    assert [c.name for c in then.characters if c.awaited] == ["Kit", "Pike"]
    assert [then.called(who).name for who in episodes.cast_of(then, ())] == ["Sam", "Tessa"]
    bare = as_it_stood(club.team, timeline(club.facts), 1)
    assert len(episodes.cast_of(bare, ())) == 3


def test_revisions_move_strike_and_redate_entries():
    a, b, c, d = (f.TreasuryAdjusted("team", None, n, "") for n in range(4))

    def after(*revisions):
        return list(revised(enumerate([a, b, c, d, *revisions], start=1)).values())

    assert after(Revised("team", None, (2,), (4,), 2)) == [a, d, c]
    assert after(Revised("team", None, (), (3, 4), 1)) == [a, c, d, b]
    assert after(Revised("team", None, (1,), (3,), 9)) == [b, c, d]
    assert after(Redated("team", january(2), 1, (2, 9))) == [a, replace(b, date=january(2)), c, d]


def test_a_change_of_position_falls_due_after_the_match_that_completes_its_points():
    club = Club(toward="Catcher").on(22).match(4, Sam={"touchdowns": 4})
    for day in (15, 10):
        club.on(day).match(4, Sam={"touchdowns": 4})
    line = timeline(club.facts)
    ((after, change),) = positions.changes_since(line, club.context)
    assert (club.facts[after].date, change.date, change.match) == (january(15), january(15), 24)
    assert positions.changes_since(line, club.on(23).context) == []


def test_a_change_that_was_asked_for_stays_while_it_is_due():
    club = Club(toward="Catcher").clues("Sam", 20)
    made = club.do(positions.change_position, "Sam")
    asked = len(club.facts) - 2
    assert positions.changes_since(timeline(club.facts), club.context) == [(asked, made)]
    del club.facts[asked]
    assert positions.changes_since(timeline(club.facts), club.context) == []


def found(club):
    pairs = pairwise(history(club.facts))
    every = (clash for (_, team), (fact, _) in pairs for clash in clashes(team, fact))
    return [(club.team.names[c.who], c.trouble, bool(c.match), c.episode, c.mvp) for c in every]


def test_a_late_death_clashes_with_each_later_part():
    club = Club().on(15).match(Sam={"mvp": True}).start()
    club.do(episodes.check, "Sam", "Law", dice=[1])
    club.end(mvp=1)
    assert found(club) == []
    club.on(9).match(hurt=[Casualty("Sam", Harm.DEAD)])
    assert found(club) == [
        ("Sam", "dead", True, None, False),
        *[("Sam", "dead", False, 1, False)] * 2,
        ("Sam", "dead", False, 1, True),
    ]


def test_the_absent_the_released_and_the_fallen_clash_too():
    club = Club().hire("Lineman").on(15).match(hurt=[*SERIOUS, Casualty("Tess", Harm.BADLY_HURT)])
    club.on(9).do(hiring.release, "Tess")
    club.match(hurt=SERIOUS)
    assert [clash[:2] for clash in found(club)] == [("Sam", "misses_match"), ("Tess", "released")]
    club = Club().start()
    club.do(mishaps.fall, "Sam", "a pit", dice=[6, 6, 4, 4])
    club.settle(Aftermath(hurt=(Casualty(club["Tess"].id, Harm.DEAD, club["Sam"].id),)))
    assert found(club) == [("Sam", "out", False, 1, False)]
