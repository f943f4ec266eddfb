"""A change says what it reaches, and whatever it refuses has a way out."""

import pytest

from tests.support.requirements import ROOT


def latest(gm):
    return gm.json("history --limit 1")[0]["operation"]


def notes(gm, command, *more):
    ran = gm.tries(command, *more)
    assert ran.code == 0, ran.err
    return ran.err


@pytest.fixture
def belt(gm):
    """Bull has taken World from Ace in m1."""
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    return gm


@pytest.mark.parametrize("vacated_first", [True, False])
def test_a_belt_is_vacated_and_won_in_a_tournament_on_one_night(gm, vacated_first):
    gm("title award World Duke --date 2027-01-01")
    gm("title vacate World --date 2027-01-08")
    gm("tournament new Cup Ace Bull --type round-robin --title World")
    gm("tournament book Cup --from 2027-01-08")
    if not vacated_first:  # a champion is named and stripped again before the bell
        gm("title award World Crow --later recount")
        gm("title vacate World")
    gm("match record m1 'Ace def. Bull'")
    assert gm.json("title history World")["holders"] == ["Ace"]
    gm("title vacate World")
    assert gm.reigns()[-1] == ("Ace", "2027-01-08", 0)
    assert gm.json("title history World")["holders"] == []


def test_a_walkover_on_the_day_of_the_vacancy_wins_the_belt(gm):
    gm("title award World Duke --date 2027-01-01")
    gm("title vacate World")
    gm("tournament new Cup Ace Bull --type knockout --title World")
    gm("tournament withdraw Cup Bull")
    assert gm.json("title history World")["holders"] == ["Ace"]
    gm("title vacate World")
    assert [holders for holders, _, _ in gm.reigns()] == ["Duke", "Ace"]
    assert gm.json("title history World")["holders"] == []


@pytest.mark.parametrize(
    ("later", "holder", "owed"),
    [("keep", "Ace", False), ("recount", "Ace", True), ("void", "Duke", True)],
)
def test_a_title_shot_depends_on_the_win_that_earned_it(gm, later, holder, owed):
    gm("title award World Duke --date 2027-01-01")
    gm("tournament new Cup Ace Bull --type knockout --title-shot World")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace def. Bull'")
    gm("card new Two --date 2027-01-15")
    gm("card book Two 'Ace vs Duke' --title World")
    overturn = "match overturn m1 'Bull def. Ace' --reason x"
    assert "m2, Ace vs Duke, is no longer the shot at World" in notes(gm, f"{overturn} --dry-run")
    gm("match record m2 'Ace def. Duke'")
    assert "m2  2027-01-15  Ace vs Duke" in gm.refused(overturn)
    gm(f"{overturn} --later {later}")
    assert gm.json("title history World")["holders"] == [holder]
    assert ("A shot at World is owed to Bull" in gm("status")) == owed


@pytest.mark.parametrize(
    "change",
    [
        "match overturn m1 'Ace def. Bull' --reason x",
        "match void m1 --reason x",
        "title award World Duke",
        "title retire World",
    ],
)
def test_a_booked_match_that_loses_its_belt_is_named(belt, change):
    belt("card new Two --date 2027-01-15")
    belt("card book Two 'Bull vs Crow' --title World")
    assert "not at stake" not in notes(belt, "title vacate World --dry-run")
    assert "World is not at stake in m2, Bull vs Crow" in notes(belt, f"{change} --dry-run")


def test_a_vacancy_that_falls_on_another_champion_is_named(belt):
    belt("title vacate World --date 2027-01-10")
    assert "vacancy" not in notes(belt, "wrestler rename Bull Ox --date 2027-01-01 --dry-run")
    told = notes(belt, "match overturn m1 'Ace def. Bull' --reason x")
    assert "on 2027-01-10 now ends the reign of Ace, not that of Bull" in told


def test_undoing_an_overturn_does_not_question_the_xp_of_the_result_that_returns(belt):
    belt("xp suggest c1 --accept")
    assert "stands" in notes(belt, "match overturn m1 'Ace def. Bull' --reason x")
    assert "stands" not in notes(belt, "undo")
    assert "The XP for m1 stands" in notes(belt, "redo")


def test_a_change_to_a_sheet_names_the_matches_that_were_rolled_without_it(gm):
    gm("xp award Ace 4 --reason r --date 2027-01-01")
    gm("xp spend Ace endurance")
    bought = latest(gm)
    gm("card new One --date 2027-01-08")
    gm("card book One 'Ace vs Bull'")
    gm("match run m1 --seed a")
    assert "rolled" not in notes(gm, "xp spend Ace endurance --dry-run")
    edit = "wrestler edit Ace --agility 7 --charisma 5 --date 2027-01-02"
    for change in ("xp refund x2 --reason r", f"undo {bought}", edit):
        told = notes(gm, f"{change} --dry-run")
        assert "this change to Ace's sheet stands: m1" in told
        assert ("Ace's sheet loses what XP bought: +1 Endurance (x2)" in told) == (change != edit)


def test_a_cancelled_card_names_what_was_on_it(gm):
    gm("card new One --date 2027-01-08")
    gm("card book One 'Ace vs Bull'")
    gm("segment new One Interview --with Ace")
    assert "goes with it: m1, s1" in notes(gm, "card cancel One")


def test_one_who_leaves_a_team_is_said_to_keep_its_belt(gm):
    gm("team new Pack Ace Bull --date 2027-01-01")
    gm("title new Tag --tag")
    gm("title award Tag Pack")
    assert "Bull still holds Tag for Pack" in notes(gm, "team leave Pack Bull")


def test_two_entries_in_a_tournament_are_merged_once_one_has_withdrawn(gm):
    gm("tournament new Cup Ace Bull Crow Duke --type round-robin")
    assert "tournament withdraw" in gm.refused("wrestler merge Duke Ace")
    gm("tournament withdraw Cup Duke")
    withdrawal = latest(gm)
    gm("wrestler merge Duke Ace")
    assert "Ace would be in Cup twice" in gm.refused("undo", withdrawal)
    gm("tournament book Cup --from 2027-01-08")
    booked = [sorted(side for (side,) in match["sides"]) for match in gm.json("match list")]
    assert sorted(booked) == [["Ace", "Bull"], ["Ace", "Crow"], ["Bull", "Crow"]]


def test_nobody_is_booked_against_themselves_when_a_merged_entry_comes_back(gm):
    gm("tournament new Cup Ace Bull Crow Duke --type knockout")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace def. Duke'")
    gm("match record m2 'Bull def. Crow'")
    gm("wrestler merge Crow Ace")
    told = notes(gm, "match overturn m2 'Ace def. Bull' --reason x")
    assert "m3, Ace vs Bull, comes off its card" in told
    assert len(gm.json("match list")) == 2
    assert "Cup is won by Ace" in notes(gm, "tournament withdraw Cup Ace")


def test_a_refused_undo_offers_the_correction_that_suits_it(gm):
    gm("rules load", ROOT / "fixtures" / "match-types.toml")
    load = latest(gm)
    gm("xp award Ace 2 --reason r")
    gm("xp spend Ace endurance")
    gm("card new One --date 2027-01-08")
    gm("card book One 'Ace vs Bull' --type texas-death")
    assert "rules load" in gm.refused("undo", load)
    assert "xp revoke" in gm.refused("undo", load + 1)
    assert "card edit" in gm.refused("undo", load + 3)


def test_a_dispute_does_not_stop_the_undoing_of_its_match(belt):
    recorded = latest(belt)
    belt("dispute open m1 --text Wrong")
    belt("undo", recorded)
    belt("undo", recorded - 1)
    assert [dispute["match"] for dispute in belt.json("dispute list")] == ["m1"]
    belt("dispute close d1 --reason Gone")


def test_a_decree_keeps_its_place_when_the_match_before_it_is_unbooked(belt):
    belt.result("2027-01-08", "Crow vs Duke", "Crow def. Duke")
    belt("title vacate World")
    belt("match unrecord m2 --reason x")
    assert "Reigns" not in belt("match unbook m2")
    assert belt.json("title history World")["holders"] == []


def test_a_card_that_moves_past_a_purchase_names_it_if_its_xp_paid_for_it(belt):
    belt("xp award Ace Bull 2 --match m1 --reason r")
    belt("xp award Ace 2 --reason r")
    belt("xp spend Ace endurance")
    belt("xp spend Bull endurance")
    told = notes(belt, "card edit c1 --date 2027-02-01")
    assert "Bull's purchase x5 stands, but is now dated before" in told
    assert "Ace" not in told


def test_a_merge_that_leaves_a_team_with_one_member_says_so(gm):
    gm("team new Pack Ace Bull")
    assert "Pack is left with one member" in notes(gm, "wrestler merge Ace Bull")


def test_a_dry_run_says_how_the_correction_can_answer_an_open_dispute(belt):
    belt("dispute open m1 --text 'A chair'")
    overturn = "match overturn m1 'Ace def. Bull' --reason r"
    told = notes(belt, f"{overturn} --dry-run")
    assert "--dispute d1" in told
    assert "dispute close" not in told
    assert "dismiss it with `league dispute close d1" in notes(belt, overturn)
