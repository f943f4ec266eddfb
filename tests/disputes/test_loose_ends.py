"""What a correction or an undo must not leave hanging."""

import pytest

from league import League
from tests.disputes import scenes


@pytest.mark.parametrize("stop", ["void m1", "overturn m1 'Ace def. Bull'"])
def test_a_match_stopped_in_mid_play_reveals_its_seed_and_resumes_on_a_new_one(built, stop):
    gm = built(scenes.booked)
    gm("match start m1 --dice auto --human Ace")
    seed, _ = scenes.secrets(gm)
    assert seed not in gm(f"match {stop} --reason injury --dry-run")
    gm(f"match {stop} --reason injury")
    assert gm.json("match audit m1")["takes"][0]["seeds"][0]["seed"] == seed
    gm("undo")
    scenes.answer(gm, "m1", 1)
    assert scenes.secrets(gm)[0] != seed
    assert gm.json("verify")["ok"]


def test_a_cards_seal_depends_on_the_card(gm):
    gm("card new Night --date 2027-01-08")
    made = gm.json("history")[-1]["operation"]
    gm("card commit c1")
    assert "Sealed Night" in gm.refused(f"undo {made}")


def test_the_api_previews_a_rebooked_final_as_the_command_does(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace def. Duke'")
    gm("match record m2 'Bull def. Crow'")
    shown = gm.json("match overturn m1 'Duke def. Ace' --reason chair --dry-run")["changes"]
    with League(gm.location) as league:
        preview = league.overturn("m1", "Duke def. Ace", reason="chair", dry_run=True)
    assert [change.after for change in preview.changes] == [change["after"] for change in shown]
    assert any("Duke vs Bull, booked as" in change.after for change in preview.changes)


def test_a_preview_says_who_leaves_a_table(gm):
    gm.result("2027-01-08", "Ace & Bull vs Crow & Duke", "Ace & Bull def. Crow & Duke")
    assert "not listed" in gm("match void m1 --reason mistake --dry-run")


@pytest.mark.parametrize("moved_to", ["2027-02-20", "2027-01-02"])
def test_the_past_agrees_with_the_history_of_a_belt_kept_in_place(gm, moved_to):
    gm("title award World Ace --date 2027-01-01")
    gm("season start Spring")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Crow", "Bull def. Crow", "--title World")
    ran = gm.tries(f"card edit c1 --date {moved_to} --later keep")
    assert "The belts in m1 stay as they were" in ran.err
    gm("card edit c2 --date 2027-03-01 --later keep")
    ace, bull = ("Ace", "2027-01-01", 0), ("Bull", "2027-01-08", 1)
    assert gm.reigns(flags="--as-of 2027-01-05") == [ace]
    assert gm.reigns(flags="--as-of 2027-01-20") == [ace, bull] == gm.reigns()
    for report in (
        "status",
        "records",
        "title list",
        "title history World",
        "wrestler career Bull",
        "wrestler show Bull",
        "versus Ace Bull",
        "season show Spring",
    ):
        assert gm(f"{report} --as-of 2027-01-20")


def test_a_void_match_is_not_revived_once_its_two_sides_are_one_person(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    gm("match void m1 --reason mistake")
    gm("wrestler merge Ace Bull")
    for correction in ("rewind m1", "overturn m1 'Ace def. Bull'"):
        assert "one wrestler on two sides" in gm.refused(f"match {correction} --reason again")


def test_an_undo_that_moved_a_bracket_is_redone_before_what_it_built_on_is_undone(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace def. Duke'")
    first = gm.json("history")[-1]["operation"]
    gm("match record m2 'Bull def. Crow'")
    gm(f"undo {first}")
    assert "`league redo`" in gm.refused("undo")
    for command in ("redo", "undo", "undo"):
        gm(command)
    assert [match["status"] for match in gm.json("match list")] == ["booked", "booked"]
