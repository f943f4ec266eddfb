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
    assert gm.json("match audit m1")["takes"][0]["seed"] == f"secret, now revealed: {seed}"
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
