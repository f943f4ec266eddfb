"""Corrections, undo and merges reach title shots, promos, edges, angles, words and disputes."""

import pytest

from league.app import execute, opened
from league.principals import Principal, Role
from tests.disputes.test_aftereffects import latest, notes

OVERTURN = "match overturn m1 'Bull def. Ace' --reason x"


@pytest.fixture
def shot(gm):
    """Ace has beaten Bull in m1, for a shot at Duke's belt."""
    gm("title award World Duke --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--shot World")
    return gm


@pytest.fixture
def night(gm):
    """Ace is to meet Bull in m1, and the better promo earns an edge."""
    gm("rules set promo_edge on")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    return gm


def promo(gm, name, score=None):
    identifier = gm.json(f"promo submit {name} --card Night --text", f"{name} speaks")["id"]
    return notes(gm, f"promo score {identifier} {score}") if score else ""


@pytest.mark.parametrize(
    "change", [OVERTURN, "match void m1 --reason x", "undo", "match edit m1 --shot none --reason x"]
)
def test_a_shot_is_not_lost_in_silence(shot, change):
    told = notes(shot, f"{change} --dry-run")
    assert "m1 no longer earns Ace a shot at World." in told
    assert ("m1 now earns Bull a shot at World." in told) == (change == OVERTURN)


def test_a_shot_goes_with_a_retired_belt_and_stays_through_a_merge(shot):
    assert "shot at World owed to Ace goes" in notes(shot, "title retire World --dry-run")
    assert "shot" not in notes(shot, "wrestler merge Ace Crow")
    assert "A shot at World is owed to Crow" in shot("status")


@pytest.mark.parametrize(
    ("later", "holder", "owed"),
    [("keep", "Ace", False), ("recount", "Ace", True), ("void", "Duke", True)],
)
def test_a_shot_that_was_taken_depends_on_the_match_that_earned_it(shot, later, holder, owed):
    won = latest(shot)
    shot.result("2027-01-15", "Ace vs Duke", "Ace def. Duke", "--title World")
    for change in (OVERTURN, "match rewind m1 --reason x", f"undo {won}"):
        assert "m2  2027-01-15  Ace vs Duke" in shot.refused(change)
    shot(f"{OVERTURN} --later {later}")
    assert shot.json("title history World")["holders"] == [holder]
    assert ("A shot at World is owed to Bull" in shot("status")) == owed


@pytest.mark.parametrize("change", ["match void m2 --reason x", "card edit c1 --date 2027-01-22"])
def test_a_shot_that_is_owed_again_is_named(shot, change):
    shot.result("2027-01-15", "Ace vs Duke", "Duke def. Ace", "--title World")
    assert "again" not in notes(shot, "match overturn m2 'Ace def. Duke' --reason x --dry-run")
    assert "A shot at World is owed to Ace again." in notes(shot, change)
    assert "A shot at World is owed to Ace" in shot("status")


def test_an_edge_that_follows_a_score_a_booking_or_a_rule_is_shown(night):
    assert "In m1, Ace has an edge of +4 Endurance" in promo(night, "Ace", 8)
    told = promo(night, "Bull", 5)
    assert "Ace no longer has an edge of +4" in told
    assert "Ace has an edge of +2" in told
    for change in (
        "undo",
        "match substitute m1 Ace Crow",
        "rules set promo_edge off",
        "promo decline i1 --reason x",
    ):
        assert "Ace no longer has an edge of +2" in notes(night, f"{change} --dry-run"), change


@pytest.mark.parametrize("deadline", ["none", "2999-01-01 20:00 UTC"])
def test_a_score_changed_after_the_night_names_the_edge_and_the_xp_that_stand(night, deadline):
    night("card edit Night --deadline", deadline)
    assert ("has an edge" in promo(night, "Ace", 6)) == (deadline == "none")
    promo(night, "Bull", 5)
    night("card edit Night --deadline now")
    night("match run m1 --seed 1")
    night("xp suggest Night --accept")
    for change in ("promo score i1 2", "promo score i2 9", "promo decline i1 --reason x"):
        told = notes(night, f"{change} --dry-run")
        assert "its edge stays as the scores were at the bell" in told, change
        assert "to Ace for" in told, change


def test_what_was_sent_in_follows_a_merge_and_its_undo(night):
    promo(night, "Crow", 8)
    night("challenge new Crow Duke")
    night("wrestler propose Crow --bio Words")
    assert "Ace has an edge of +4" in notes(night, "wrestler merge Crow Ace")
    assert "Ace (GM). Scored 8 of 10.\n      Crow speaks" in night("promo list Night")
    assert "Ace challenges Duke" in night("inbox list")
    night("undo")
    assert "Crow (GM). Scored 8" in night("promo list Night")
    night("redo")
    night("inbox accept i3")
    assert night.json("wrestler show Ace")["character"]["bio"] == "Words"


@pytest.mark.parametrize("declined", ["i1", "i2"])
def test_two_promos_for_one_card_stop_a_merge_until_one_is_declined(night, declined):
    promo(night, "Ace", 8)
    promo(night, "Crow", 4)
    assert "each have a promo for Night" in night.refused("wrestler merge Crow Ace")
    night(f"promo decline {declined} --reason twice")
    night("wrestler merge Crow Ace")
    left = {"i1": "4 of 10.\n      Crow speaks", "i2": "8 of 10.\n      Ace speaks"}
    assert left[declined] in night("promo list Night")


def test_an_edge_that_only_changes_its_name_in_a_merge_is_no_news(night):
    night("match edge m1 Ace --endurance 3 --reason Home")
    assert "edge" not in notes(night, "wrestler merge Ace Crow")
    assert "Crow has an edge of +3" in night("card show Night")


def test_a_merge_names_the_parts_of_a_character_that_it_drops(gm):
    gm("wrestler edit Ace --hometown Leeds")
    gm("wrestler edit Crow --hometown York --theme Caw")
    assert "Ace's is kept: hometown." in notes(gm, "wrestler merge Crow Ace")


def test_promos_go_with_their_card_aloud(gm):
    gm("card new Night --date 2027-01-08")
    promo(gm, "Ace")
    for change in ("card cancel Night", "undo"):
        assert "The promos sent for Night go with it: Ace." in notes(gm, f"{change} --dry-run")


def test_an_angle_that_is_ruled_out_is_named_only_at_the_terminal(night):
    night("angle new m1 run-in Crow against Ace --at 1")
    for change in ("match substitute m1 Bull Crow", "wrestler merge Bull Crow"):
        assert "The angle i1 can't happen now." in notes(night, f"{change} --dry-run")
    assert "angles planned for m1 go with it: i1" in notes(night, "match unbook m1 --dry-run")
    with opened(night.location) as database:
        done = execute(database, "match.unbook", {"match": "m1"}, by=Principal("Al", Role.GM))
    assert done.notices == ()


def test_words_written_for_an_old_result_are_named_and_can_come_down(night):
    night("match record m1 'Ace def. Bull'")
    night("match write-up m1 --text 'Ace won clean.'")
    night("match closing-word m1 --text 'Ace celebrates.'")
    assert "write-up of m1 goes with" in notes(night, "match unrecord m1 --reason x --dry-run")
    told = notes(night, OVERTURN)
    assert "The write-up of m1 was written for its old result." in told
    assert "The closing word of m1 was written for its old result." in told
    assert "rolled" not in night("card show Night --story")
    night("match rewind m1 --reason x")
    night("match run m1 --seed 1")
    night("match write-up m1 --text ''")
    assert night.json("match show m1")["write_up"] is None


def test_undoing_a_ruling_says_that_its_dispute_is_open_again(night):
    night("match record m1 'Ace def. Bull'")
    night("dispute open m1 --text Wrong --actor Sam")
    night(f"{OVERTURN} --dispute d1")
    assert "Sam's dispute d1 of m1 is open again." in notes(night, "undo")
