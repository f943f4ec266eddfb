import pytest

from league.games.pccs.events import HitRolled, MovePaid
from league.games.pccs.legal import may_parry
from tests.games.pccs.script import HIT, MISS, STAYS_UP, Script, d, three_d6


def chance(script, by, move):
    return script.make(by, move, MISS).seen(HitRolled)[-1][1].chance


def test_equals_grab_on_50_against_the_partial_parry():
    assert Script().make("a", "grab", d(100, 51)).hold is None
    assert Script().make("a", "grab", d(100, 50), d(100, 30)).hold == ("a", "grab", "arm")


@pytest.mark.parametrize(("sl", "foe", "percent"), [(8, 6, 60), (20, 0, 95), (0, 20, 5)])
def test_each_point_of_skill_is_5_percent_between_5_and_95(sl, foe, percent):
    assert chance(Script({"sl": sl}, {"sl": foe}), "a", "grab") == percent


@pytest.mark.parametrize(
    ("part", "low", "high"),
    [
        ("neck", 1, 10),
        ("shoulder", 11, 25),
        ("arm", 26, 55),
        ("body", 56, 75),
        ("leg", 76, 93),
        ("ankle", 94, 100),
    ],
)
def test_a_d100_finds_the_location(part, low, high):
    for face in (low, high):
        assert Script().make("a", "grab", HIT, d(100, face)).hold[2] == part


def test_aiming_picks_the_location_at_minus_2():
    script = Script().plan(["ankle"])
    assert chance(script, "a", "aimed_grab") == 40
    assert script.make("a", "aimed_grab", HIT).hold[2] == "ankle"


@pytest.mark.parametrize("kept", ["body", "neck"])
def test_a_second_grab_is_at_plus_2_and_may_move_the_hold(kept):
    script = Script().holding(part="body").plan([kept])
    assert chance(script, "a", "grab") == 60
    assert script.make("a", "grab", HIT, d(100, 1)).hold[2] == kept


def test_a_second_grab_that_finds_the_same_place_leaves_nothing_to_choose():
    script = Script().holding(part="neck").make("a", "grab", HIT, d(100, 1))
    assert [purpose for _, purpose, _ in script.asked] == ["defense"]


def test_the_attacker_rolls_for_location_and_damage_and_only_the_location_is_routine():
    assert Script().make("a", "strike", HIT, d(6, 1)).rolled[-1] == ("a", "damage", False)
    assert Script(kind="ambush").play(1, d(100, 1)).rolled == [("a", "location", True)]


def test_a_surprised_or_locked_target_has_no_parry():
    for script in (Script().holding(surprise=True), Script().holding("lock")):
        assert (chance(script, "a", "grab"), script.asked) == (70 + 5 * 2, [])


def test_a_strike_is_at_minus_4_when_grabbed_and_minus_16_when_locked():
    assert chance(Script().holding(), "b", "strike") == 30
    for kind in ("pin", "garrotte"):
        script = Script({"sl": 2}, {"sl": 20}, locked_strikes=True).holding(kind)
        assert chance(script, "b", "strike") == 70 + 5 * (20 - 16 - 2) - 5 * 4


def test_the_holder_has_no_hand_for_a_grab_parry():
    script = Script().holding()
    assert (may_parry(script.state, script.a), may_parry(script.state, script.b)) == (False, True)


@pytest.mark.parametrize("attack", ["grab", "strike"])
def test_a_grab_parry_stops_the_attack_and_holds_the_arm_for_1_ca(attack):
    script = Script().plan(b=["grab_parry"]).make("a", attack, d(100, 50))
    assert (script.hold, script.b.pd, script.b.debt) == (("b", "grab", "arm"), 0, 1)


def test_a_failed_grab_parry_lets_the_attack_through_and_allows_no_other_until_recovered():
    script = Script().plan(b=["grab_parry"]).make("a", "strike", d(100, 51), HIT, d(6, 4))
    assert (script.b.pd, script.b.debt) == (4, 2)
    assert not may_parry(script.state, script.b)


def test_a_failed_grab_parry_puts_the_fighters_own_move_back_by_2_ca():
    script = Script().plan(["strike"], ["grab", "grab_parry"]).play(2, MISS, MISS, MISS)
    assert [(at, paid.by) for at, paid in script.seen(MovePaid)] == [(2, "a"), (6, "b")]


def test_a_failed_grab_parry_puts_back_even_a_move_that_was_about_to_land():
    script = Script().plan(["grab"], ["grab", "grab_parry"]).play(2, d(6, 1), MISS, MISS, MISS)
    assert [(at, paid.by) for at, paid in script.seen(MovePaid)] == [(4, "a"), (6, "b")]


def test_a_fighter_with_ca_in_hand_pays_for_a_grab_parry_at_once():
    script = Script().plan(b=["grab_parry"])
    script.b.ready = 3
    script.make("a", "strike", MISS, MISS)
    assert (script.b.ready, script.b.debt) == (1, 0)


def test_a_strike_rolls_for_a_knockout_only_once_pd_is_over_the_knockout_value():
    script = Script()
    script.b.pd = 30
    assert script.make("a", "strike", HIT, d(6, 6)).b.pd == 36
    assert script.make("a", "strike", HIT, d(6, 1), STAYS_UP).result is None
    assert script.make("a", "strike", HIT, d(6, 1), d(100, 25)).result == (0, "knockout")


def test_an_ambush_starts_with_the_second_side_grabbed_and_open_to_a_strangle():
    script = Script(kind="ambush").plan(["strangle"])
    assert script.play(1, d(100, 60), three_d6(15), d(10, 1)).hold == ("a", "strangle", "neck")


def test_surprise_passes_with_the_attackers_first_move():
    script = Script(kind="ambush").plan(["strangle"]).play(1, d(100, 60), three_d6(16))
    assert script.hold == ("a", "grab", "body")
    assert not script.state.is_helpless(script.b)
