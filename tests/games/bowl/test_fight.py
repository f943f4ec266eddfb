import pytest

from league.bowl.rules.fight.events import BlockRolled, RerollWon, Turnover
from league.bowl.rules.harm import Aftermath, Casualty, Harm, Used
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Stat, Talent
from league.games.engine.verdict import Finish, Verdict
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN, CAT = map(fighter, ("Ann", "Art", "Bob", "Ben", "Cat"))


@pytest.mark.parametrize(("coin", "first"), [("1", "ann"), ("2", "bob")])
def test_a_coin_toss_orders_two_sides_and_the_kick_off_comes_before_any_action(coin, first):
    ring = Ring(ANN, BOB)
    assert ring.waiting.sides == 2
    assert ring.play(coin).asked == ("gm", "kick_off")
    assert ring.play("3 4").asked == (first, "action")


def test_more_sides_go_from_the_highest_roll_to_the_lowest_and_ties_roll_again():
    assert Ring(ANN, BOB, CAT).play("2 2 5", "1 6").state.order == (2, 1, 0)


@pytest.mark.parametrize(("dice", "staff"), [("3 3", "cheerleaders"), ("4 4", "coaches")])
def test_sideline_staff_and_fans_can_win_a_reroll_at_the_kick_off(dice, staff):
    ring = Ring(side(ANN, fans=1, **{staff: 2}), BOB).play("1", dice, "2 4")
    assert ring.seen(RerollWon) == [RerollWon(0)]


def test_the_other_kick_off_events():
    assert Ring(ANN, BOB).play("1 1 1").state.turns == 8
    assert Ring(ANN, BOB).play("1 2 3").asked == ("bob", "action")
    assert Ring(ANN, BOB).play("1 5 6", "6 1", HOLDS).footing("bob") == "prone"
    assert Ring(ANN, side(BOB, BEN)).play("1 6 6", "6 1", "2").footing("ben") == "stunned"
    slick = Ring(ANN, BOB).play("1 1 2", "stay")
    assert (slick.chances["agility"], slick.chances["knowledge"]) == (33, 50)


def test_only_one_character_on_a_side_may_move_and_attack():
    ring = Ring(side(ANN, ART), BOB).play(STARE_DOWN, "ann")
    assert ring.waiting.options == ("blitz", "engage", "flee", "stay")
    assert ring.play("blitz 3").waiting.options == ("engage", "flee", "stay")


def test_a_character_may_move_and_use_a_skill_and_failing_it_is_a_turnover():
    sleuth = fighter("Ann", talents=(Talent("Criminology", Stat.KNOWLEDGE),))
    assert (
        Ring(side(sleuth, ART), BOB).play(STARE_DOWN, "ann engage criminology 4").asked[0] == "art"
    )
    assert (
        Ring(side(sleuth, ART), BOB).play(STARE_DOWN, "ann engage criminology 3").asked[0] == "bob"
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "picker"),
    [(4, 3, 2, "ann"), (4, 2, 2, "ann"), (5, 2, 3, "ann"), (3, 4, 2, "bob"), (1, 3, 3, "bob")],
)
def test_strengths_decide_the_number_of_block_dice_and_who_picks(mine, theirs, dice, picker):
    ring = Ring(fighter("Ann", st=mine), fighter("Bob", st=theirs)).play(SCRUM, "block")
    assert ring.play(*"163"[:dice]).asked == (picker, "block_die")


@pytest.mark.parametrize(
    ("face", "mine", "theirs", "down"),
    [
        (1, (), (), {"ann"}),
        (2, (), (), {"ann", "bob"}),
        (2, ("Block",), (), {"bob"}),
        (2, (), ("Block",), {"ann"}),
        (2, ("Block",), ("Block",), set()),
        (3, (), (), set()),
        (4, (), (), set()),
        (5, (), (), {"bob"}),
        (5, (), ("Dodge",), set()),
        (5, ("Tackle",), ("Dodge",), {"bob"}),
        (6, (), ("Dodge", "Block"), {"bob"}),
    ],
)
def test_each_face_of_the_block_die(face, mine, theirs, down):
    ring = Ring(fighter("Ann", *mine), fighter("Bob", *theirs))
    ring.play(SCRUM, f"block {face}", *[HOLDS] * len(down))
    assert {who for who in ("ann", "bob") if ring.footing(who) == "prone"} == down
    assert bool(ring.seen(Turnover)) == ("ann" in down)
    assert bool(ring.state["ann"].engaged) == (face == 2 and not down)


def test_an_ally_engaged_with_the_target_alone_assists():
    free = Ring(side(ANN, ART), BOB).play(SCRUM, "art engage no_skill block 3 3")
    assert free.seen(BlockRolled)[0].attack == (("Strength", 3), ("assists", 1))
    busy = Ring(side(ANN, ART), side(BOB, BEN)).play(SCRUM, "end_turn", "ben stay no_skill")
    busy.play("engage 6 no_skill")  # Bob leaves Ann for Art, who is now engaged with two
    busy.play("ann blitz bob 3")
    assert busy.seen(BlockRolled)[0].attack == (("Strength", 3),)


def test_the_target_is_assisted_too():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM, "stay no_skill ben engage no_skill stay no_skill")
    assert ring.play("block bob 3 6").asked == ("bob", "block_die")


def test_horns_add_strength_on_a_blitz_only():
    goat = fighter("Ann", "Horns")
    assert Ring(goat, BOB).play(STARE_DOWN, "blitz 3").asked == ("ann", "block")
    assert Ring(goat, BOB).play(SCRUM, "block 3").asked == ("bob", "action")


@pytest.mark.parametrize(("dare", "dice"), [("3 3", 1), ("2 3", 2)])
def test_dauntless_evens_the_strengths_on_a_roll_over_the_targets(dare, dice):
    ring = Ring(fighter("Ann", "Dauntless"), fighter("Bob", st=5))
    ring.play(SCRUM, "block", dare, *["3"] * dice)
    assert len(ring.seen(BlockRolled)[0].faces) == dice


def test_frenzy_blocks_once_more_after_a_push():
    ring = Ring(fighter("Ann", "Frenzy"), BOB).play(SCRUM, "block 3 4")
    assert (len(ring.seen(BlockRolled)), ring.asked) == (2, ("bob", "action"))


@pytest.mark.parametrize(("face", "footing"), [("3 no_skill", "standing"), ("2 1 1", "prone")])
def test_leaving_is_an_agility_check_at_plus_one(face, footing):
    assert Ring(ANN, BOB).play(SCRUM, "leave", face).footing("ann") == footing


@pytest.mark.parametrize(
    ("dice", "skills", "harm"),
    [
        ("4 4 ", (), None),
        ("4 5 3 4", (), Harm.STUNNED),
        ("4 5 4 4", (), Harm.KNOCKED_OUT),
        ("4 5 4 4", ("Thick Skull",), Harm.STUNNED),
        ("4 5 4 5", ("Thick Skull",), Harm.KNOCKED_OUT),
        ("4 5 5 5", (), Harm.BADLY_HURT),
        ("4 5 5 6 4", (), Harm.SERIOUSLY_INJURED),
        ("4 5 6 6", (), Harm.DEAD),
    ],
)
def test_armour_and_injury(dice, skills, harm):
    ring = Ring(ANN, side(fighter("Bob", *skills), BEN)).play(SCRUM, "block 6", dice)
    assert ring.footing("bob") == {None: "prone", Harm.STUNNED: "stunned"}.get(harm, "out")
    lasting = harm not in (None, Harm.STUNNED)
    assert ring.state["bob"].hurt == (Casualty("bob", harm, "ann") if lasting else None)


@pytest.mark.parametrize(("dice", "footing"), [("4 4 3 4", "stunned"), ("4 5 3 4", "out")])
def test_mighty_blow_adds_to_armour_or_to_injury_but_not_both(dice, footing):
    ring = Ring(fighter("Ann", "Mighty Blow"), side(BOB, BEN)).play(SCRUM, "block 6", dice)
    assert ring.footing("bob") == footing


def test_the_stunned_lose_their_next_turn_and_then_may_stand():
    ring = Ring(ANN, BOB).play(SCRUM, "block 6 6 6 1 1")
    assert (ring.asked, ring.footing("bob")) == (("ann", "action"), "prone")
    assert ring.play("stay no_skill stand").footing("bob") == "standing"


def test_a_serious_injury_may_cost_a_point_of_a_stat():
    hurt = Ring(ANN, BOB).play(SCRUM, "block 6 6 6 5 6", "5 3").state.aftermath().hurt
    assert hurt == (Casualty("bob", Harm.SERIOUSLY_INJURED, "ann", Stat.AGILITY),)


@pytest.mark.parametrize(
    ("face", "hurt"), [("4", ()), ("3", (Casualty("bob", "knocked_out", "ann"),))]
)
def test_the_knocked_out_come_back_after_the_fight_on_a_four(face, hurt):
    ring = Ring(ANN, BOB).play(SCRUM, "block 6 6 6 4 4", face)
    assert ring.verdict == Verdict(0, Finish.KNOCKOUT, 1)
    assert ring.state.aftermath() == Aftermath("Ann's side", hurt)


def test_a_chainsaw_rolls_armour_at_plus_three_and_on_a_one_hits_its_bearer():
    sawyer = fighter("Ann", weapon=Weapon.CHAINSAW)
    assert Ring(sawyer, BOB).play(SCRUM, "weapon 2 2 3").footing("bob") == "standing"
    assert Ring(sawyer, BOB).play(SCRUM, "weapon 2 3 3").asked == ("ann", "injury")
    kicked = Ring(side(sawyer, ART), BOB).play(SCRUM, "ann weapon 1 3 3 5 5")
    assert kicked.state["ann"].hurt == Casualty("ann", Harm.BADLY_HURT)
    assert kicked.asked == ("bob", "action")


def test_a_daggers_first_stun_is_a_knock_out():
    ring = Ring(fighter("Ann", weapon=Weapon.DAGGER), side(BOB, BEN))
    ring.play(SCRUM, "weapon 4 5 1 1", "stay no_skill", "weapon_blitz 4 5 1 1")
    assert (ring.state["bob"].hurt.harm, ring.footing("ben")) == (Harm.KNOCKED_OUT, "prone")


@pytest.mark.parametrize(("face", "healed"), [("2", True), ("1", False)])
def test_the_apothecary_has_one_try_on_two_or_more(face, healed):
    ring = Ring(ANN, side(BOB, BEN, team="t", apothecary=True))
    ring.play(SCRUM, "block 6 6 6 6 6 treat", face, "stay no_skill blitz 6 6 6 6 6")
    dead = (Casualty("bob", Harm.DEAD, "ann", healed=healed), Casualty("ben", Harm.DEAD, "ann"))
    assert ring.state.aftermath() == Aftermath("Ann's side", dead, (Used("t", apothecary=True),))


@pytest.mark.parametrize(("dice", "footing"), [("1 2", "standing"), ("2 2 4 4 1 1", "stunned")])
def test_the_wizard_casts_once_and_lightning_fells_on_a_roll_over_agility(dice, footing):
    ring = Ring(side(ANN, wizard=True), BOB).play(STARE_DOWN, "lightning", dice)
    assert (ring.footing("bob"), ring.asked) == (footing, ("ann", "action"))


def test_a_fireball_catches_the_whole_group_and_friends_in_it():
    ring = Ring(side(ANN, wizard=True), side(BOB, BEN))
    ring.play(SCRUM, "fireball bob", "4", HOLDS, "4", HOLDS)
    assert [ring.footing(who) for who in ("ann", "bob", "ben")] == ["prone", "prone", "standing"]


def test_a_side_rerolls_once_a_turn_and_never_armour():
    ring = Ring(side(ANN, ART, team="t", rerolls=3), side(BOB, BEN))
    ring.play(SCRUM, "ann block 1 reroll 6", HOLDS, "block 1")
    assert ring.asked == ("ben", "armour")
    assert ring.state.aftermath().used == (Used("t", rerolls=1),)


def test_a_reroll_won_at_the_kick_off_costs_the_team_nothing():
    ring = Ring(side(ANN, team="t", rerolls=1), BOB).play("1 3 3 6 1", "stay agility 1 reroll 6")
    assert (ring.asked[0], ring.state.aftermath().used) == ("bob", ())


def test_a_fight_is_drawn_when_the_turns_run_out_and_lost_by_fleeing():
    assert Ring(ANN, BOB).play(STARE_DOWN, "stay no_skill " * 32).verdict == Verdict(
        None, Finish.TIME_LIMIT, 16
    )
    assert Ring(ANN, BOB).play(STARE_DOWN, "flee").verdict == Verdict(1, Finish.FORFEIT, 1)


def test_options_give_exact_chances():
    # Two dice, each with three faces that fell: 1 - 1/4. The saw: 5/6 of the 26 in 36 over 5.
    ring = Ring(side(fighter("Ann", st=4, weapon=Weapon.CHAINSAW), rerolls=1), BOB).play(SCRUM)
    assert [ring.chances[word] for word in ("block", "weapon", "leave")] == [75, 60, 67]
    assert ring.play("block 1 1").chances == {"reroll": 75, "keep": None}
    # 26 in 36 to dare for one die (1/2), else two dice picked against her (1/4).
    daring = Ring(fighter("Ann", "Dauntless"), fighter("Bob", st=5)).play(SCRUM)
    assert daring.chances["block"] == 43
