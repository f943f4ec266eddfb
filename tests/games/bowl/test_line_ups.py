"""Who goes into a fight, with what, and what is left of it afterwards."""

import pytest

from league.bowl.rules.campaign import fights
from league.bowl.rules.campaign.fights import Extras, Party
from league.bowl.rules.campaign.team import Staff
from league.bowl.rules.harm import Aftermath, Casualty, Harm, Used
from league.errors import LeagueError
from tests.games.bowl.club import Club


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
        fights.begin_fight([club.team], club.context, "f1", [Party(members) for members in sides])


def sides(club, *parties):
    parties = [party if isinstance(party, Party) else Party(party) for party in parties]
    return fights.begin_fight([club.team], club.context, "f1", parties)[0].sides


def test_a_teams_name_brings_those_of_its_characters_who_are_playing():
    ours, _ = sides(Club().start("Tess"), ["reavers"], [Extras("Orc")])
    assert (ours.name, [fighter.name for fighter in ours.fighters]) == ("Reavers", ["Tess"])


def test_extras_are_numbered_by_kind_through_the_whole_fight():
    orcs = [Extras("Orc"), Extras("Orc", "Black Orc Blocker")]
    lineup = sides(Club().start(), ["Sam", Extras("Orc")], orcs)
    assert [[(f.id, f.name) for f in side.fighters if f.name != "Sam"] for side in lineup] == [
        [("extra1", "Orc Lineman 1")],
        [("extra2", "Orc Lineman 2"), ("extra3", "Black Orc Blocker 1")],
    ]


def test_a_side_goes_by_the_name_given_or_its_teams_or_its_first_fighters():
    club = Club().npc("Grim").start()
    orc, orcs = [Extras("Orc")], [Extras("Dwarf", count=2)]
    lineup = sides(club, Party(["Sam"], " The  Lads"), Party(["Grim"], "Them"), orc, orcs)
    assert [side.name for side in lineup] == [
        "The Lads",
        "Them",
        "Orc Lineman 1",
        "Dwarf Blocker 1 and company",
    ]
    with pytest.raises(LeagueError, match="Reavers is in this fight twice"):
        sides(club, ["Sam"], Party(["Grim"], "reavers"))


def test_the_staff_stay_with_the_first_side_from_the_roster_and_others_have_what_is_asked():
    club = Club().npc("Grim").start()
    lineup = sides(club, ["Grim"], ["Sam"], Party(["Tess"], rerolls=8, fans=20))
    assert [(side.team, side.rerolls, side.fans) for side in lineup] == [
        (None, 0, 0),
        (club.team.id, 2, 1),
        (None, 8, 20),
    ]


def test_a_team_brings_only_the_staff_that_it_has():
    ours = Club(staff=Staff(0, 1, 2, 3)).start().line_up().sides[0]
    assert (ours.coaches, ours.cheerleaders, ours.apothecary, ours.wizard) == (2, 3, False, False)


@pytest.mark.parametrize(
    ("foes", "what", "limits"),
    [
        ([[Extras("Orc")]] * 8, "sides", "2 to 8"),
        ([[Extras("Orc", count=9)] * 2], "fighters on a side", "1 to 16"),
        ([[Extras("Orc", count=0)]], "Orc Lineman extras", "1 to 16"),
        ([Party([Extras("Orc")], rerolls=9)], "re-rolls", "0 to 8"),
        ([Party([Extras("Orc")], fans=21)], "fan factor", "0 to 20"),
    ],
)
def test_a_fights_figures_have_limits(foes, what, limits):
    with pytest.raises(LeagueError, match=what) as refusal:
        sides(Club().start(), ["Sam"], *foes)
    assert refusal.value.hint == f"give {limits}."


def test_nobody_is_in_two_fights_at_once():
    club = Club().start()
    club.line_up()
    with pytest.raises(LeagueError, match="middle of fight f1"):
        sides(club, ["Sam"], [Extras("Orc")])


def test_a_team_is_charged_for_what_it_used_in_each_fight_and_not_for_what_others_did():
    club = Club().start()
    us = club.team.id
    for fight, used, left in [
        ("f1", Used("others", 1, True, True), (2, True, True)),
        ("f2", Used(us, rerolls=1), (1, True, True)),
        ("f3", Used(us, apothecary=True, wizard=True), (1, False, False)),
        ("f4", Used(us, rerolls=2), (0, False, False)),
    ]:
        team = club.settle(Aftermath(used=(used,)), fight).team
        assert (team.rerolls_left, team.apothecary_ready, team.wizard_ready) == left


@pytest.mark.parametrize(
    ("harm", "healed", "points"), [(Harm.DEAD, True, 2), (Harm.STUNNED, False, 0)]
)
def test_the_healed_and_the_stunned_leave_unhurt_but_a_casualty_scores(harm, healed, points):
    club = Club().start()
    club.settle(Aftermath(None, (Casualty(club["Sam"].id, harm, club["Tess"].id, healed=healed),)))
    assert (club["Sam"].wounds, club["Tess"].roleplay.earned) == ((), points)
