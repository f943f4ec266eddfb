"""Whatever leaned on a fact follows its correction, stops it, or is put to the GM."""

from datetime import date

import pytest

from league.actions.access import opened
from league.promotion.titles import Act, Decree, TitleDecreed
from tests.support.gm import writing
from tests.support.requirements import ROOT


def latest(gm):
    return gm.json("history --limit 1")[0]["operation"]


def test_a_belt_awarded_to_someone_who_now_never_lost_it_is_one_reign(gm):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm("title award World Ace --date 2027-01-15")
    gm("match void m1 --reason r")
    assert gm.reigns() == [("Ace", "2027-01-01", 0)]


@pytest.fixture
def unified(gm):
    """Ace, who holds World, takes TV from Bull in m1. A week later the two are unified."""
    gm("title new TV")
    gm("title award World Ace --date 2027-01-01")
    gm("title award TV Bull --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title TV")
    gm("card new Between --date 2027-01-10")
    gm("card book Between 'Ace vs Crow' --title World")
    gm("title unify TV World --date 2027-01-15")
    return gm


@pytest.mark.parametrize(
    ("change", "holder"),
    [
        ("match overturn m1 'Bull def. Ace' --reason r", "Bull"),
        ("match void m1 --reason r", "Bull"),
        ("match record m2 'Crow def. Ace'", "Ace"),
        ("title vacate World --date 2027-01-12", "Ace"),
        ("card edit c1 --date 2027-01-20", "Ace"),
    ],
)
def test_a_unification_needs_one_champion_to_have_held_both(unified, change, holder):
    assert "the unification of TV into World" in unified.refused(change)
    assert "no longer unified" in unified.tries(f"{change} --later recount").err
    assert unified.json("title history TV")["holders"] == [holder]
    unified("verify --quick")
    unified("undo")
    assert unified.json("title history TV")["retired"]


def test_a_unification_can_be_kept_and_outlasts_its_champion(unified):
    unified("match void m1 --reason r --later keep")
    unified.result("2027-01-22", "Ace vs Crow", "Crow def. Ace", "--title World")
    assert unified.json("title history TV")["retired"]


@pytest.mark.parametrize(
    ("summary", "follows"), [("Unified TV into World", True), ("Retired", False)]
)
def test_a_unification_that_was_stored_as_a_retirement_is_still_one(unified, summary, follows):
    unified("undo")
    with opened(unified.location) as database, writing(database) as work:
        work.open(summary)
        retirement = Decree(Act.RETIRE, date(2027, 1, 15), note="Unified into World")
        work.record(TitleDecreed("t2", retirement))
    unified("match void m1 --reason r --later recount")
    assert unified.json("title history TV")["retired"] != follows
    unified("verify --quick")


def test_what_a_unification_rests_on_cannot_be_undone(unified):
    award = next(op for op in unified.json("history") if op["summary"] == "Awarded World to Ace")
    assert "unification" in unified.refused("undo", award["operation"])


@pytest.fixture(params=["knockout", "round-robin"])
def cup(request, gm):
    """World, vacated by Duke, is the prize in a Cup that Ace and Bull will contest in m1."""
    gm("title award World Duke --date 2027-01-01")
    gm("title vacate World --date 2027-01-02")
    gm.vacancy = latest(gm)
    gm(f"tournament new Cup Ace Bull --type {request.param} --title World")
    gm("tournament book Cup --from 2027-01-15")
    return gm


@pytest.mark.parametrize("played", [False, True])
def test_a_vacancy_cannot_be_undone_from_under_a_tournament(cup, played):
    if played:
        cup("match record m1 'Ace def. Bull'")
    assert "the tournament Cup" in cup.refused("undo", cup.vacancy)


@pytest.mark.parametrize("played", [False, True])
def test_a_late_title_match_asks_about_the_tournament_for_that_belt(cup, played):
    cup("card new Forgotten --date 2027-01-08")
    cup("card book Forgotten 'Crow vs Duke' --title World")
    if played:
        cup("match record m1 'Ace def. Bull'")
    assert "the tournament Cup" in cup.refused("match record m2 'Crow def. Duke'")
    assert "is not vacant" in cup.tries("match record m2 'Crow def. Duke' --later recount").err
    if not played:
        cup("match record m1 'Ace def. Bull'")
    assert cup.json("title history World")["holders"] == ["Crow"]


@pytest.mark.parametrize("decree", ["award World Crow", "retire World"])
def test_a_decree_asks_about_the_tournament_for_that_belt(cup, decree):
    assert "the tournament Cup" in cup.refused(f"title {decree}")


def test_a_draw_cannot_be_undone_from_under_a_ruling(gm):
    gm("tournament new Cup Ace Bull --type knockout")
    gm("tournament book Cup --from 2027-01-15")
    gm("match record m1 'Ace vs Bull - draw'")
    draw = latest(gm)
    gm("tournament advance Cup Bull --reason 'on points'")
    assert "a ruling has sent Bull through" in gm.refused("undo", draw)


@pytest.mark.parametrize(
    ("use", "named"),
    [
        ("card book Night 'Ace vs Bull' --type texas-death", "m1, Ace vs Bull"),
        ("tournament new Cup Ace Bull --type knockout --match-type texas-death", "Cup"),
    ],
)
def test_a_match_type_stays_while_it_is_needed(gm, use, named):
    gm("card new Night --date 2027-01-08")
    gm("rules load", ROOT / "fixtures" / "match-types.toml")
    load = latest(gm)
    gm("card book Night 'Crow vs Duke'" if "Cup" in use else "xp award Ace 1 --reason r")
    gm(use)
    assert named in gm.refused("undo", load)
    gm("undo")
    gm("undo", load)


@pytest.mark.parametrize(
    "correction", ["overturn m1 'Ace def. Bull'", "edit m1 --title none", "void m1 --later keep"]
)
def test_xp_for_a_title_change_is_mentioned_unless_it_goes_with_it(gm, correction):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm("xp suggest c1 --accept")
    for preview in ("--dry-run", ""):
        notes = gm.tries(f"match {correction} --reason r {preview}").err
        assert ('x1 to Bull for "Became World champion"' in notes) == ("void" not in correction)
        assert ("--revoke-xp" in notes) == ("overturn" in correction)


def test_the_xp_of_an_overturned_match_can_be_revoked_afterwards(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    gm("xp award Bull 2 --match m1 --reason won")
    gm("xp spend Bull endurance")
    gm("match overturn m1 'Ace def. Bull' --reason r")
    again = "match overturn m1 'Ace def. Bull' --reason r --revoke-xp"
    assert "Bull keeps what was bought, and owes 2 XP" in gm.tries(again).err
    assert "already the result" in gm.refused(again)


@pytest.mark.parametrize(
    ("older", "since"),
    [
        ("bowl team hire Reavers Lineman --name Zug", "bowl character rename Zug Mighty"),
        ("bowl match record Reavers Giants 1-0", "bowl match void bm1 --reason r"),
    ],
)
def test_a_campaign_fact_depends_on_whatever_it_names(empty, older, since):
    empty("bowl team new Reavers --race human")
    empty("bowl team treasury Reavers --add 100000 --reason gift")
    empty(older)
    operation = latest(empty)
    empty(since)
    assert "Later operations depend" in empty.refused("undo", operation)
    empty("undo")
    empty("undo", operation)


def test_a_rename_cannot_be_undone_once_the_old_name_is_taken(empty):
    empty("bowl team new Reavers --race human")
    empty("bowl character npc Zug --team Reavers --race orc")
    empty("bowl character rename Zug Mighty")
    rename = latest(empty)
    empty("bowl character npc Zug --team Reavers --race orc")
    assert 'Two would be called "Zug"' in empty.refused("undo", rename)


def test_a_match_type_cannot_be_loaded_again_so_that_a_booking_no_longer_fits(gm, tmp_path):
    path = tmp_path / "types.toml"
    path.write_text('[brawl]\nlike = "cage"\n')
    gm("rules load", path)
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull' --type brawl")
    path.write_text('[brawl]\nlike = "triple-threat"\n')
    assert "m1, Ace vs Bull" in gm.refused("rules load", path)
