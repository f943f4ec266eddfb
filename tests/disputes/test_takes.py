"""Audits, rewinds and corrected dice."""

import re
from dataclasses import replace

import pytest

from league.actions.access import opened
from league.actions.play import retakes
from league.games.engine.play import DieRolled, Input
from league.games.engine.take import Take
from league.projections.play import read_take
from tests.disputes import scenes
from tests.disputes.scenes import answer, dice, secrets
from tests.support.gm import writing


@pytest.fixture
def gm(built):
    return built(scenes.played)


@pytest.fixture
def fresh(built):
    return built(scenes.booked)


def steps(gm, flags="", match="m1"):
    return gm.json(f"match audit {match} {flags}")["steps"]


def takes(gm, match="m1"):
    return gm.json(f"match audit {match}")["takes"]


def result(gm, match="m1"):
    return gm.json(f"match show {match}")["result"]


def test_every_die_is_in_the_audit_once_and_its_sum_adds_up(gm):
    logged = [e["data"] for e in gm.json("log --match m1 --type die.rolled")]
    assert dice(gm, "m1") == [(d["n"], d["sides"], d["face"]) for d in logged]
    for roll in (roll for step in steps(gm) for roll in step["rolls"]):
        assert roll["total"] == roll["face"] + sum(m["value"] for m in roll["modifiers"])
    assert {rule["origin"] for s in steps(gm) for rule in s["rules"]} == {"book", "ruling"}


def test_the_audit_filters_by_round_and_wrestler(gm):
    everything = steps(gm)
    assert steps(gm, "--round 2") == [s for s in everything if s["round"] == 2] != []
    assert steps(gm, "--round 2-4") == [s for s in everything if 2 <= s["round"] <= 4]
    assert steps(gm, "--wrestler crow") == []
    gm("wrestler rename Ace Axe --date 2027-02-01")
    own = steps(gm, "--wrestler axe")
    assert [s for s in own if s["actor"] == "Ace"] == [s for s in everything if s["actor"] == "Ace"]
    assert "from 1 to 1" in gm.refused("match audit m1 --take 2")


def test_the_audit_says_who_supplied_each_die(fresh):
    fresh("match start m1 --dice table")
    fresh("match answer m1 7 --actor Dana")
    fresh("match answer m1 roll")
    rolls = [(r["source"], r["supplied_by"]) for r in steps(fresh)[0]["rolls"]]
    assert rolls == [("table", "Dana"), ("seed", None)]


@pytest.mark.parametrize("seed", ["", "--seed open"])
def test_an_automatic_match_keeps_its_seed_through_a_rewind(fresh, seed):
    fresh(f"match run m1 {seed}")
    old, standings = result(fresh), fresh.json("standings")
    fresh("match rewind m1 --to-round 2 --reason check")
    assert fresh.json("match show m1")["status"] == "in_progress"
    assert [s for s in steps(fresh) if s["rolls"]] == [
        s for s in steps(fresh, "--take 1 --round 1") if s["rolls"]
    ]
    assert fresh.json("standings") == standings
    fresh("match run m1")
    assert (result(fresh), dice(fresh, "m1")) == (old, dice(fresh, "m1", 1))
    assert [take["status"] for take in takes(fresh)] == ["finished", "finished"]
    fresh("verify")


def test_a_match_that_people_played_gets_a_new_seed(fresh):
    fresh("match start m1 --human Ace")
    old, _ = secrets(fresh)
    fresh("match run m1")
    fresh("match rewind m1 --to-round 2 --reason check")
    new, _ = secrets(fresh)
    fresh("match run m1")
    assert old != new
    assert [seed["seed"] for seed in takes(fresh)[1]["seeds"]] == [old, new]
    assert steps(fresh, "--round 1") == steps(fresh, "--round 1 --take 1")
    fresh("verify")


def test_people_who_sit_down_to_a_rewound_match_get_a_new_seed(fresh):
    fresh("match run m1")
    fresh("match rewind m1 --reason 'play it properly'")
    fresh("match seat m1 --human Ace")
    _, latest = takes(fresh)[1]["seeds"]
    assert (latest["seed"], len(latest["commitment"])) == (None, 64)


def test_undoing_the_end_of_a_take_is_shown_and_wins_nothing(fresh):
    fresh("match start m1 --human Ace")
    fresh("match run m1")
    (ended,), rolled = takes(fresh), dice(fresh, "m1")
    fresh("undo")
    assert takes(fresh)[0]["results_undone"] == [ended["result"]]
    assert "which was undone" in " ".join(fresh("match audit m1").split())
    fresh("match run m1")
    assert dice(fresh, "m1") == rolled
    fresh("verify")


def test_a_take_undone_after_it_ended_once_is_not_taken_for_tampering(fresh):
    fresh("match start m1 --human Ace")
    fresh("match run m1")
    fresh("undo")
    answer(fresh, "m1", 1)
    fresh("undo")
    fresh("undo")
    assert [take["status"] for take in takes(fresh)] == ["undone"]
    fresh("verify")


def test_a_rewind_uses_the_sheets_at_the_bell_unless_told(gm):
    def agility():
        (roll, *_) = steps(gm)[0]["rolls"]
        return roll["by"], roll["face"], roll["modifiers"][0]["value"]

    _, face, _ = agility()
    gm("wrestler edit Ace --agility 7 --charisma 5 --date 2027-02-01")
    gm("match rewind m1 --to-round 2 --reason same")
    assert agility() == ("Ace", face, 6)
    gm("match run m1")
    gm("match rewind m1 --to-round 2 --current-sheets --reason 'a forgotten point'")
    assert agility() == ("Ace", face, 7)
    gm("match run m1")
    gm("verify")


@pytest.mark.parametrize("edit", ["--agility 7 --charisma 5", "--strength 5 --technique 7", ""])
def test_a_rewind_on_other_sheets_names_the_round_where_the_takes_part(gm, edit):
    last = steps(gm)[-1]["round"]
    gm(f"wrestler edit Ace {edit}")
    told = gm(f"match rewind m1 --to-round {last} --current-sheets --reason typo")
    pairs = zip(steps(gm, "--take 1"), [*steps(gm), None], strict=False)
    parts = next(old["round"] for old, new in pairs if old != new)
    assert (parts < last) == bool(edit)
    assert re.search(r"Rewound m1 to round (\d+)", told)[1] == str(parts)


@pytest.mark.parametrize(
    ("how", "newer"), [("", 1), ("--to-round 2", 0), ("--to-round 2 --current-sheets", 0)]
)
def test_only_a_rewind_to_the_bell_is_under_todays_rules(gm, monkeypatch, how, newer):
    from league.games.wrestling.game import GAME, Wrestling

    was = GAME.version
    monkeypatch.setattr(Wrestling, "editions", {**GAME.editions, was + 1: GAME.editions[was]})
    gm(f"match rewind m1 {how} --reason 'new rules'")
    gm("match run m1")
    versions = [gm.json(f"match audit m1 --take {n}")["rules_version"] for n in (1, 2)]
    assert versions == [was, was + newer]
    assert f"under version {was} of the rules" in gm("match audit m1 --take 1")


def test_a_recorded_match_can_be_rewound_only_to_the_bell(fresh):
    assert "hasn't been played" in fresh.refused("match rewind m1 --reason x")
    fresh("match record m1 'Ace def. Bull'")
    assert "recorded, not rolled" in fresh.refused("match rewind m1 --to-round 2 --reason x")
    fresh("match rewind m1 --reason 'let the dice say'")
    assert result(fresh)["winners"] == ["Ace"]
    fresh("verify")
    fresh("match run m1")
    assert result(fresh)["rounds"] == steps(fresh)[-1]["round"]
    assert "has no round 9999" in fresh.refused("match rewind m1 --to-round 9999 --reason x")
    fresh("verify")


def _title_change(gm):
    """Bull takes Ace's belt in m3 and defends it in m4."""
    scenes.booked(gm)
    gm("title award World Ace --date 2027-01-01")
    gm("card new Big --date 2027-01-15")
    gm("card book Big 'Ace vs Bull' --title World")
    gm("match start m3 --human Ace")
    gm("match ruling m3 finish Bull pinfall --reason 'a fast count'")
    gm.result("2027-01-22", "Bull vs Crow", "Bull def. Crow", "--title World")
    gm("xp award Bull 1 --match m3 --reason win")


@pytest.mark.parametrize(
    ("later", "winner", "holders", "m4", "xp"),
    [
        ("void", "Bull", ["Ace", "Bull"], "finished", 1),
        ("void", "Ace", ["Ace"], "void", 0),
        ("recount", "Ace", ["Ace"], "finished", 0),
        ("keep", "Ace", ["Ace", "Bull"], "finished", 0),
    ],
)
def test_later_is_asked_at_the_rewind_and_applied_if_the_result_changes(
    built, later, winner, holders, m4, xp
):
    gm = built(_title_change)
    rewind = "match rewind m3 --reason 'too fast' --revoke-xp"
    assert "m4" in gm.refused(rewind)
    assert gm.json(f"{rewind} --dry-run")["dependents"] == ["m4"]
    before = gm.reigns()
    gm(f"{rewind} --later {later}")
    assert gm.reigns() == before
    gm(f"match ruling m3 finish {winner} pinfall --reason 'a fair count'")
    assert [holder for holder, _, _ in gm.reigns()] == holders
    assert gm.json("match show m4")["status"] == m4
    assert gm.json("wrestler show Bull")["xp"]["balance"] == xp
    assert [c["reason"] for c in gm.json("match audit m3")["corrections"]][1] == "too fast"
    gm("verify")


def _typed(gm):
    scenes.booked(gm)
    gm("match start m1 --dice table")
    gm("match answer m1 8 3")
    answer(gm, "m1", 8)


def test_a_corrected_die_reuses_what_followed_while_it_fits(built):
    gm = built(_typed)
    typed, asked = dice(gm, "m1"), gm.json("match next m1")
    gm("match correct-die m1 1 9 --reason 'typed 8 for 9' --actor Referee")
    assert dice(gm, "m1") == [(1, 10, 9), *typed[1:]]
    assert gm.json("match next m1")["purpose"] == asked["purpose"]
    assert steps(gm)[0]["rolls"][0]["supplied_by"] == "Referee"
    assert dice(gm, "m1", 1) == typed
    gm("match correct-die m1 1 1 --reason 'no, a 1'")  # now Bull moves first
    assert dice(gm, "m1") == [(1, 10, 1), (2, 10, 3)]
    assert gm.json("match next m1")["by"] == "Bull"
    gm("match run m1")
    gm("verify")


def test_only_a_typed_die_can_be_corrected_and_to_a_face_it_has(built, gm):
    assert "rolled by the program" in gm.refused("match correct-die m1 1 5 --reason x")
    typed = built(_typed)
    for face in (0, 8, 11):
        assert "d10 that shows 8" in typed.refused(f"match correct-die m1 1 {face} --reason x")
    assert "no die 999" in typed.refused("match correct-die m1 999 1 --reason x")


@pytest.mark.parametrize(("rules", "answers"), [("wrestling", 10), ("pccs", 6)])
def test_any_typed_die_of_a_finished_match_can_be_corrected(fresh, rules, answers):
    fresh(f"card book c1 'Ace vs Crow' --force --rules {rules}")
    fresh("match start m3 --dice mixed --human Ace --seed mixed")
    answer(fresh, "m3", answers)
    fresh("match run m3")
    typed = [r for s in steps(fresh, match="m3") for r in s["rolls"] if r["source"] == "table"]
    assert typed
    for roll in typed:
        fresh(f"match correct-die m3 {roll['n']} {roll['sides']} --reason slip")
        assert (roll["n"], roll["sides"], roll["sides"]) in dice(fresh, "m3")
        fresh("undo")
    fresh("verify")


def test_a_corrected_die_never_rolls_a_chant_from_no_seed(fresh):
    """A chant's own dice aren't held back, so one whose dice no longer fit is left out."""
    fresh("wrestler edit Ace --charisma 7 --weight 5")
    fresh("match start m1 --human Ace --seed chant")
    fresh("match answer m1 chant")
    with opened(fresh.location) as database, writing(database) as work:
        take = read_take(work.log, "m1", 1).take
    inputs = [event for event in take.play if isinstance(event, Input)]
    chant = [event.TYPE for event in inputs].index("declaration.made")
    assert isinstance(inputs[chant + 1], DieRolled)
    begun = Take(take.game, take.before_round(1))
    assert retakes._self_contained(begun, inputs) == inputs
    inputs[chant + 1] = replace(inputs[chant + 1], purpose="something else")
    assert retakes._self_contained(begun, inputs) == inputs[:chant]
