"""`title edit`, `segment edit`, and unbooking several matches."""

import pytest

from tests.support.live import book


def test_a_title_made_as_the_wrong_kind_can_be_mended_until_it_is_used(gm):
    assert "Made World a tag title, and renamed it Tag." in gm("title edit World --tag --name Tag")
    assert gm.json("title history Tag")["tag"]
    book(gm, "Ace & Bull vs Crow & Duke", "--title Tag")
    assert "m1 is for it" in gm.refused("title edit Tag --singles")
    assert "m1 is for it" in gm.refused("undo 7")
    gm("match unbook m1")
    assert not gm.json("title edit Tag --singles")["tag"]


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        ("title award World Ace", "Ace held it"),
        ("tournament new Cup --type knockout Ace Bull --title-shot World", "a prize in Cup"),
    ],
)
def test_a_singles_title_with_a_past_stays_one(gm, use, cause):
    gm(use)
    assert cause in gm.refused("title edit World --tag")


def test_who_may_defend_a_belt_is_changed_for_its_whole_history(gm):
    gm.enter("Eve")
    gm("team new Stable Ace Bull Eve")
    gm("title new Tag --any-members")
    gm("title award Tag Stable --date 2027-01-01")
    gm.result("2027-01-08", "Ace & Eve vs Crow & Duke", "Crow & Duke def. Ace & Eve", "--title Tag")
    assert "m1" in gm.refused("title edit Tag --no-any-members")
    assert "was  Crow & Duke" in gm("title edit Tag --no-any-members --later recount")
    assert gm.reigns("Tag") == [("Ace & Bull & Eve", "2027-01-01", 0)]


def test_who_may_defend_a_belt_can_be_changed_for_the_results_to_come(gm):
    gm.enter("Eve")
    gm("team new Stable Ace Bull Eve")
    gm("title new Tag --any-members")
    gm("title award Tag Stable --date 2027-01-01")
    gm.result("2027-01-08", "Ace & Eve vs Crow & Duke", "Ace & Eve def. Crow & Duke", "--title Tag")
    gm("title edit Tag --no-any-members --later keep")
    gm.result("2027-01-15", "Ace & Eve vs Crow & Duke", "Crow & Duke def. Ace & Eve", "--title Tag")
    for _ in ("as written", "as rebuilt"):
        assert gm.reigns("Tag") == [("Ace & Bull & Eve", "2027-01-01", 1)]
        gm("rebuild")


def test_an_edit_of_a_title_must_make_sense(gm):
    assert gm.tries("title edit World --singles --any-members").code == 2
    assert "Nothing changed." in gm.tries("title edit World").err


def test_a_segment_keeps_what_is_not_edited(gm, tmp_path):
    book(gm)
    gm("segment new Night Interview --with Ace --text Words --after start")
    gm("xp award 1 --segment s1 --reason Promo")
    edited = gm.json("segment edit s1 --title Challenge")
    assert (edited["title"], edited["wrestlers"], edited["text"]) == ("Challenge", ["Ace"], "Words")
    (file := tmp_path / "promo.txt").write_text("More words", encoding="utf-8")
    assert "Ace keeps the XP" in gm.tries("segment edit s1 --with Bull --file", file).err
    (shown,) = gm.json("card show Night")["segments"]
    assert (shown["wrestlers"], shown["text"]) == (["Bull"], "More words")
    cleared = gm.json("segment edit s1 --with none --text ''")
    assert (cleared["wrestlers"], cleared["text"]) == ([], None)
    assert "Nothing changed." in gm.tries("segment edit s1 --title Challenge").err


def test_several_matches_are_unbooked_as_one_operation_or_not_at_all(gm):
    for sides in ("Ace vs Bull", "Crow vs Duke", "Ace vs Duke"):
        book(gm, sides)
    gm("match run m3")
    assert "m3 has been played" in (refusal := gm.refused("match unbook m1 m2 m3"))
    assert "None of the 3 was unbooked." in refusal
    assert gm.json("match unbook m2 M1 1")["unbooked"] == ["m2", "m1"]
    assert [match["id"] for match in gm.json("match list")] == ["m3"]
    gm("undo")
    assert [match["id"] for match in gm.json("match list")] == ["m1", "m2", "m3"]


def test_suggested_xp_can_be_awarded_to_only_some(gm):
    for day in ("01", "08"):
        gm.result(f"2027-01-{day}", "Crow vs Duke", "Crow def. Duke")
        gm.result(f"2027-01-{day}", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("segment new last Promo --with Crow --with Duke")
    assert len(gm.json("xp suggest last")) > 1
    gm.enter("Eve")
    shown = gm("xp suggest last --only duke --only Eve")
    assert "Nothing is suggested for Eve" in shown
    assert "--accept --only Duke --only Eve`" in shown
    assert [one["name"] for one in gm.json("xp suggest last --accept --only duke")] == ["Duke"]
    assert [w["name"] for w in gm.json("wrestler list") if w["xp"]["balance"]] == ["Duke"]
