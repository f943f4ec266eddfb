"""A belt goes from Ace to Bull, who defends it twice and loses it to Crow. Then Ace appeals."""

import pytest

APPEAL = "match overturn m1 'Ace def. Bull by pinfall' --reason 'a foot on the rope'"


def _history(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Duke", "Bull def. Duke", "--title World")
    gm.result("2027-01-22", "Bull vs Crow", "Bull def. Crow", "--title World")
    gm.result("2027-01-29", "Bull vs Crow", "Crow def. Bull", "--title World")
    gm("xp award Bull 2 --reason 'a classic' --match m1")
    gm("xp award Bull 1 --reason 'a good defense' --match m2")


AS_PLAYED = [("Ace", "2027-01-01", 0), ("Bull", "2027-01-08", 2), ("Crow", "2027-01-29", 0)]


@pytest.fixture
def gm(built):
    return built(_history)


def wins(gm, flags=""):
    return {row["name"]: row["wins"] for row in gm.json(f"standings {flags}")}


def test_overturning_names_the_later_matches_and_changes_nothing(gm):
    refusal = gm.refused(APPEAL)
    assert all(match in refusal for match in ("m2", "m3", "m4", "--later"))


def test_the_preview_shows_before_and_after_and_writes_nothing(gm):
    before = gm.events(), gm.reports()
    preview = gm.json(f"{APPEAL} --dry-run --revoke-xp")
    assert (preview["match"], preview["dependents"]) == ("m1", ["m2", "m3", "m4"])
    changes = {(c["kind"], c["subject"]): (c["before"], c["after"]) for c in preview["changes"]}
    assert changes["result", "m1"] == ("Bull def. Ace by pinfall", "Ace def. Bull by pinfall")
    assert changes["xp", "Bull"] == ("3", "1")
    assert changes["standing", "Bull"] == ("#1, 3-1-0, 6 points", "#1, 2-2-0, 4 points")
    assert ("reign", "World") in changes
    assert (gm.events(), gm.reports()) == before


def test_keep_changes_only_that_matchs_record(gm):
    gm(f"{APPEAL} --later keep")
    assert gm.reigns() == AS_PLAYED
    assert wins(gm) == {"Ace": 1, "Bull": 2, "Crow": 1, "Duke": 0}


def test_recount_gives_one_unbroken_reign_and_the_later_results_stand(gm):
    gm(f"{APPEAL} --later recount")
    assert gm.reigns() == [("Ace", "2027-01-01", 1)]
    assert wins(gm) == {"Ace": 1, "Bull": 2, "Crow": 1, "Duke": 0}
    assert gm.json("match show m4")["belts"] == [{"title": "World", "outcome": "not_at_stake"}]


def test_void_stops_the_dependents_counting_and_takes_back_their_xp(gm):
    gm(f"{APPEAL} --later void")
    assert gm.reigns() == [("Ace", "2027-01-01", 1)]
    assert wins(gm) == {"Ace": 1, "Bull": 0, "Crow": 0, "Duke": 0}
    assert [m["status"] for m in gm.json("match list")] == ["finished", "void", "void", "void"]
    assert gm.json("wrestler show Bull")["xp"]["balance"] == 2


@pytest.mark.parametrize("later", ["keep", "recount", "void"])
def test_undo_restores_every_report_and_the_log_only_grows(gm, later):
    before, log = gm.reports(), gm.sql("SELECT * FROM events ORDER BY position")
    gm(f"{APPEAL} --later {later}")
    corrected = gm.reports()
    gm("undo")
    assert gm.reports() == before != corrected
    gm("redo")
    assert gm.reports() == corrected
    gm("rebuild")
    assert gm.reports() == corrected
    assert gm.sql("SELECT * FROM events ORDER BY position")[: len(log)] == log


def test_voiding_with_keep_leaves_the_belt_where_it_went(gm):
    gm("match void m1 --reason 'a ringer' --later keep")
    assert gm.reigns() == AS_PLAYED
    assert wins(gm)["Bull"] == 2


def test_a_late_entry_has_dependents_too(gm):
    gm("card new Forgotten --date 2027-01-10")
    gm("card book Forgotten 'Bull vs Ace' --title World")
    assert "m3" in gm.refused("match record m5 'Ace def. Bull'")
    gm("match record m5 'Bull def. Ace'")
    assert gm.reigns()[1] == ("Bull", "2027-01-08", 3)


def test_a_new_date_has_dependents_and_keep_holds_the_lineage(gm):
    assert "m2" in gm.refused("card edit c1 --date 2027-02-05")
    gm("card edit c1 --date 2027-02-05 --later keep")
    assert gm.reigns() == AS_PLAYED
    assert gm.json("match show m1")["date"] == "2027-02-05"
    assert gm.json("xp ledger Bull")["entries"][-1]["date"] == "2027-02-05"


def test_a_backdated_award_cannot_be_kept(gm):
    assert "recount or void" in gm.refused("title award World Ace --date 2027-01-16 --later keep")


def test_spent_xp_that_is_taken_back_is_a_debt_until_the_purchase_is_refunded(gm):
    gm("xp spend Bull endurance")
    gm("match void m1 --reason mistake --later recount")
    bull = gm.json("wrestler show Bull")
    assert (bull["xp"]["balance"], bull["endurance"]) == (-1, 37)
    assert "has -1" in gm.refused("xp spend Bull finisher Slam Suplex:power")
    gm("xp refund x3 --reason 'to clear the debt'")
    bull = gm.json("wrestler show Bull")
    assert (bull["xp"]["balance"], bull["endurance"]) == (1, 36)


def test_as_of_includes_later_corrections_and_at_event_does_not(gm):
    position = gm.events()
    assert gm.reigns(flags="--as-of 2027-01-16") == [AS_PLAYED[0], ("Bull", "2027-01-08", 1)]
    gm(f"{APPEAL} --later recount")
    assert gm.reigns(flags="--as-of 2027-01-16") == [("Ace", "2027-01-01", 1)]
    assert gm.reigns(flags=f"--at-event {position}") == AS_PLAYED
    assert gm.reigns(flags=f"--at-event {position + 1}") == AS_PLAYED  # half an operation
    assert gm.json("title history World --as-of 2027-01-16")["reigns"][0]["days"] == 15
    assert wins(gm, "--as-of 2027-01-08") == {"Ace": 1, "Bull": 0, "Crow": 0, "Duke": 0}


def test_the_audit_lists_every_correction_with_who_and_why(gm):
    gm(f"{APPEAL} --later keep --actor Referee")
    gm("undo")
    first, second = gm.json("match audit m1")["corrections"]
    assert (first["actor"], first["reason"], first["undone"]) == (
        "Referee",
        "a foot on the rope",
        True,
    )
    assert second["summary"].startswith("Undid")


def test_what_did_not_exist_yet_is_said_to_be_missing_then(gm):
    assert 'no card called "c4" as of 2027-01-10' in gm.refused("card show c4 --as-of 2027-01-10")


def test_two_who_met_for_a_belt_that_still_counts_it_are_not_merged(gm):
    gm("match void m1 --reason ringer --later keep")
    assert "aren't one person" in gm.refused("wrestler merge Ace Bull")
