"""Any number of entrants can withdraw, and none wins anything by going last."""

import pytest


def start(gm, flags, entrants="Ace Bull Crow Duke"):
    gm(f"tournament new Cup {entrants} --title World {flags}")
    gm("tournament book Cup --from 2027-01-08")


def beat(gm, winner, loser):
    booked = (m for m in gm.json("match list") if m["status"] == "booked")
    match = next(m for m in booked if sorted(m["sides"]) == sorted([[winner], [loser]]))
    gm(f"match record {match['id']} '{winner} def. {loser}'")


def withdraw(gm, *names):
    for name in names:
        gm(f"tournament withdraw Cup {name}")
    return gm.json("tournament show Cup")


def points(cup):
    return {row["name"]: row["points"] for row in cup["standings"]}


def test_both_finalists_can_go_and_the_belt_stays_vacant(gm):
    start(gm, "--type knockout")
    beat(gm, "Ace", "Duke")
    beat(gm, "Bull", "Crow")
    assert withdraw(gm, "Ace")["winner"] == "Bull"
    assert "no winner" in gm.tries("tournament withdraw Cup Bull --date 2027-01-12").err
    assert (withdraw(gm)["winner"], gm.reigns()) == (None, [])
    assert "abandoned" in gm("tournament list")
    assert "World is vacant" in gm("status")
    gm("tournament new Again Crow Duke --type knockout --title World")


def test_a_winner_in_the_ring_cant_withdraw(gm):
    start(gm, "--type knockout")
    withdraw(gm, "Duke", "Crow")
    beat(gm, "Ace", "Bull")
    assert "is over" in gm.refused("tournament withdraw Cup Ace")


def test_when_both_semi_finalists_go_the_other_semi_final_decides_it(gm):
    start(gm, "--type knockout")
    cup = withdraw(gm, "Ace", "Duke")
    assert points(cup) == dict.fromkeys(("Ace", "Bull", "Crow", "Duke"), 0)
    beat(gm, "Crow", "Bull")
    assert gm.reigns() == [("Crow", "2027-01-08", 0)]


def test_a_block_that_everyone_has_left_sends_nobody_to_the_final(gm):
    start(gm, "--type round-robin --blocks 2")
    assert withdraw(gm, "Ace", "Duke")["rounds"][-1]["fixtures"][0]["entrants"] == [None]
    beat(gm, "Crow", "Bull")
    assert withdraw(gm)["winner"] == "Crow"


def test_two_who_withdraw_before_they_meet_get_nothing_from_each_other(gm):
    start(gm, "--type round-robin")
    assert points(withdraw(gm, "Ace", "Bull")) == {"Ace": 0, "Bull": 0, "Crow": 4, "Duke": 4}
    assert "Ace vs Bull: no match, as they withdrew" in gm("tournament show Cup")


def test_a_forfeit_stands_for_one_who_wrestled_on_before_withdrawing(gm):
    start(gm, "--type round-robin")
    withdraw(gm, "Duke")  # whom Ace meets in the first round
    beat(gm, "Ace", "Crow")
    assert points(withdraw(gm, "Ace"))["Ace"] == 4


@pytest.mark.parametrize(
    "flags", ["knockout", "round-robin", "round-robin --final", "round-robin --blocks 2"]
)
def test_everyone_can_withdraw(gm, flags):
    start(gm, f"--type {flags}")
    assert withdraw(gm, "Ace", "Crow", "Bull")["winner"] == "Duke"
    assert (withdraw(gm, "Duke")["winner"], gm.reigns(), gm.json("match list")) == (None, [], [])
    assert "No winner" in gm("tournament show Cup")
