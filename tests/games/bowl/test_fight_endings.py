"""What brings a fight to an end: fouls, nerve, and the decision when the turns run out."""

from dataclasses import replace

import pytest

from league.bowl.rules.fight import events as e
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.lineup import Lineup, Weapon
from league.games.engine.verdict import Finish, Verdict
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, ADA, BOB, BEN, CAT = map(fighter, ("Ann", "Art", "Ada", "Bob", "Ben", "Cat"))
ORC, OAF, OGG = (fighter(name, referees=True) for name in ("Orc", "Oaf", "Ogg"))
KNOCKS_OUT, INJURES, STUNS = "6 6 4 4", "6 6 5 5", "6 6 1 1"


def floored(*ours, theirs=(BOB, BEN)):
    """It is our turn, and Bob is on the floor."""
    return Ring(side(*ours), side(*theirs)).play(STARE_DOWN).rule("down Bob").play(HOLDS)


@pytest.mark.parametrize(
    ("ours", "holds", "breaks"),
    [((ANN,), "3 4", "4 4"), ((ANN, ART), "3 3", "3 4"), ((ANN, ART, ADA), "2 3", "3 3")],
)
def test_a_foul_is_an_armour_roll_with_one_and_one_more_for_each_assist(ours, holds, breaks):
    foul = "ann foul" if ours[1:] else "foul"
    assert floored(*ours).play(foul, holds).asked[1] != "injury"
    assert floored(*ours).play(foul, breaks).asked == ("ann", "injury")


def test_an_ally_who_is_engaged_or_down_does_not_assist_a_foul():
    ring = floored(ANN, ART, ADA).rule("down Ada").play(HOLDS, "art engage no_skill ann")
    assert ring.chances["foul"] == 42  # 8 or more on 2d6: 15 in 36
    assert ring.play("foul", HOLDS).seen(e.ArmourRolled)[-1].adds == (("foul", 1),)


def test_a_foul_that_fails_is_no_turnover_and_leaves_the_blitz_but_no_second_foul():
    ring = floored(ANN, ART).play("ann foul", HOLDS)
    assert (ring.asked, ring.state["ann"].engaged) == (("art", "action"), set())
    assert ring.waiting.options == ("blitz", "engage", "flee", "stay")


def test_each_turn_has_its_own_foul_and_the_stunned_can_be_fouled():
    ring = floored(ANN).play("foul", STUNS, "stay no_skill")
    ring.play("foul 6 6 6 6")
    assert ring.state["bob"].hurt == Casualty("bob", Harm.DEAD, "ann")


def test_to_foul_someone_must_first_break_away():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM).rule("down Ben").play(HOLDS)
    assert ring.chances["foul"] == 28  # 3 or more to leave, then 15 in 36
    assert ring.play("foul 2", HOLDS).footing("ann") == "prone"
    assert ring.seen(e.Turnover)


def against(*theirs, out, ruling="remove", **more):
    """It is the referee's side's turn, after one of them has met with a ruling."""
    ring = Ring(lineup=Lineup((side(ANN), side(*theirs)), **more)).play(STARE_DOWN)
    return ring.rule(f"{ruling} {out}").play(HOLDS * (ruling == "down"), "stay no_skill")


@pytest.mark.parametrize(("face", "footing"), [("3", "out"), ("4", "standing")])
def test_with_half_their_side_gone_the_referees_characters_flee_under_a_four(face, footing):
    ring = against(ORC, OAF, out="Oaf")
    assert ring.asked == ("orc", "nerve")
    assert ring.play(face).footing("orc") == footing


@pytest.mark.parametrize(
    ("theirs", "ruling", "checks"),
    [
        ((ORC, OAF), "stun", True),
        ((ORC, OAF), "down", False),
        ((ORC, OAF, OGG), "remove", False),
        ((BOB, OAF), "remove", False),
    ],
)
def test_who_checks_their_nerve(theirs, ruling, checks):
    assert (against(*theirs, out="Oaf", ruling=ruling).asked[1] == "nerve") == checks


def test_nerve_is_checked_each_turn_takes_the_referees_modifier_and_can_be_switched_off():
    ring = against(ORC, OAF, out="Oaf").rule("modifier Orc +1").play("3")
    assert ring.play("stay no_skill stay no_skill").asked == ("orc", "nerve")
    assert against(ORC, OAF, out="Oaf", nerve=False).asked == ("orc", "action")


def test_one_who_flees_causes_no_turnover_and_the_last_to_flee_forfeits():
    ring = Ring(ANN, side(ORC, OAF, OGG, BOB)).play(STARE_DOWN)
    ring.rule("knock_out Ogg").rule("knock_out Bob").play("stay no_skill 1 4")
    assert ring.asked == ("oaf", "action")
    ring.play("stay no_skill stay no_skill 1", "1 1")
    assert ring.verdict == Verdict(0, Finish.FORFEIT, 2)


def one_turn(ours, theirs):
    """Ann blitzes Bob, and then Ben blitzes Art, with these dice."""
    ring = Ring(side(ANN, ART), side(BOB, BEN), turns=1)
    ring.play(STARE_DOWN, "ann blitz bob", ours, "stay no_skill")
    ring.play("ben" * ring.state["bob"].ready, "blitz art", theirs)
    while ring.waiting:
        ring.play({"action": "stay", "skill": "no_skill"}.get(ring.asked[1], "1"))
    return ring.seen(e.Decided)[0]


@pytest.mark.parametrize(
    ("ours", "theirs", "winner", "measure", "score"),
    [
        (f"6 {INJURES}", f"6 {KNOCKS_OUT}", 0, "casualties", (1, 0)),
        (f"6 {STUNS}", f"6 {KNOCKS_OUT}", 1, "knock-outs", (0, 1)),
        (f"6 {HOLDS}", "3", 0, "knock-downs", (1, 0)),
        ("3", f"1 {HOLDS}", 0, "knock-downs", (1, 0)),
        (f"6 {STUNS}", f"6 {HOLDS}", None, None, ()),
    ],
)
def test_at_the_limit_the_most_harm_dealt_wins(ours, theirs, winner, measure, score):
    finish = Finish.TIME_LIMIT if winner is None else Finish.STIPULATION
    assert one_turn(ours, theirs) == e.Decided(winner, finish, measure, score)


def test_the_wizards_work_counts_for_the_side_unless_it_falls_on_their_own():
    ring = Ring(side(ANN, ART, wizard=True), side(BOB, BEN), turns=1)
    ring.play(SCRUM, "fireball bob", "6 6 6 4 5", "6 6 6 3 4", "stay no_skill stay no_skill 1")
    assert ring.seen(e.Decided) == [e.Decided(0, Finish.STIPULATION, "knock-outs", (1, 0))]


def test_harm_that_is_nobodys_work_decides_nothing():
    sawyer = fighter("Ann", weapon=Weapon.CHAINSAW)
    ring = Ring(side(sawyer, ART), side(BOB, BEN), turns=1).play(SCRUM).rule("knock_out Ben")
    ring.play("ann weapon 1", INJURES, "stay no_skill 1")
    assert ring.verdict == Verdict(None, Finish.TIME_LIMIT, 1)


def test_a_side_that_has_left_the_fight_cannot_win_the_decision():
    ring = Ring(ANN, side(BOB, BEN), CAT, turns=2).play("3 2 1 3 4", "blitz bob 6", INJURES)
    ring.play("stay no_skill blitz ben 6", HOLDS, "flee", "stay no_skill stay no_skill")
    assert ring.verdict == Verdict(2, Finish.STIPULATION, 2, score=(1, 0, 1))


def test_the_first_rules_have_no_fouls_passes_nerve_or_decision():
    ring = Ring(ANN, side(ORC, OAF), turns=1)
    ring.events = [replace(ring.events[0], version=1), ring.events[1]]
    ring.play(STARE_DOWN).rule("stun Oaf")
    assert "foul" not in ring.waiting.options
    assert "pass" not in ring.play("stay").waiting.options
    ring.play("no_skill blitz 6", HOLDS)
    assert ring.verdict == Verdict(None, Finish.TIME_LIMIT, 1)
