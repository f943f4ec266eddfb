"""An imported reign stands or falls with its match, once a correction goes against that."""

import pytest

from league.actions import operations
from league.actions.access import opened
from league.games.engine.verdict import Finish, Verdict
from league.principals import LOCAL
from league.promotion.matches import MatchOverturned, MatchVoided
from tests.support.gm import ROSTER
from tests.support.requirements import ROOT

FIXTURES = ROOT / "fixtures"
DQ = Finish.DISQUALIFICATION
HARROW, ANVIL = ("Old Man Harrow", "2024-02-10", 6), ("Iron Anvil", "2025-06-07", 2)


def _roster(gm):
    gm("init Test")
    gm("wrestler import", ROSTER)


def _results(gm):
    gm("results import --create-missing", FIXTURES / "past-results.csv")


def _lineage(gm):
    gm("title import World", FIXTURES / "world-title.csv")


def _imported(gm):
    """Iron Anvil takes the belt from Old Man Harrow in m3, and defends it in m6 and m8."""
    _roster(gm)
    _lineage(gm)
    _results(gm)


@pytest.fixture
def imported(built):
    return built(_imported)


@pytest.mark.parametrize(
    "correction",
    [
        "overturn m3 'Old Man Harrow def. Iron Anvil by DQ'",
        "overturn m3 'Old Man Harrow def. Iron Anvil by pinfall'",
        "overturn m3 'Iron Anvil def. Old Man Harrow by DQ'",
        "overturn m3 'Iron Anvil vs Old Man Harrow - no contest'",
        "void m3",
        "edit m3 --title none",
    ],
)
def test_an_imported_reign_follows_the_correction_of_its_match(imported, correction):
    before, command = imported.reigns(), f"match {correction} --reason chair"
    assert "2 later matches depend" in imported.refused(command)
    assert "was  Iron Anvil, 2025-06-07 onward" in imported(f"{command} --later recount")
    assert imported.reigns() == before[:-1]
    assert [belt["outcome"] for belt in imported.json("match show m8")["belts"]] == ["not_at_stake"]
    events = imported.events()
    _lineage(imported)
    assert imported.events() == events
    imported("undo")
    assert imported.reigns() == before


@pytest.mark.parametrize(
    ("fact", "again"),
    [
        (MatchVoided("m3"), "void m3"),
        (
            MatchOverturned("m3", Verdict(1, DQ)),
            "overturn m3 'Old Man Harrow def. Iron Anvil by DQ'",
        ),
        (
            MatchOverturned("m3", Verdict(0, DQ)),
            "overturn m3 'Iron Anvil def. Old Man Harrow by DQ'",
        ),
    ],
)
def test_a_correction_that_was_stored_without_its_tie_can_be_made_again(imported, fact, again):
    before = imported.reigns()
    with opened(imported.location) as database, operations.writing(database, LOCAL, "") as work:
        work.open("Corrected m3")
        work.record(fact)
        work.log.flush()
        work.view.save()
    assert imported.reigns()[-1][0] == "Iron Anvil"
    assert "2 later matches depend" in imported.refused(f"match {again} --reason x")
    imported(f"match {again} --reason x --later recount")
    assert imported.reigns() == before[:-1]
    assert "already" in imported.refused(f"match {again} --reason x --later recount")


def test_an_imported_reign_can_be_kept_and_follow_after_all(imported):
    overturn = "match overturn m3 'Old Man Harrow def. Iron Anvil' --reason chair"
    assert imported.json(f"{overturn} --later keep")["dependents"] == ["m6", "m8"]
    assert imported.reigns()[-2:] == [HARROW, ANVIL]
    imported(f"{overturn} --later void")
    assert imported.reigns()[-1] == HARROW
    assert imported.json("match show m8")["status"] == "void"


def test_an_imported_reign_returns_with_its_result(imported):
    before = imported.json("title history World")
    imported("match void m3 --reason slip --later recount")
    imported("match overturn m3 'Iron Anvil def. Old Man Harrow' --reason 'no slip'")
    assert imported.json("title history World") == before
    imported("verify")


def test_an_imported_reign_moves_with_its_card(imported):
    imported("card edit 'Midsummer Mayhem' --date 2025-06-14")
    assert imported.reigns()[-2:] == [HARROW, ("Iron Anvil", "2025-06-14", 2)]


def test_a_rewind_asks_about_what_followed_an_imported_reign(imported):
    imported.enter("Stand In")
    imported("wrestler merge 'Stand In' 'Old Man Harrow'")  # which gives him a sheet
    assert "m8" in imported.refused("match rewind m3 --reason 'roll it'")


def test_a_correction_stands_when_the_table_comes_after_it(built):
    gm = built(_roster)
    _results(gm)
    gm("match overturn m3 'Old Man Harrow def. Iron Anvil' --reason chair --later recount")
    _lineage(gm)
    assert gm.reigns()[-1] == HARROW


def _table(gm, tmp_path, *rows):
    path = tmp_path / "table.csv"
    path.write_text("\n".join(["Champion,Date", *(f"{who},2027-01-{on}" for who, on in rows)]))
    gm("title import World", path)


def test_a_chain_of_imported_reigns_falls_with_its_first_link(gm, tmp_path):
    _table(gm, tmp_path, ("Ace", "01"), ("Bull", "08"), ("Crow", "15"), ("Duke", "22"), ("Ace", 29))
    for on, winner, loser in (("08", "Bull", "Ace"), (15, "Crow", "Bull"), (22, "Duke", "Crow")):
        gm.result(
            f"2027-01-{on}", f"{winner} vs {loser}", f"{winner} def. {loser}", "--title World"
        )
    assert gm.json("match void m1 --reason r --later recount")["dependents"] == ["m2", "m3"]
    assert gm.reigns() == [("Ace", "2027-01-01", 0)]


def test_a_late_entry_asks_about_an_imported_reigns_match(gm, tmp_path):
    _table(gm, tmp_path, ("Ace", "01"), ("Bull", "15"))
    gm.result("2027-01-15", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm("card new Forgotten --date 2027-01-08")
    gm("card book Forgotten 'Ace vs Crow' --title World")
    assert "m1" in gm.refused("match record m2 'Crow def. Ace'")
    gm("match record m2 'Crow def. Ace' --later recount")
    assert gm.reigns() == [("Ace", "2027-01-01", 0), ("Crow", "2027-01-08", 0)]


def test_an_imported_reign_does_not_pass_to_a_later_win_of_that_night(gm, tmp_path):
    _table(gm, tmp_path, ("Ace", "01"), ("Bull", "15"))
    gm.result("2027-01-15", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Crow vs Bull", "Bull def. Crow", "--title World")
    overturned = gm.json("match overturn m1 'Ace def. Bull' --reason r --later recount")
    assert (overturned["dependents"], gm.reigns()) == (["m2"], [("Ace", "2027-01-01", 1)])


def test_undoing_its_result_leaves_an_imported_reign_as_published(gm, tmp_path):
    _table(gm, tmp_path, ("Ace", "01"), ("Bull", "15"))
    published = gm.reigns()
    gm.result("2027-01-15", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm("undo")
    assert gm.reigns() == published
