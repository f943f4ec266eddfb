"""A match can be played again on the sheets of its night, as corrected."""

import pytest


def _played(gm):
    """m1 is played with Ace's Endurance at 37, as he bought a point before the bell."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("xp award Ace Bull 20 --reason Test --date 2027-01-08")
    gm("xp spend Ace endurance")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    gm("match run m1 --seed 1")


@pytest.fixture
def gm(built):
    return built(_played)


def replayed(gm, flag):
    ran = gm.tries(f"match rewind m1 --reason Test {flag}")
    gm("match run m1")
    return gm.json("match audit m1")["steps"][0]["endurance"], ran.err


@pytest.mark.parametrize("date", ["", "--date 2027-02-01"])
def test_what_was_bought_since_is_left_out(gm, date):
    gm(f"xp spend Ace endurance {date}")
    gm("wrestler edit Bull --stamina 7 --charisma 5 --date 2027-01-01")
    gm("wrestler edit Bull --strength 7 --agility 5 --date 2027-03-01")
    assert replayed(gm, "--corrected-sheets")[0] == {"Ace": 37, "Bull": (6 + 7) * 3}
    endurance, notes = replayed(gm, "--current-sheets")
    assert endurance == {"Ace": 38, "Bull": (7 + 7) * 3}
    assert "bought since m1 (x4)" in notes


def test_orders_rules_and_edits_that_came_later_change_nothing(gm):
    gm("wrestler edit Ace --tactics cheat=never")
    gm("rules set styles off")
    gm("wrestler edit Bull --stamina 7 --charisma 5 --date 2027-01-09")
    assert "as they were at the bell" in replayed(gm, "--corrected-sheets")[1]


def test_a_recorded_match_is_rolled_on_the_sheets_of_its_night(gm):
    match = gm.result("2027-01-08", "Bull vs Crow", "Bull def. Crow")
    gm("xp spend Bull endurance")
    gm(f"match rewind {match} --reason Test")
    gm(f"match run {match}")
    assert gm.json(f"match audit {match}")["steps"][0]["endurance"]["Bull"] == 36
