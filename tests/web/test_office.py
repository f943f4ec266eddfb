"""The GM's week, by forms alone. Each outcome is read back at the command line."""

import pytest

from tests.web.people import serving


@pytest.fixture
def office(gm):
    with serving(gm) as served:
        yield served.join("Alex", "--gm")


def _card(office, *pairs):
    page = office.open("gm").do("Make the card", name="Night", date="2027-01-08")
    for one, other in pairs:
        page = page.do("Book the match", side_0=one, side_1=other)
    return page


def _order(gm):
    return gm.json("card show c1")["running_order"]


def test_a_card_is_booked_reordered_and_changed(gm, office):
    page = _card(office, ("Ace", "Bull"))
    page = page.do("Book the match", side_0="Crow", side_1="Duke", titles="World", type="Cage")
    page = page.do("Add the segment", title="Words", text="Hello.", with_=["Ace"])
    page = page.do("Move up", "Words").do("Move down", "Ace vs Bull")
    assert _order(gm) == ["s1", "m1", "m2"]
    page = page.do("Save", "Words", text="", with_=[])
    assert gm.json("card show c1")["segments"][0] | {"id": ""} == {
        "id": "",
        "card": "c1",
        "title": "Words",
        "wrestlers": [],
        "text": None,
        "promo": False,
    }
    second = gm.json("match show m2")
    assert (second["titles"], second["type"]) == (["World"], "cage")
    page.do("Drop").follow("Crow vs Duke").do("Save", titles=[]).do("Unbook it")
    office.open("gm/matches/m1").do("Substitute", old="Bull", new="Duke")
    assert [match["line"] for match in gm.json("match list")] == ["Ace vs Duke"]


def test_sides_come_from_menus_or_are_typed(gm, office):
    page = _card(office)
    sides = {"side_0": "Ace", "partner_0": "Bull", "side_1": "Crow", "partner_1": "Duke"}
    page = page.do("Book the match", **sides)
    page.do("Book the match", typed="Ace vs Bull vs Crow", force=True)
    lines = [match["line"] for match in gm.json("match list")]
    assert lines == ["Ace & Bull vs Crow & Duke", "Ace vs Bull vs Crow"]


def test_only_the_ticked_suggestions_are_booked(gm, office):
    page = _card(office).follow("Suggest matches")
    first, second = (match["line"] for match in gm.json("card suggest c1")["matches"])
    assert "No match is ticked" in page.press("Book these", only=[]).text
    page.do("Book these", only=[second])
    assert [match["line"] for match in gm.json("match list")] == [second]
    office.open("gm/cards/c1").follow("Suggest matches").do("Book these")
    booked = [(match["line"], match["titles"]) for match in gm.json("match list")]
    assert booked == [(first, []), (second, ["World"])]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (
            {"winner": "Bull", "finish": "Submission", "time": "8:02"},
            "Bull def. Ace by submission (8:02)",
        ),
        ({"winner": "Nobody: time limit"}, "Ace vs Bull - time limit draw"),
    ],
)
def test_a_result_is_recorded_from_menus(gm, office, typed, line):
    _card(office, ("Ace", "Bull")).follow("Ace vs Bull").do("Record it", **typed)
    assert gm.json("match show m1")["line"] == line


def test_a_card_is_rolled_and_its_xp_given_and_taken_back(gm, office):
    page = _card(office, ("Ace", "Bull"), ("Crow", "Duke")).do("Roll 2 matches")
    assert {match["status"] for match in gm.json("match list")} == {"finished"}
    page = page.do("Award it", names=["Ace"], points=3, reason="Promo")
    assert gm.json("xp ledger Ace")["balance"] == 3
    page.do("Take it back", reason="Slip")
    assert gm.json("xp ledger Ace")["balance"] == 0


def test_only_the_ticked_suggestions_of_xp_are_awarded(demo):
    demo("card new Night --date 2027-03-01")
    demo("card suggest Night --accept")
    demo("card run Night --seed 1")
    first, *others = [one["name"] for one in demo.json("xp suggest Night")]
    with serving(demo) as served:
        page = served.join("Alex", "--gm").open("gm/cards/c4")
        assert "Nobody is ticked" in page.press("Award these", only=[]).text
        page.do("Award these", only=[first])
    assert others
    assert [one["name"] for one in demo.json("card show Night --with xp")["xp"]] == [first]


def test_the_roster_is_kept(gm, office):
    page = office.open("gm/roster").do("Put them on the roster", name="Eel", player="Sam")
    scores = dict.fromkeys(("strength", "technique", "agility", "stamina", "charisma", "weight"), 5)
    page = page.do("Save the sheet", **scores, move_1="Bite", move_2="Coil", styles=["Flyer"])
    page = page.do("Rename", new="Moray").do("Add it", alias="Slippy")
    page = page.do("Suspend them", date="2027-01-01", until="2027-02-01")
    eel = gm.json("wrestler show Slippy")
    assert (eel["name"], eel["player"], eel["status"]) == ("Moray", "Sam", "suspended")
    assert (eel["attributes"], eel["styles"]) == (scores, ["Flyer"])
    page = page.do("Bring them back").do("Save", "Change player", player="")
    page = page.do("Save the sheet", styles=[])
    eel = gm.json("wrestler show Moray")
    assert (eel["player"], eel["status"], eel["styles"]) == (None, "active", [])
    page.do("See what would change", into="Duke").do("Merge them")
    assert gm.json("wrestler show Moray")["name"] == "Duke"


def test_teams_and_titles_are_kept(gm, office):
    page = office.open("gm/roster").do("Form the team", name="Duo", members=["Ace", "Bull"])
    page.do("Add them", members="Crow").do("Take out", "Bull").do("Save", manager="Duke")
    team = gm.json("team show Duo")
    assert (team["members"], team["manager"]) == (["Ace", "Crow"], "Duke")
    page = office.open("gm/titles").do("Create the title", name="Tag", tag=True).follow("Tag")
    page = page.do("See what would change", "Award it", holder="Ace", partner="Crow")
    assert gm.reigns("Tag") == []
    page = page.do("Award it")
    assert [holders for holders, *_ in gm.reigns("Tag")] == ["Ace & Crow"]
    page.do("See what would change", "Vacate it").do("Vacate it").do("Rename it", name="Pairs")
    assert gm.json("title history Pairs")["holders"] == []


def _two_title_changes(gm):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Crow", "Crow def. Bull", "--title World")


def _overturning(office):
    page = office.open("gm/matches/m1")
    return page.do("See what would change", "Overturn the result", winner="Ace", reason="Typo")


def test_a_correction_is_previewed_with_the_choice_for_later_matches(gm, office):
    _two_title_changes(gm)
    before, page = gm.events(), _overturning(office)
    assert "What becomes of those later matches?" in page.text
    assert gm.events() == before
    page = page.do("Overturn the result", later="keep")
    assert "This is what would happen now" in page.text
    assert gm.events() == before
    page.do("Overturn the result")
    assert gm.json("match show m1")["result"]["winners"] == ["Ace"]
    assert [holders for holders, *_ in gm.reigns()] == ["Ace", "Bull", "Crow"]


def test_a_confirmation_is_held_if_the_effects_have_changed(gm, office):
    _two_title_changes(gm)
    page = _overturning(office)
    gm.result("2027-01-22", "Crow vs Duke", "Duke def. Crow", "--title World")
    before, page = gm.events(), page.do("Overturn the result")
    assert "This is what would happen now" in page.text
    assert "Duke def. Crow" in page.text
    assert gm.events() == before
    page.do("Overturn the result")
    assert [holders for holders, *_ in gm.reigns()] == ["Ace"]


def test_a_confirmation_stands_if_only_something_else_has_changed(gm, office):
    _two_title_changes(gm)
    page = _overturning(office)
    gm("xp award Duke 1 --reason Promo")
    assert page.do("Overturn the result").soup.select(".done")


def test_a_result_with_dependents_asks_about_them_on_its_form(gm, office):
    gm("title award World Ace --date 2027-01-01")
    gm("card new Early --date 2027-01-05")
    gm("card book Early 'Ace vs Duke' --title World")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    page = office.open("gm/matches/m1").press("Record it", winner="Duke")
    assert page.status == 400
    page.do("Record it", later="recount")
    assert [holders for holders, *_ in gm.reigns()] == ["Ace", "Duke"]


@pytest.mark.parametrize(
    ("label", "typed", "status"),
    [
        ("Void the match", {}, "void"),
        ("Rewind it", {}, "in_progress"),
        ("Correct a die", {"face": 1}, "in_progress"),
    ],
)
def test_a_dispute_is_settled_by_a_correction_and_reopened_by_its_undo(
    gm, office, label, typed, status
):
    _card(office, ("Ace", "Bull"))
    gm("match start m1 --dice table --seed 1")
    gm("match answer m1 9 5")
    gm("match run m1")
    gm("dispute open m1 --die 1 --text Cocked --actor Sam")
    page = office.open("gm").follow("Ace vs Bull")
    assert "Cocked" in page.text
    assert page.soup.select(".throw.marked")
    page.do("See what would change", label, reason="It was", **typed).do(label)
    assert gm.json("match show m1")["status"] == status
    assert [(d["status"], d["answer"]) for d in gm.json("dispute list")] == [("closed", "It was")]
    page = office.open("gm/history").follow("Ace vs Bull").do("See what would change").do("Undo it")
    assert gm.json("match show m1")["status"] == "finished"
    assert [dispute["status"] for dispute in gm.json("dispute list")] == ["open"]
    page.do("See what would change").do("Redo it")
    assert gm.json("match show m1")["status"] == status


def test_only_a_die_that_was_typed_can_be_corrected(gm, office):
    _card(office, ("Ace", "Bull"))
    gm("match run m1 --seed 1")
    text = office.open("gm/matches/m1").text
    assert "Rewind it" in text
    assert "Correct a die" not in text


def test_a_recorded_result_is_taken_out(gm, office):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    label = "Take the result out"
    office.open("gm/matches/m1").do("See what would change", label, reason="Not yet").do(label)
    assert gm.json("match show m1")["status"] == "booked"


def test_the_history_folds_a_matchs_answers(gm, office):
    _card(office, ("Ace", "Bull"))
    gm("match start m1 --human all --seed 1")
    for _ in range(3):
        gm("match answer m1 auto")
    text = office.open("gm/history").text
    assert "3 answers in Ace vs Bull" in text
    assert "Answered" not in text


def test_the_history_is_paged_to_its_start(gm, office):
    for points in range(1, 31):
        office.run("xp.award", names="Ace", points=points, reason="r")
    first = office.open("gm/history")
    rows = [*first.soup.select(".what"), *first.follow("Earlier").soup.select(".what")]
    assert len(rows) == len(gm.json("history"))


def test_things_to_do_lead_to_where_they_are_done(gm, office):
    assert office.open("gm").follow("No card is coming").path == "/gm/cards"
    assert office.open("gm").follow("World is vacant").path == "/gm/titles"
    _card(office)
    assert office.open("gm").follow("Night has no matches").path == "/gm/cards/c1"


def test_a_refusal_comes_back_beside_its_field_with_all_that_was_typed(gm, office):
    before = gm.events()
    page = office.open("gm/roster").press("Put them on the roster", name="ace", player="<Sam>")
    field = page.soup.select_one("[aria-invalid]")
    assert (page.status, field["name"], field["value"]) == (400, "name", "ace")
    assert "Ace is already on the roster" in field.parent.get_text()
    assert field.find_parent("form").select_one("[name=player]")["value"] == "<Sam>"
    assert gm.events() == before


def test_a_form_sent_twice_or_a_page_reloaded_writes_once(gm, office):
    page = office.open("gm/wrestlers/w1")
    data = page.filled("Award it", points=2, reason="Promo")
    replies = [office.send(page.path, data) for _ in range(2)]
    assert {reply.response.url for reply in replies} == {replies[0].response.url}
    office.open(replies[0].response.url)
    assert gm.json("xp ledger Ace")["balance"] == 2
    replies[1].do("Award it", points=2, reason="Promo")
    assert gm.json("xp ledger Ace")["balance"] == 4


def test_a_second_tap_on_a_button_that_the_first_removed_is_no_error(gm, office):
    page = _card(office, ("Ace", "Bull"))
    data = page.filled("Roll 1 match")
    assert [office.send(page.path, data).status for _ in range(2)] == [200, 200]


def test_a_button_that_no_longer_means_what_it_did_does_nothing(gm, office):
    page = _card(office, ("Ace", "Bull"), ("Crow", "Duke"))
    gm("segment new c1 Words --after m1")
    assert page.press("Move down").status == 409
    assert _order(gm) == ["m1", "s1", "m2"]


def test_a_cards_page_says_whose_xp_is_capped(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm("xp award Ace 1 --reason Grit")
    with serving(gm) as served:
        page = served.join("Alex", "--gm").open("gm/cards/c1")
    assert "Ace (Won by pinfall) gets no XP" in page.text
