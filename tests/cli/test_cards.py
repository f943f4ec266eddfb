import io

import pytest

from tests.support.requirements import ROOT


@pytest.fixture
def gm(gm):
    gm("card new 'Week 1' --date 2027-01-08")
    gm("card book next 'Ace vs Bull' --title World")
    gm("card book next 'Crow vs Duke'")
    return gm


def test_a_booked_match_has_the_contracts_shape(gm):
    expected = {
        "id": "m1",
        "card": "c1",
        "date": "2027-01-08",
        "sides": [["Ace"], ["Bull"]],
        "titles": ["World"],
        "status": "booked",
        "result": None,
        "waiting": None,
    }
    assert expected.items() <= gm.json("card show 'week 1'")["matches"][0].items()


def test_running_a_card_finishes_its_matches_once(gm):
    card = gm.json("card run next --except m2")
    first, second = card["matches"]
    assert (first["status"], second["status"]) == ("finished", "booked")
    assert first["result"]["seconds"] == first["result"]["rounds"] * 15
    assert "already been played" in gm.refused("match run m1")
    assert "already been played" in gm.refused("match record m1 'Ace def. Bull'")
    gm("card run c1")
    assert "no booked match" in gm.refused("card run c1")


def test_a_booking_does_not_advance_the_calendar(gm):
    assert gm.json("status")["date"] is None
    gm("match run m2")
    gm("card new 'Week 2' --date 2027-01-15")
    assert "Dated 2027-01-08" in gm("wrestler injure Crow")


def test_a_house_rule_governs_later_matches(gm):
    gm("rules set time_limit 1")
    result = gm.json("match run m1 --seed 1")["result"]
    assert (result["finish"], result["seconds"], result["winners"]) == ("time_limit", 60, [])
    assert "did you mean pin_counts" in gm.refused("rules set pin_count 2")
    assert "from 1 to 10" in gm.refused("rules set pin_counts 0")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("card book c1 'Ace vs Crow'", "already on Week 1, in m1"),
        ("card book c1 'Ace vs Ace' --force", "twice"),
        ("card book c1 'Ace vs Bulll' --force", "did you mean Bull"),
        ("card book c1 Ace", "only one side"),
        ("card book c9 'Ace vs Bull'", "no card"),
        ("card book c1 'Ace & Crow vs Bull & Duke' --force --title World", "singles title"),
        ("card book c1 'Ace vs Bull' --force --time-limit 0", "time limit"),
        ("card new 'Week 2' --date 2027-02-30", "no such day"),
        ("card new 'week 1' --date 2027-01-08", "already a card"),
        ("card new last --date 2027-01-08", "already means"),
        ("match record m1 'Ace def. Crow'", "Crow is not in m1"),
        ("match record m1 'Ace def. Ace'", "not the sides"),
        ("match run m9", "no match"),
    ],
)
def test_bad_input_is_refused(gm, command, cause):
    assert cause in gm.refused(command)


def test_a_guest_with_no_sheet_is_recorded_but_not_rolled(gm):
    gm("wrestler new Guest")
    gm("match substitute m2 Duke Guest")
    assert "Guest" in gm.refused("card run c1")
    assert gm.json("match record m2 'guest d. crow via sub (1:05)'")["result"] == {
        "winners": ["Guest"],
        "finish": "submission",
        "rounds": None,
        "seconds": 65,
        "score": [],
    }


def test_the_running_order_takes_segments_moves_and_unbookings(gm):
    gm("segment new c1 Promo --with Ace --text 'I am the best.' --after m1")
    assert gm.json("card show c1")["running_order"] == ["m1", "s1", "m2"]
    assert gm.json("match move m1 --after m2")["running_order"] == ["s1", "m2", "m1"]
    gm("xp award 1 --segment s1 --reason promo")
    assert gm.json("wrestler show Ace")["xp"]["earned"] == 1
    gm("match unbook m2")
    assert gm.json("card show c1")["running_order"] == ["s1", "m1"]
    assert "x1" in gm.refused("card cancel c1")


def test_result_lines_find_their_matches_in_any_order_and_only_once(gm, monkeypatch):
    def record():
        lines = b"Duke def. Crow by DQ\n\nAce vs. Bull - Time Limit Draw (30:00)\n"
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
        return [match["result"]["finish"] for match in gm.json("card record c1 -")["matches"]]

    assert record() == ["time_limit", "disqualification"]
    before = gm.events()
    assert (record(), gm.events()) == (["time_limit", "disqualification"], before)


def test_one_bad_result_line_keeps_all_of_them_out(gm, tmp_path):
    (file := tmp_path / "results.txt").write_text(
        "Ace def. Bull\nAce def. Duke\nNobody def. Crow\n"
    )
    refusal = gm.refused("card record c1", file)
    assert "results.txt:2: No match" in refusal
    assert 'results.txt:3: There is no wrestler called "Nobody"' in refusal


def test_a_card_file_books_once(demo):
    file = ROOT / "fixtures" / "card.toml"
    card = demo.json("card import", file)
    assert (len(card["matches"]), len(card["segments"]), card["matches"][-1]["titles"]) == (
        3,
        1,
        ["World"],
    )
    before = demo.events()
    assert (demo.json("card import", file), demo.events()) == (card, before)


def test_the_short_story_is_the_highlights_of_the_long_one(gm):
    gm("match run m1 --seed 3")
    long, short = (gm.json(f"match show m1 {flag}")["commentary"] for flag in ("", "--short"))
    assert 0 < len(short) < len(long) / 2
    assert all(call in long for call in short)
    assert "/36" in gm("match show m1")


def test_the_log_is_filtered_by_match_and_type(gm):
    gm("card run c1")
    dice = gm.json("log --match m2 --type die.rolled")
    assert {event["stream"] for event in dice} == {"m2/1"}
    assert all(1 <= event["data"]["face"] <= event["data"]["sides"] for event in dice)
    assert gm.json("log --match m2 --type die --limit 3") == dice[-3:]
    assert len(gm.json("log")) == gm.events()


def test_a_manager_stays_with_a_team_through_a_substitution(gm):
    gm.enter("Elk", "Sly")
    gm("card new Night --date 2027-01-08")
    match = gm.json("card book Night 'Ace & Bull (w/ Sly) vs Crow & Duke'")["id"]
    assert "Ace & Elk (w/ Sly) vs" in gm(f"match substitute {match} Bull Elk")
    assert "Ace & Sly vs" in gm(f"match substitute {match} Elk Sly")


def test_someone_hurt_since_the_booking_is_mentioned_at_the_bell(gm):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    gm("wrestler injure Ace --date 2027-01-02 --until 2027-02-01")
    gm("wrestler suspend Bull --date 2027-01-02 --until 2027-01-08")
    notes = gm.tries("card run Night").err
    assert "Ace is injured until 2027-02-01, but is in m3." in notes
    assert "Bull" not in notes
