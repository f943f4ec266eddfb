"""Changing when one seat is asked. Ace is w1, and Bull is w2."""

from league.principals import Role
from tests.support.live import book


def test_a_player_changes_only_their_own_seat(gm, caller):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    gm(f"match start {book(gm)} --seed 3")
    sam = caller(gm, owns=["w1"])
    for name in ("Bull", "Kim", "all"):
        assert sam.refused("match.ask", match="m1", name=name, when="never").code == "forbidden"
    sam("match.ask", match="m1", name="Sam", when="key-moments")
    assert "Ask: all, but key-moments for Ace" in gm("match seat m1")
    sam("match.ask", match="m1", name="Ace", when="never")
    assert gm.json("history")[-1]["summary"] == "Left Ace to their orders in m1"
    assert gm.json("match next m1")["by"] == "Bull"
    assert gm.json("match audit m1")["ok"]


def test_a_player_cant_set_going_a_match_that_the_gm_is_holding(gm, caller):
    book(gm)
    gm("match run m1 --seed 3")
    gm("match rewind m1 --reason Again")
    refusal = caller(gm, owns=["w1"]).refused("match.ask", match="m1", name="Ace", when="all")
    assert refusal.code == "wrong_state"


def test_a_gm_changes_anyones_seat_and_no_change_writes_nothing(gm, caller):
    gm(f"match start {book(gm)}")
    office, change = caller(gm, role=Role.GM), {"match": "m1", "name": "Ace", "when": "key-moments"}
    assert office("match.ask", **change).operation
    assert office("match.ask", **change).operation is None
    gm.sql("DELETE FROM secrets")  # as after a restore, when playing on would take a new seed
    assert office("match.ask", **change).operation is None


def test_a_refusal_names_the_first_who_is_not_theirs(gm, caller):
    gm(f"match start {book(gm, 'Ace vs Bull vs Crow')} --seed 3")
    refusal = caller(gm, owns=["w1"]).refused("match.ask", match="m1", name="all", when="never")
    assert refusal.message == "Bull is not Sam's."
