"""The corners of a fight's rules: who rolls, what is recorded, and each limit's edge."""

import pytest

from league.bowl.rules.fight import events as e
from league.bowl.rules.fight.faces import Face
from league.bowl.rules.fight.state import Footing
from league.bowl.rules.harm import Casualty, Harm, Used
from league.bowl.rules.lineup import Contestant, Weapon
from league.bowl.rules.stats import Stat, Stats
from league.games.engine.verdict import Finish, Verdict
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN, CAT = map(fighter, ("Ann", "Art", "Bob", "Ben", "Cat"))
SAWYER, STABBER = (fighter("Ann", weapon=weapon) for weapon in Weapon)
WAIT = "stay no_skill"


def test_the_kick_off_table():
    throws = [(1, n) for n in range(1, 7)] + [(6, n) for n in range(2, 7)]
    results = [Ring(ANN, BOB).play(f"1 {a} {b}").seen(e.KickedOff)[0].result for a, b in throws]
    assert " ".join(results) == (
        "watch slippery slippery ambush chanting stare_down coaching scrum scrum bottle surge"
    )


@pytest.mark.parametrize(("turns", "left"), [(1, 1), (2, 1), (5, 3), (16, 8)])
def test_the_watch_halves_the_turns_rounding_up(turns, left):
    assert Ring(ANN, BOB, turns=turns).play("1 1 1").state.turns == left


@pytest.mark.parametrize(("faces", "order"), [("1 6 3", (1, 2, 0)), ("4 5 2", (1, 0, 2))])
def test_every_face_has_its_place_in_the_order(faces, order):
    assert Ring(ANN, BOB, CAT).play(faces).state.order == order


def test_an_ambush_reverses_the_whole_order():
    assert Ring(ANN, BOB, CAT).play("1 6 3", "2 3").state.order == (0, 2, 1)


def test_a_scrum_pairs_off_only_the_first_two_sides():
    ring = Ring(ANN, side(BOB, BEN), CAT).play("1 6 3", "4 5")
    assert ring.seen(e.Engaged) == [e.Engaged("bob", "cat")]


@pytest.mark.parametrize(("faces", "rerolls"), [("3 3", [0, 0]), ("3 4", [0, 1]), ("4 3", [1, 0])])
def test_only_an_outright_winner_of_the_chanting_gains_a_reroll(faces, rerolls):
    ring = Ring(ANN, BOB).play("1 3 3", faces)
    assert [bench.rerolls for bench in ring.state.benches] == rerolls


@pytest.mark.parametrize("event", ["3 3", "4 4"])
def test_a_side_with_no_fans_or_staff_adds_nothing(event):
    assert Ring(ANN, BOB).play("1", event, "2").seen(e.Roared) == [e.Roared(0, (), 2)]


@pytest.mark.parametrize(("faces", "rerolls"), [("1 1 2", [0, 0, 1]), ("1 2 2", [0, 0, 0])])
def test_among_three_sides_only_a_tie_at_the_top_matters(faces, rerolls):
    ring = Ring(ANN, BOB, CAT).play("6 5 4", "3 3", faces)
    assert [bench.rerolls for bench in ring.state.benches] == rerolls


def test_each_sides_support_is_on_the_record():
    ring = Ring(ANN, side(BOB, fans=2), CAT).play("6 5 4", "6 6", "3 1 2")
    assert ring.seen(e.Roared) == [
        e.Roared(0, (), 3),
        e.Roared(1, (("fans", 2),), 3),
        e.Roared(2, (), 2),
    ]
    assert [ring.footing(who) for who in ("ann", "bob", "cat")] == ["standing"] * 2 + ["stunned"]


@pytest.mark.parametrize(("face", "victim"), [("1", "bob"), ("2", "ben")])
def test_a_die_picks_the_victim_of_the_crowd(face, victim):
    ring = Ring(ANN, side(BOB, BEN)).play("1 6 6", "6 1", face)
    assert ring.seen(e.Injured) == [e.Injured(victim, Harm.STUNNED)]


def test_a_bottle_can_end_a_fight_before_its_first_turn():
    ring = Ring(ANN, BOB).play("1 5 6", "6 1", "6 6 5 5")
    assert (ring.verdict, ring.seen(e.TurnBegun)) == (Verdict(0, Finish.KNOCKOUT, 1), [])


def test_each_fighter_gets_a_word_that_is_no_other_answer():
    twins = (Contestant(name, name, ANN.stats) for name in ("Sam 2", "Sam", "Sam!", "End Turn"))
    options = Ring(side(*twins), BOB).play(STARE_DOWN).waiting.options
    assert options == ("sam_2", "sam", "sam_2_2", "end_turn_2", "end_turn")


def test_the_first_still_fighting_speaks_for_a_side_or_else_its_first():
    ring = Ring(ANN, side(BOB, BEN), CAT).play("6 5 4", "3 4").rule("remove Bob")
    assert ring.state.captain(1) == "ben"
    assert ring.rule("remove Ben").state.captain(1) == "bob"
    ring.play(WAIT)
    assert ring.seen(e.TurnBegun) == [e.TurnBegun(0, 1), e.TurnBegun(2, 1)]


def test_a_block_is_on_the_record_step_by_step():
    ring = Ring(fighter("Ann", "Frenzy"), BOB).play(SCRUM, "block 3 6", HOLDS)
    strength = (("Strength", 3),)
    assert [event for event in ring.events if isinstance(event, e.Outcome)][4:-1] == [
        e.Acted("ann", "block", "bob", False),
        e.BlockRolled("ann", "bob", strength, strength, (Face.PUSH,)),
        e.BlockLanded("ann", "bob", Face.PUSH),
        e.Moved("bob", "pushed", Footing.STANDING),
        e.Acted("ann", "frenzy", "bob", False),
        e.Engaged("ann", "bob"),
        e.BlockRolled("ann", "bob", strength, strength, (Face.DEFENDER_DOWN,)),
        e.BlockLanded("ann", "bob", Face.DEFENDER_DOWN),
        e.Moved("bob", "falls", Footing.PRONE),
        e.ArmourRolled("bob", (), False),
    ]


def test_frenzy_needs_a_push():
    ring = Ring(fighter("Ann", "Frenzy"), BOB).play(SCRUM, "block 6", HOLDS)
    assert ring.asked == ("bob", "action")


def test_a_rerolled_block_is_the_same_block():
    ring = Ring(side(fighter("Ann", st=4), rerolls=1), BOB).play(SCRUM, "block 1 1 reroll 1 1")
    first, second = ring.seen(e.BlockRolled)
    assert first == second


def test_a_defenders_mighty_blow_counts_when_the_attacker_falls():
    ring = Ring(ANN, fighter("Bob", "Mighty Blow")).play(SCRUM, "block 1 4 4")
    assert ring.seen(e.ArmourRolled) == [e.ArmourRolled("ann", (("Mighty Blow", 1),), True)]


@pytest.mark.parametrize("script", ["block 6 4 4", "leave 1 4 4"])
def test_armour_holds_against_its_own_value(script):
    (rolled,) = Ring(ANN, BOB).play(SCRUM, script).seen(e.ArmourRolled)
    assert (rolled.adds, rolled.broken) == ((), False)


@pytest.mark.parametrize("strength", [3, 4])
def test_dauntless_is_only_for_the_weaker(strength):
    ring = Ring(fighter("Ann", "Dauntless", st=strength), BOB).play(SCRUM, "block")
    assert ring.asked == ("ann", "block")


@pytest.mark.parametrize(("again", "passed"), [("3 3", True), ("2 3", False)])
def test_dauntless_may_be_rerolled(again, passed):
    ring = Ring(side(fighter("Ann", "Dauntless"), rerolls=1), fighter("Bob", st=5))
    ring.play(SCRUM, "block 1 1 reroll", again, "3")
    assert ring.seen(e.Dared) == [e.Dared("ann", 5, False), e.Dared("ann", 5, passed)]
    assert bool(ring.seen(e.BlockRolled)) == passed
    assert ("bob", "dauntless") not in ring.rollers


@pytest.mark.parametrize(
    ("script", "passes", "turnover"),
    [
        ("4", [True], False),
        ("3 keep", [False], True),
        ("3 reroll 4", [False, True], False),
        ("3 reroll 3", [False, False], True),
    ],
)
def test_a_failed_check_may_be_rerolled(script, passes, turnover):
    ring = Ring(side(ANN, rerolls=1), BOB).play(STARE_DOWN, "stay knowledge", script)
    assert ring.seen(e.Tested) == [e.Tested("ann", "knowledge", (), 4, it, 0) for it in passes]
    assert bool(ring.seen(e.Turnover)) == turnover


@pytest.mark.parametrize(
    ("script", "passes", "victim"),
    [("2", [True], "bob"), ("1 keep", [False], "ann"), ("1 reroll 2", [False, True], "bob")],
)
def test_a_chainsaw_starts_on_a_two_and_may_be_rerolled(script, passes, victim):
    ring = Ring(side(SAWYER, rerolls=1), BOB).play(SCRUM, "weapon", script, "3 3 1 1")
    assert ring.seen(e.Tested) == [e.Tested("ann", "chainsaw", (), 2, it, 0) for it in passes]
    assert [(hit.who, hit.harm) for hit in ring.seen(e.Injured)] == [(victim, Harm.STUNNED)]
    assert {by for by, _ in ring.rollers} == {"gm", "ann"}


def test_a_dagger_tries_the_targets_armour_and_missing_is_no_turnover():
    ring = Ring(STABBER, fighter("Bob", av=9)).play(SCRUM, "weapon 4 5")
    assert (ring.asked, ring.seen(e.Turnover)) == (("bob", "action"), [])


def test_the_poison_is_kept_until_it_has_turned_a_stun():
    ring = Ring(STABBER, side(BOB, BEN)).play(SCRUM, "weapon 4 5 5 5", WAIT, "weapon_blitz 4 5 1 1")
    assert ring.seen(e.Injured) == [
        e.Injured("bob", Harm.BADLY_HURT, "ann"),
        e.Injured("ben", Harm.KNOCKED_OUT, "ann", twist="poison"),
    ]


@pytest.mark.parametrize(("dice", "twist"), [("4 4", "Thick Skull"), ("3 4", None)])
def test_thick_skull_is_named_only_when_it_helps(dice, twist):
    ring = Ring(ANN, fighter("Bob", "Thick Skull")).play(SCRUM, "block 6 6 6", dice)
    assert ring.seen(e.Injured)[0].twist == twist


@pytest.mark.parametrize(
    ("dice", "lost"), [("4", None), ("5 1", Stat.MOVEMENT), ("6 4", Stat.ARMOUR)]
)
def test_the_victim_rolls_for_a_lasting_injury_when_the_apothecary_is_saved(dice, lost):
    ring = Ring(ANN, side(BOB, apothecary=True)).play(SCRUM, "block 6 6 6 5 6 save", dice)
    assert ring.state.aftermath().hurt == (
        Casualty("bob", Harm.SERIOUSLY_INJURED, "ann", lost, False),
    )
    assert ring.waiting is None
    assert {by for by, purpose in ring.rollers if purpose in ("lasting_injury", "stat_lost")} == {
        "bob"
    }


def test_the_apothecary_is_only_for_casualties():
    ring = Ring(ANN, side(BOB, apothecary=True)).play(SCRUM, "block 6 6 6 4 4")
    assert ring.asked == ("bob", "coming_round")


def test_lightning_strikes_one_and_the_team_is_charged_only_for_what_it_used():
    ring = Ring(side(ANN, team="t", wizard=True, apothecary=True), BOB).play(SCRUM)
    assert ring.state.aftermath().used == ()
    ring.play("lightning 1 1")
    assert [aimed.target for aimed in ring.seen(e.SpellAimed)] == ["bob"]
    assert ring.state.aftermath().used == (Used("t", wizard=True),)


def test_a_reroll_left_over_from_the_kick_off_is_not_kept():
    ring = Ring(side(ANN, team="t", rerolls=1), BOB).play("1 3 3 6 1")
    assert ring.state.aftermath().used == ()


def test_the_wizard_needs_a_foe_who_is_standing():
    ring = Ring(side(ANN, wizard=True), BOB).play(SCRUM).rule("stun Bob")
    assert ring.asked == ("ann", "action")


def test_breaking_away_ends_the_engagement_and_failing_to_is_a_turnover():
    assert not Ring(ANN, BOB).play(SCRUM, "leave 6").state["bob"].engaged
    assert Ring(ANN, BOB).play(SCRUM, "leave 1", HOLDS).seen(e.Turnover) == [e.Turnover(0)]


def test_fleeing_is_no_turnover():
    assert Ring(side(ANN, ART), BOB).play(STARE_DOWN, "ann flee").asked == ("art", "action")


def test_the_prone_may_blitz_but_not_engage():
    ring = Ring(ANN, BOB).play(SCRUM, "block 6", HOLDS)
    assert ring.waiting.options == ("blitz", "stand", "stay")


def test_a_name_on_the_roster_can_try_only_agility_and_a_pass():
    ring = Ring(Contestant("ann", "Ann", Stats(6, 3, 3, 8)), BOB).play(STARE_DOWN, "stay")
    assert ring.waiting.options == ("no_skill", "agility", "pass")


def test_ending_the_turn_passes_over_those_who_have_not_acted():
    ring = Ring(side(ANN, ART), BOB).play(STARE_DOWN, "end_turn")
    assert (ring.asked, ring.seen(e.Acted)) == (("bob", "action"), [])


def test_when_the_last_two_fall_together_the_fight_is_drawn():
    ring = Ring(ANN, BOB).play(SCRUM, "block 2", "6 6 5 5", "6 6 5 5")
    assert ring.verdict == Verdict(None, Finish.DRAW, 1)
    assert ring.story[-1] == "Nobody is left, and the fight is drawn."


def test_a_side_wins_by_forfeit_if_no_foe_was_hurt_whatever_befell_its_own():
    ring = Ring(side(ANN, ART), BOB).play(STARE_DOWN).rule("injure Art").play("5 5", WAIT, "flee")
    assert ring.verdict == Verdict(0, Finish.FORFEIT, 1)


def test_no_turn_is_told_with_nothing_in_it():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM).rule("stun Bob").rule("stun Ben").play(WAIT, WAIT)
    assert ring.story[-5:] == [
        "Turn 1: Bob's side.",
        "Bob shakes off the stun.",
        "Turn 2: Ann's side.",
        "Ann stays put.",
        "Turn 2: Bob's side.",
    ]


def test_the_coin_puts_one_side_first_and_the_other_second():
    assert [Ring(ANN, BOB).play(face).state.order for face in "12"] == [(0, 1), (1, 0)]


def test_nothing_follows_the_result():
    ring = Ring(side(ANN, wizard=True), BOB).play(SCRUM, "ann block 6 6 6 6 6")
    assert (ring.waiting, ring.events[-1]) == (None, e.Decided(0, Finish.KNOCKOUT))
    assert len(ring.seen(e.Decided)) == 1
