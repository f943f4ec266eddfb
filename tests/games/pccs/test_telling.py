"""The menu, the gauges, the audit and the commentary."""

import pytest
from icepool import d6

from league.games.engine.table import Choose
from league.games.engine.telling import percent
from league.games.pccs.game import GAME
from league.games.pccs.moves import Move
from league.games.pccs.odds import chance_of
from tests.games.pccs.script import STAYS_UP, Script, d, enter, setup, three_d6, typed

GRABBED_BY_THE_ARM = ["grab", "wait", "none", "50", "30", "wait"]


def offered(script, by, *words):
    return GAME.options(script.state, Choose(by, "move", words, words[0]))


def to_put_on(script, word):
    """The percentage for taking a hold. A menu multiplies a pin's by the chance that it lasts."""
    return percent(chance_of(script.state, script.state.fighter("a"), Move(word)))


@pytest.mark.parametrize("sl", range(1, 11))
def test_the_chance_of_a_hold_is_that_of_3d6(sl):
    exact = (3 @ d6).probability("<=", 13 + sl - 8)
    assert to_put_on(Script({"sl": sl}, {"sl": 8}).holding(), "pin") == round(100 * exact)


def test_only_the_impossible_is_0_percent_and_only_the_certain_100():
    words = ("pin_both_hands_free", "pin")
    assert [to_put_on(Script().holding(), word) for word in words] == [0, 84]
    assert to_put_on(Script({"sl": 7}).holding(), words[0]) == 1
    assert to_put_on(Script({"sl": 10}).holding(), "pin") == 99
    assert to_put_on(Script({"sl": 11}).holding(), "pin") == 100


def test_a_check_far_past_either_end_of_3d6_is_still_0_or_100_and_waiting_has_no_chance():
    best, worst = {"sl": 20}, {"sl": 0}
    assert [o.chance for o in offered(Script(best, worst).holding(), "a", "pin", "wait")] == [
        100,
        None,
    ]
    assert offered(Script(worst, best).holding(), "a", "pin")[0].chance == 0


def test_the_menu_warns_of_a_foul_only_where_it_disqualifies():
    [foul] = offered(Script().holding(), "a", "bite")
    [fair] = offered(Script(kind="no-dq").holding(), "a", "bite")
    assert foul.label == "Bite (4 CA, d12 x success SP, disqualifies)"
    assert fair.label == "Bite (4 CA, d12 x success SP)"


def test_the_gauge_is_the_knockout_value_less_pd():
    script = Script(b={"ca": 3}).holding("pin").rule("damage Comet 3").plan(b=["escape"]).play(1)
    gauge = GAME.gauges(script.state)[1]
    assert (gauge.left, gauge.full) == (33, 36)
    assert gauge.notes == ("held: pin, 16 impulses left", "3 PD", "escape in 1 CA")


def test_the_gauge_stops_at_0():
    assert GAME.gauges(Script().rule("damage Comet 40", STAYS_UP).state)[1].left == 0


def test_the_audit_names_each_modifier_and_whose_rule_it_is():
    bout = setup({"sl": 8})
    events = typed(bout, [*GRABBED_BY_THE_ARM, "joint_lock", "wait", "2", "3", "4"])
    [step] = [step for step in GAME.steps(bout, events) if step.action == "joint lock"]
    assert [(m.name, m.value) for m in step.throws[-1].modifiers] == [
        ("first two dice", 5),
        ("own SL", -8),
        ("opponent's SL", 6),
        ("joint lock", 4),
    ]
    assert step.throws[-1].total == 11
    assert "succeeds by 2: rolled 9, needing 11 or less" in step.outcome
    assert [rule.origin for rule in step.rules] == ["book", "base game", "book"]


def test_the_audit_shows_an_escape_that_lost_the_race():
    bout = setup(b={"ca": 3})
    events = typed(bout, [*GRABBED_BY_THE_ARM, "pin", "escape", "1", "1", "1"])
    assert "impulse 4: pin; Comet's escape is cancelled, 1 CA short" in [
        step.outcome for step in GAME.steps(bout, events)
    ]


def test_a_ruling_between_two_dice_is_audited_with_its_reason_and_the_move_goes_on():
    bout = setup()
    ruling = GAME.read_ruling(GAME.open(bout), ["damage Anvil 9"], "hit the post", enter)
    events = typed(bout, [*GRABBED_BY_THE_ARM, "pin", "wait", "6", ruling, "99", "6", "1"])
    _, ruled, _, check, hold = GAME.steps(bout, events)[-5:]
    assert (ruled.actor, ruled.rules[0].text) == ("gm", "hit the post")
    assert ruled.endurance == {"a": 27, "b": 36}
    assert (check.throws[-1].total, hold.outcome) == (13, "impulse 4: pin")


def test_names_are_never_taken_for_templates():
    bout = setup(names={"a": "{b} 100%s", "b": "{0.x}"})
    calls = GAME.commentary(bout, typed(bout, ["tap"]))
    assert [call.highlight for call in calls] == [None, "fall"]
    assert all("{b} 100%s" in call.text and "{0.x}" in call.text for call in calls)


def test_the_last_die_of_a_check_is_spared_once_only_its_passing_counts():
    assert Script().holding().make("a", "pin", three_d6(9)).moot == ["pin"]  # 3 + 3 + 6 <= 13
    assert Script().holding().make("a", "pin", three_d6(12)).moot == []
    low = (three_d6(3), d(10, 1), STAYS_UP)  # the margin multiplies a throw's damage
    assert Script().holding().make("a", "damaging_throw", *low).moot == []
