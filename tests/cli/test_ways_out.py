"""A refusal's remedy works, and leads somewhere."""

import re

import pytest


def _guests(gm):
    """Two with no sheets, and m1 between them, for the World title."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("wrestler new Eve")
    gm("wrestler new Fay")
    gm.result("2027-01-08", "Eve vs Fay", "Eve def. Fay", "--title World")


@pytest.fixture
def guests(built):
    return built(_guests)


def test_a_result_in_the_wrong_match_goes_back_to_booked(guests):
    for command in ("match rewind m1 --reason Wrong", "match record m1 'Fay def. Eve'"):
        assert "league match unrecord m1" in guests.refused(command)
    assert "Eve def. Fay" in guests("match unrecord m1 --reason Wrong")
    assert (guests.json("match show m1")["status"], guests.reigns()) == ("booked", [])
    assert guests.json("wrestler show Eve")["record"]["wins"] == 0
    assert "Put m1 back to booked" in guests("history")
    guests("match substitute m1 Eve Ace")
    guests("match record m1 'Ace def. Fay'")
    assert guests.reigns() == [("Ace", "2027-01-08", 0)]
    assert guests.json("verify")["ok"]


def test_taking_a_result_out_asks_about_its_dependents(guests):
    guests.result("2027-01-15", "Ace vs Fay", "Ace def. Fay")
    guests.result("2027-01-22", "Ace vs Bull", "Ace def. Bull")
    guests("match unrecord m1 --reason Wrong")
    guests("undo")
    guests.result("2027-01-29", "Eve vs Crow", "Crow def. Eve", "--title World")
    guests.result("2027-02-05", "Crow vs Duke", "Duke def. Crow", "--title World")
    assert "m5" in guests.refused("match unrecord m4 --reason Wrong")
    assert "recount" in guests.refused("match unrecord m4 --reason Wrong --later keep")
    guests("match unrecord m4 --reason Wrong --later recount")
    assert guests.reigns() == [("Eve", "2027-01-08", 0)]


def test_a_void_result_goes_back_to_booked_but_a_rolled_one_doesnt(guests):
    guests("match void m1 --reason Wrong")
    guests("match unrecord m1 --reason Wrong")
    guests("match unbook m1")
    guests("card book c1 'Ace vs Bull'")
    guests("match run m2")
    assert "was rolled" in guests.refused("match unrecord m2 --reason Wrong")


def test_a_semi_final_taken_out_takes_the_final_off_its_card(gm):
    gm("tournament new Cup Ace Bull Crow Duke --type knockout")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace def. Duke'")
    gm("match record m2 'Bull def. Crow'")
    assert "m3, Ace vs Bull, comes off" in gm.tries("match unrecord m1 --reason Wrong").err
    assert "Duke vs Bull" in gm.tries("match record m1 'Duke def. Ace'").err


def follow(gm, refusal, **blanks):
    """Run the first command in a refusal's hint, with its blanks filled in."""
    command = re.search(r"`league (.*?)`", refusal.partition("Hint:")[2])[1]
    gm(" ".join(({"TEXT": "Test"} | blanks).get(word, word) for word in command.split()))


@pytest.mark.parametrize(
    "command", ["match unbook m1", "card cancel c1", "match substitute m1 Eve Ace"]
)
def test_what_a_recorded_result_stops_can_be_done_by_following_the_hint(guests, command):
    follow(guests, guests.refused(command))
    guests(command)


def test_a_void_match_whose_belt_was_kept_can_be_let_go(guests):
    guests("match void m1 --reason Wrong --later keep")
    assert "void it" in guests.refused("wrestler merge Eve Fay")
    guests("match void m1 --reason Wrong")
    assert guests.reigns() == []
    guests("wrestler merge Eve Fay")


def test_the_hints_for_a_late_purchase_carry_its_date(gm):
    gm("rules set xp off --date 2027-01-01")
    gm("rules set xp on --date 2027-03-01")
    spend = "xp spend Ace endurance --date 2027-02-01"
    follow(gm, gm.refused(spend))
    assert "league xp award --date 2027-02-01" in gm.refused(spend)
    gm("xp award Ace 2 --reason Test --date 2027-02-01")
    gm(spend)


def test_a_season_entered_late_can_follow_the_running_one(gm):
    gm("season start One --date 2027-01-01")
    gm.result("2027-03-01", "Ace vs Bull", "Ace def. Bull")
    follow(gm, gm.refused("season start Two --date 2027-02-01"))
    gm("season start Two --date 2027-02-01")


def test_a_ruling_and_a_withdrawal_can_be_taken_back_after_other_changes(gm):
    gm("tournament new Cup Ace Bull Crow Duke --type knockout")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace vs Duke - draw'")
    gm("tournament advance Cup Ace --reason Toss")
    gm("tournament withdraw Cup Crow")
    gm("title new Other")
    follow(gm, gm.refused("tournament withdraw Cup Crow"))
    follow(gm, gm.refused("tournament advance Cup Duke --reason Toss"))
    cup = gm.json("tournament advance Cup Duke --reason Toss")
    assert [fixture["winner"] for fixture in cup["rounds"][0]["fixtures"]] == ["Duke", None]


def test_figures_given_after_a_cards_date_let_its_match_be_rolled(guests):
    guests("card new Earlier --date 2027-01-01")
    guests("card book Earlier 'Eve vs Fay' --rules pccs")
    assert "no sl" in guests.refused("match run m2")
    for name in ("Eve", "Fay"):
        guests(f"wrestler edit {name} --figure sl=5 --figure ca=5 --figure will=10")
    guests("match run m2 --seed 1")
