import pytest

from tests.games.pccs.script import STAYS_UP, Script, d, three_d6

KV_40 = {"sl": 8, "will": 10}


@pytest.mark.parametrize(
    ("points", "chance"),
    [(5, 10), (40, 10), (41, 25), (80, 25), (81, 75), (120, 75), (121, 98), (999, 98)],
)
@pytest.mark.parametrize("harm", ["pd", "sp"])
def test_the_knockout_table(points, chance, harm):
    damage = f"damage Comet {points} {harm}"
    assert Script(b=KV_40).rule(damage, d(100, chance)).result == (0, "knockout")
    assert Script(b=KV_40).rule(damage, d(100, chance + 1)).result is None


def test_up_to_a_tenth_of_the_knockout_value_needs_no_roll():
    assert Script(b=KV_40).rule("damage Comet 4").result is None


def test_a_move_that_deals_nothing_needs_no_roll():
    script = Script(kind="no-dq", least_success=0).holding().rule("damage Comet 9", STAYS_UP)
    assert script.make("a", "bite", three_d6(8), d(12, 12)).b.hurt == 9


def test_half_a_point_of_knockout_value_is_not_rounded_away():
    script = Script(b={"sl": 5, "will": 11})  # twice 27.5 is 55
    assert script.rule("damage Comet 55", d(100, 26)).result is None
    assert script.rule("damage Comet 1", d(100, 75)).result == (0, "knockout")


def test_sl_0_counts_as_1_for_the_knockout_value():
    assert Script(b={"sl": 0, "will": 12}).b.kv == "6"


def test_pd_adds_up_and_shock_passes_with_the_impulse():
    script = Script().rule("damage Comet 2").rule("damage Comet 1")
    assert script.rule("damage Comet 30 sp", STAYS_UP).b.hurt == 33
    assert script.play(1).b.hurt == 3
