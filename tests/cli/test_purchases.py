"""What XP has bought survives edits, imports and merges, or stops them."""

from contextlib import closing
from datetime import date

import pytest

from league.promotion.roster import SheetSet
from league.store.database import Database
from tests.support.gm import writing

HEADER = "name,STR,TEC,AGI,STA,CHA,WT,finisher 1,finisher 2,style 1"
MOVES = "Slam:power,Kick:body_blow,Flyer"


def _bought(gm):
    """Ace has bought Agility 7 (x2), Endurance (x3), Striker (x4) and a Suplex (x5)."""
    gm("init Test")
    gm.enter("Ace", "Bull")
    gm("wrestler edit Ace --style Flyer")
    gm("xp award Ace 60 --reason Test --date 2027-01-01")
    for what in ("attribute agility", "endurance", "style Striker", "finisher Slam Suplex:drop"):
        gm(f"xp spend Ace {what} --date 2027-02-01")


@pytest.fixture
def gm(built):
    return built(_bought)


def sheet(gm, flags=""):
    ace = gm.json(f"wrestler show Ace {flags}")
    finishers = [finisher["name"] for finisher in ace["finishers"]]
    return list(ace["attributes"].values()), ace["bought_endurance"], ace["styles"], finishers


BOUGHT = 1, ["Flyer", "Striker"], ["Suplex", "Kick"]


@pytest.mark.parametrize(
    ("row", "scores"),
    [
        ("6,6,6,6,6,6", [6, 6, 7, 6, 6, 6]),
        ("5,7,6,6,6,6", [5, 7, 7, 6, 6, 6]),
        ("5,6,7,6,6,6", [5, 6, 8, 6, 6, 6]),
        ("7,6,5,6,6,6", [7, 6, 6, 6, 6, 6]),
        ("6,6,7,6,6,6", [6, 6, 7, 6, 6, 6]),
    ],
)
def test_an_updated_roster_keeps_purchases_and_adds_nothing_again(gm, tmp_path, row, scores):
    (file := tmp_path / "roster.csv").write_text(f"{HEADER}\nAce,{row},{MOVES}")
    gm("wrestler import --update", file)
    assert sheet(gm) == (scores, *BOUGHT)
    before = gm.events()
    for flag in ("--update", ""):
        assert gm.json(f"wrestler import {flag}", file)["unchanged"] == ["Ace"]
    assert gm.events() == before


def test_a_roster_printed_after_purchases_doesnt_double_them(gm, tmp_path):
    printed = gm("wrestler list --format csv")
    gm("xp spend Ace endurance")
    (file := tmp_path / "roster.csv").write_text(printed.replace("Ace,6,", "Ace,5,"))
    gm("wrestler import --update", file)
    assert sheet(gm) == ([5, 6, 7, 6, 6, 6], 2, *BOUGHT[1:])


def test_the_preview_of_an_update_lists_each_changed_field(gm, tmp_path):
    rows = f"{HEADER},player\nAce,6,6,6,6,6,6,{MOVES}\nBull,5,7,6,6,6,6,{MOVES},Pat"
    (file := tmp_path / "roster.csv").write_text(rows)
    edits = gm.json("wrestler import --update --dry-run", file)["edits"]
    assert [tuple(edit.values()) for edit in edits] == [
        ("Bull", "strength", "6", "5"),
        ("Bull", "technique", "6", "7"),
        ("Bull", "styles", "none", "Flyer"),
        ("Bull", "player", "none", "Pat"),
    ]
    assert "Bull: strength was 6, now 5" in gm("wrestler import --update --dry-run", file)


def test_new_lists_keep_a_bought_style_and_finisher(gm):
    ran = gm.tries("wrestler edit Ace --style Vicious --finisher Slam:power --finisher Jab:power")
    assert (
        "includes what XP bought: the Striker style (x4), Suplex in place of Slam (x5)" in ran.err
    )
    assert sheet(gm)[2:] == (["Vicious", "Striker"], ["Suplex", "Jab"])
    gm("wrestler edit Ace --finisher Suplex:drop --finisher Hook:power")
    gm("xp refund x5 --reason Test")
    assert sheet(gm)[3] == ["Slam", "Hook"]


def test_a_refund_after_an_edit_takes_the_point_back(gm):
    gm("wrestler edit Ace --agility 8 --strength 5")
    assert sheet(gm)[0] == [5, 6, 8, 6, 6, 6]
    gm("xp refund x2 --reason Test")
    assert sheet(gm)[0] == [5, 6, 7, 6, 6, 6]


@pytest.mark.parametrize(
    ("edit", "entry"),
    [
        ("--bought-endurance 0", "x3"),
        ("--agility 1 --charisma 11 --stamina 7 --over-budget --reason Test", "x2"),
        ("--agility 6", "x2"),
        ("--finisher Jab:power --finisher Kick:body_blow", "x5"),
        ("--finisher Jab:power --finisher Kick:body_blow --date 2027-01-15", "x5"),
        ("--agility 10 --charisma 2 --date 2027-01-15", "x2"),
        ("--style Striker --date 2027-01-15", "x4"),
    ],
)
def test_an_edit_that_would_lose_a_purchase_waits_for_its_refund(gm, edit, entry):
    assert f"league xp refund {entry}" in gm.refused(f"wrestler edit Ace {edit}")
    gm(f"xp refund {entry} --reason Test")
    gm(f"wrestler edit Ace {edit}")


def test_a_purchase_entered_late_survives_an_edit_that_is_dated_after_it(gm):
    gm("wrestler edit Ace --stamina 7 --strength 5 --date 2027-03-01")
    gm("xp spend Ace attribute stamina --date 2027-02-15")
    assert sheet(gm, "--as-of 2027-02-15")[0] == [6, 6, 7, 7, 6, 6]
    assert sheet(gm)[0] == [5, 6, 7, 8, 6, 6]


def test_an_early_edit_must_suit_the_later_sheets_and_their_budget(gm):
    assert "budget is 36" in gm.refused("wrestler edit Ace --stamina 7 --date 2027-01-15")
    gm("wrestler edit Ace --strength 9 --charisma 3 --date 2027-03-01")
    refusal = gm.refused("wrestler edit Ace --weight 4 --date 2027-02-15")
    assert "With the change of 2027-03-01, Ace's Weight is 4" in refusal


def test_a_purchase_that_another_rests_on_isnt_refunded_or_undone_first(gm):
    operation = gm.sql("SELECT max(operation) FROM events")[0][0]
    gm("xp spend Ace finisher Suplex Bomb:power")
    assert "league xp refund x6" in gm.refused("xp refund x5 --reason Test")
    assert "Bomb" in gm.refused(f"undo {operation}")


@pytest.mark.parametrize(
    ("edit", "purchase"),
    [("--agility 9 --charisma 3", "attribute agility"), ("--style none", "style Vicious")],
)
def test_entries_that_bought_the_same_thing_merge_once_one_is_refunded(gm, edit, purchase):
    gm.enter("Bul")
    gm("xp award Bull Bul 10 --reason Test")
    for name in ("Bull", "Bul"):
        gm(f"wrestler edit {name} {edit}")
        gm(f"xp spend {name} {purchase}")
    assert "league xp refund x9" in gm.refused("wrestler merge Bul Bull")
    gm("xp refund x9 --reason Twice")
    gm("wrestler merge Bul Bull")


def test_a_merge_keeps_purchases_from_before_an_edit_and_says_what_it_drops(gm):
    gm("wrestler edit Bull --agility 5 --stamina 7 --date 2027-03-01")
    assert "Bull's is kept: sheet" in gm.tries("wrestler merge Ace Bull").err
    assert sheet(gm) == ([6, 6, 6, 7, 6, 6], 1, ["Striker"], ["Suplex", "Kick"])


def test_figures_and_standing_orders_each_count_from_their_date(gm):
    gm("wrestler edit Ace --figure sl=5 --tactics cheat=never --date 2027-03-01")
    gm("wrestler edit Ace --figure sl=3 --figure will=9 --date 2027-02-01")
    now, then = (gm.json(f"wrestler show Ace {flag}") for flag in ("", "--as-of 2027-02-01"))
    assert (now["figures"], now["tactics"]) == ({"sl": 5, "will": 9}, {"cheat": "never"})
    assert (then["figures"], then["tactics"]) == ({"sl": 3, "will": 9}, {})


def test_a_stored_edit_that_wrote_over_a_purchase_stands_and_can_be_refunded(gm):
    with closing(Database.open(gm.location)) as database, writing(database) as work:
        work.open("Edited Ace")
        work.record(SheetSet("w1", {"agility": 6}, date(2027, 2, 1)))
    assert sheet(gm) == ([6] * 6, *BOUGHT)
    assert "league xp refund x2" in gm.tries("wrestler edit Ace --agility 5").err
    gm("xp refund x2 --reason Erased")
    assert sheet(gm)[0] == [6, 6, 5, 6, 6, 6]


def test_refunding_a_purchase_that_an_older_edit_replaced_takes_nothing_off_the_sheet(built):
    gm = built(_bought)
    with closing(Database.open(gm.location)) as database, writing(database) as work:
        work.open("Edited Ace")
        work.record(SheetSet("w1", {"agility": 6}, date(2027, 3, 1)))
    replaced, standing = (gm.tries(f"xp refund {entry} --reason r") for entry in ("x2", "x3"))
    assert (replaced.code, replaced.err) == (0, "")
    assert "loses what XP bought: +1 Endurance (x3)" in standing.err
