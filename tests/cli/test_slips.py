"""Slips that would otherwise go into the history unremarked. Ace holds World from 2027-01-08."""

import pytest


@pytest.fixture
def booked(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("card new Rematch --date 2027-01-15")
    gm("card book Rematch 'Ace vs Crow' --title World")
    return gm


@pytest.mark.parametrize(
    "line", ["Non-title match: Crow def. Ace", "Crow def. Ace by pinfall (non-title)"]
)
def test_a_title_match_cannot_be_recorded_as_non_title(booked, line):
    assert "booked for World" in booked.refused("match record m2", line)
    booked("match record m2 'Ace def. Crow'")
    assert "booked for World" in booked.refused("match overturn m2 --reason Slip", line)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Crow def. Ace to retain the World title", "wrong way round"),
        ("Crow def. Ace by DQ to win the World title", "--any-finish"),
        ("Ace def. Crow to retain the World title", None),
        ("Crow wins over Ace to win the World title", None),
        ("Crow def. Ace to win the World title", None),
        ("1. Crow beat Ace and wins the World title", None),
    ],
)
def test_a_line_that_is_wrong_about_the_belt_gets_a_note(booked, line, note):
    ran = booked.tries("match record m2", line)
    assert ran.code == 0
    assert note in ran.err if note else ran.err == ""


@pytest.mark.parametrize(
    ("date", "note"),
    [("2026-01-22", "in the past"), ("2072-01-22", "over a year"), ("2027-01-22", None)],
)
def test_a_card_in_an_unlikely_year_gets_a_note(booked, date, note):
    said = booked.tries(f"card new Slip --date {date}").err
    assert note in said if note else said == ""


def test_status_says_when_the_calendar_has_run_far_ahead(booked):
    assert "over a year" not in booked("status")
    booked("wrestler injure Bull --date 2072-01-22")
    assert "Something is dated 2072-01-22" in booked("status")


def test_an_export_is_not_named_as_a_table(booked, tmp_path):
    assert "--format csv" in booked.refused("export", tmp_path / "standings.csv")
    assert not (tmp_path / "standings.csv").exists()


def test_a_word_where_a_number_belongs_is_explained_plainly(booked):
    assert "it takes a whole number" in booked.tries("undo m1").err


def test_a_one_night_tournament_does_not_warn_of_its_own_rounds(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("card new Night --date 2027-01-08")
    gm("tournament book Cup --card c1")
    gm("tournament book Cup --card c1")
    assert "already on" not in gm.tries("card run c1 --seed 1").err
    assert len(gm.json("card show c1")["matches"]) >= 3


def test_a_teams_members_may_be_joined_as_in_a_booking(gm):
    assert gm.json("team new Pair 'Ace & Bull'")["members"] == ["Ace", "Bull"]
