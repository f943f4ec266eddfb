"""Injury, suspension and retirement overlap, and none ends another."""

import pytest


@pytest.fixture
def gm(gm):
    gm("wrestler suspend Ace --date 2027-01-01 --until 2027-06-01")
    gm("card new Night --date 2027-02-05")
    return gm


def away(gm, date):
    absences = gm.json(f"wrestler show Ace --as-of {date}")["absences"]
    return [(absence["status"], absence["until"]) for absence in absences]


SUSPENDED = ("suspended", "2027-06-01")


@pytest.mark.parametrize("verb", ["injure", "suspend"])
def test_a_short_absence_doesnt_end_a_long_suspension(gm, verb):
    gm(f"wrestler {verb} Ace --date 2027-01-10 --until 2027-01-20")
    assert "Ace is suspended until 2027-06-01." in gm.refused("card book Night 'Ace vs Bull'")
    assert "is back" not in gm("status")
    assert away(gm, "2027-06-01") == []


def test_an_injury_outlasts_a_suspension_and_doesnt_end_a_retirement(gm):
    said = gm("wrestler injure Ace --date 2027-05-01 --until 2027-07-01")
    assert "Ace is suspended until 2027-06-01 and injured until 2027-07-01." in said
    assert away(gm, "2027-06-15") == [("injured", "2027-07-01")]
    gm("wrestler retire Ace --date 2027-04-01")
    assert away(gm, "2027-08-01") == [("retired", None)]


def test_a_return_ends_the_absence_named_or_says_that_it_ends_all(gm):
    gm("wrestler injure Ace --date 2027-01-10")
    assert "no retirement" in gm.refused("wrestler return Ace --from retirement")
    assert "this ends each" in gm.tries("wrestler return Ace --date 2027-01-20").err
    assert away(gm, "2027-01-20") == []
    gm("undo")
    gm("wrestler return Ace --from injury --date 2027-01-20")
    assert away(gm, "2027-01-20") == [SUSPENDED]


def test_a_return_doesnt_end_another_kind_of_absence_that_is_entered_later(gm):
    gm("wrestler return Ace --date 2027-03-01")
    gm("wrestler injure Ace --date 2027-02-01 --until 2027-04-01")
    assert away(gm, "2027-03-15") == [("injured", "2027-04-01")]


@pytest.mark.parametrize("date", ["", "--date 2027-01-01"])
def test_an_absence_given_again_with_no_new_first_day_has_its_end_changed(gm, date):
    assert "takes its place" in gm.tries(f"wrestler suspend Ace --until 2027-02-01 {date}").err
    gm("card book Night 'Ace vs Bull'")
