"""A player's week, by forms alone. Sam plays Ace, and Kim plays Bull."""

import pytest

from tests.web.people import serving

SHEET = {"name": "Eel", "move_1": "Bite", "move_2": "Coil", "kind_2": "Submission"}


@pytest.fixture
def served(gm):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    with serving(gm) as served:
        yield served


@pytest.fixture
def sam(served):
    return served.join("Sam")


def test_their_page_has_their_next_match_last_result_belts_and_xp(gm, sam):
    gm.result("2027-01-01", "Ace vs Duke", "Duke def. Ace")
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow", "--title World")
    gm("card new Brawl --date 2027-01-15")
    gm("card book Brawl 'Bull vs Ace'")
    gm("xp award Ace 3 --reason Promo")
    text = sam.open("me").text
    for told in ("Champion: World", "XP to spend 3", "Next match Bull vs Ace Brawl, 15 Jan 2027"):
        assert told in text
    assert "Last result Ace def. Crow" in text


def test_a_wrestler_is_built_tried_declined_changed_and_accepted(gm, served, sam):
    alex = served.join("Alex", "--gm")
    before = gm.events()
    page = sam.open("me").follow("Build another").do("See how they would fare", **SHEET)
    assert "How Eel would fare" in page.text
    assert gm.json("inbox list") == []
    assert "A new wrestler: Eel Waiting for the GM" in page.do("Send to the GM").text
    page = alex.open("gm").follow("A new wrestler: Eel")
    assert "How Eel would fare" in page.text
    page.do("Decline it", reason="Too plain")
    assert gm.events() == before
    page = sam.open("me")
    assert "Declined. Too plain" in page.text
    page = page.follow("Change it").do("See how they would fare", agility=8, charisma=4)
    page.do("Send to the GM")
    alex.open("gm/inbox/i2").do("Put them on the roster")
    eel = gm.json("wrestler show Eel")
    assert (eel["player"], eel["attributes"]["agility"]) == ("Sam", 8)
    assert eel["finishers"][1] == {"name": "Coil", "kind": "submission"}
    assert gm.json("history")[-1]["actor"] == "Sam"
    assert sam.client.get("api/me").json()["wrestlers"] == ["Ace", "Eel"]


def test_a_sheet_that_is_changed_after_its_trial_is_tried_again(gm, sam):
    page = sam.open("me/build").do("See how they would fare", **SHEET)
    assert "Endurance 33" in page.do("Send to the GM", stamina=5).text
    assert gm.json("inbox list") == []


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"strength": 10, "weight": 2}, "weight", "Strength 10 needs at least 7"),
        ({"strength": 9}, None, "add up to 39, but the budget is 36. Take 3 off."),
        ({"styles": ["Flyer", "Striker", "Vicious"]}, None, "has 3 styles, but may have 2"),
        ({"move_2": "bite"}, "move_1", "Both of Eel's finishers are called Bite"),
        ({"agility": "six"}, "agility", "Agility can't be 'six'"),
        ({"name": "Bull"}, "name", "Bull is already on the roster"),
    ],
)
def test_the_builder_keeps_the_limits(sam, typed, field, words):
    page = sam.open("me/build").press("See how they would fare", **SHEET | typed)
    assert page.status == 400
    assert words in page.text
    assert [one["name"] for one in page.soup.select("[aria-invalid]")] == [field] * bool(field)


def test_xp_is_spent_at_the_books_prices(gm, sam):
    gm("xp award Ace 20 --reason Promo")
    page = sam.open("me").follow("Spend XP").do("Buy for 2 XP")
    page = page.do("Buy for 1 XP", old="Kick", new="Lock", kind="Submission")
    page = page.do("Buy for 7 XP", details="Flyer").do("Buy for 10 XP", details="Agility")
    ace = gm.json("wrestler show Ace")
    assert (ace["xp"]["balance"], ace["endurance"], ace["styles"]) == (0, 37, ["Flyer"])
    assert (ace["attributes"]["agility"], ace["finishers"][1]["name"]) == (7, "Lock")
    assert "Ace needs 2 more XP" in page.text
    assert page.form("Buy for 2 XP").button.has_attr("disabled")
    assert "costs 2 XP, but Ace has 0. Ask the GM." in page.press("Buy for 2 XP").text


def test_each_purchase_can_be_shown_with_its_worth(sam, monkeypatch):
    monkeypatch.setattr("league.web.screens.player.spending._MATCHES_FOR_EACH", 6)
    page = sam.open("me/xp/w1").follow("What is each worth?")
    assert "% of matches against this roster" in page.text
    offers = [label.get_text() for label in page.soup.select(".choices label")]
    assert len(offers) == 21 + 6
    assert all("in 100" in offer or "No clear gain" in offer for offer in offers)


def test_standing_orders_are_set_and_withdrawn_in_plain_words(gm, sam):
    page = sam.open("me").follow("Standing orders")
    page = page.do("Save the orders", cover="Only after a finisher", favourite=["Taunts", "Defend"])
    assert gm.json("wrestler show Ace")["tactics"] == {
        "favourite": "taunt,defend",
        "cover": "finisher",
    }
    page.do("Save the orders", cover="Whatever suits", favourite=[])
    assert gm.json("wrestler show Ace")["tactics"] == {}


def test_a_challenge_is_accepted_and_booked(gm, served, sam):
    kim, alex = served.join("Kim"), served.join("Alex", "--gm")
    gm("card new Night --date 2027-01-08")
    page = sam.open("me").do("Send the challenge", opponent="Bull", title="World", text="Now.")
    assert "Waiting for Kim to answer" in page.text
    page = kim.open("me")
    assert "Ace challenges Bull for World Now." in page.text
    page = page.do("Accept")
    assert "Waiting for you" not in page.text
    assert "Sent to the GM Ace challenges Bull for World Both have agreed" in page.text
    page = alex.open("gm/cards/c1")
    assert "Both have agreed" in page.text
    page.do("Book it")
    assert [(m["line"], m["titles"]) for m in gm.json("match list")] == [("Ace vs Bull", ["World"])]
    assert "Accepted" in sam.open("me").text


def test_a_challenge_is_declined_or_withdrawn(gm, served, sam):
    kim = served.join("Kim")
    sam.open("me").do("Send the challenge", opponent="Bull")
    kim.open("me").do("Turn it down", reason="Not yet")
    page = sam.open("me")
    assert "Kim turned it down: Not yet" in page.text
    page.do("Send the challenge", opponent="Crow").do("Withdraw")
    assert [item["status"] for item in gm.json("inbox list --all")] == ["declined", "withdrawn"]


def test_a_die_is_disputed_from_its_page_and_the_answer_is_shown_there(gm, served, sam):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    gm("match run m1 --seed 1")
    link = sam.open("dice/m1-1.html").soup.select_one("#die-5 .dispute")["href"]
    sam.open(link.removeprefix("../")).do("Open the dispute", text="<b>Cocked</b>")
    (dispute,) = gm.json("dispute list")
    in_round = next(
        step["round"]
        for step in gm.json("match audit m1")["steps"]
        if 5 in [roll["n"] for roll in step["rolls"]]
    )
    assert (dispute["by"], dispute["die"], dispute["round"]) == ("Sam", 5, in_round)
    served.join("Alex", "--gm").open("gm/matches/m1").do(
        "Dismiss the dispute", reason="It lay flat"
    )
    for path in ("matches/m1.html", "dice/m1-1.html"):
        assert "<b>Cocked</b> Dismissed The GM: It lay flat" in served.visitor().open(path).text
    assert "The GM: It lay flat" in sam.open("me").text


def test_they_are_told_when_a_match_is_waiting_for_them(gm, served, sam):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    gm("match start m1 --human Ace --seed 1")
    assert "Waiting for you Ace vs Bull Your turn" in sam.open("me").text
    me = {"name": "Sam", "role": "player", "wrestlers": ["Ace"], "waiting": ["m1"]}
    assert sam.client.get("api/me").json() == me
    assert served.join("Kim").client.get("api/me").json()["waiting"] == []


def test_they_can_sign_in_a_second_device(served, sam):
    page = sam.open("me").do("Sign in on another device")
    assert page.soup.select(".invitation svg")
    tablet = served.visitor()
    assert tablet.open(page.soup.select_one("#link")["value"]).do("Sign in as Sam").path == "/me"
    tablet.open("me").do("Sign out on this device")
    assert (tablet.open("me").status, sam.open("me").status) == (401, 200)


def test_they_are_told_of_a_dispute_of_their_match_and_of_what_the_correction_cost(gm, served, sam):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("xp award Ace 2 --reason Won --match m1")
    gm("xp spend Ace endurance")
    served.join("Kim").run("dispute.open", match="m1", text="He had a chair")
    assert "Kim disputes Ace vs Bull Not answered yet. He had a chair" in sam.open("me").text
    gm("match overturn m1 'Bull def. Ace' --reason 'The tape' --revoke-xp --dispute d1")
    page = sam.open("me")
    for told in (
        "Was: Ace def. Bull by pinfall. Now: Bull def. Ace by pinfall.",
        "After a correction Ace no longer holds the World title. It is held by Bull.",
        "Ace's reign with the World title (2027-01-01 onward, 0 defenses) no longer counts.",
        "XP owed 2",
        "Ace's XP went from 0 to -2. What was bought stays",
        "It answers Kim's dispute.",
        "The tape",
    ):
        assert told in page.text
    assert "Not answered" not in page.text
    assert page.follow("Overturned").path.endswith("corrections.html")
    gm("undo")
    text = sam.open("me").text
    assert "Ace's XP went from -2 to 0." in text
    assert "from 0 to -2" not in text
    assert "Ace now holds the World title." in text
    assert "no longer holds" not in text
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow")
    text = sam.open("me").text
    assert "After a correction" not in text
    assert "Ace gained a reign with the World title (2027-01-01 onward, 0 defenses)." in text


@pytest.mark.parametrize(
    ("correction", "told"),
    [
        ("match void m1 --later recount", "Ace vs Crow, at Show 2027-01-08, depended on it"),
        ("match void m1 --later void", "Was: Crow def. Ace by pinfall. Now: void."),
        ("match unrecord m2", "Now: no result."),
        ("match rewind m2", "Now: being replayed."),
        ("xp revoke x1", "Ace's XP went from 1 to 0."),
    ],
)
def test_any_correction_is_told_to_those_it_reached_and_no_others(gm, served, correction, told):
    gm("title award World Duke --date 2026-12-01")
    gm.result("2027-01-01", "Crow vs Duke", "Crow def. Duke", "--title World")
    gm.result("2027-01-08", "Ace vs Crow", "Crow def. Ace", "--title World")
    gm("xp award Ace 1 --reason Grit")
    gm(f"{correction} --reason Tape")
    assert told in served.join("Sam").open("me").text
    assert "corrected" not in served.join("Kim").open("me").text


def test_a_champion_is_told_of_a_reign_lost_in_no_match_of_theirs(gm, served, sam):
    gm.enter("Bull Jr")
    for champion in ("Ace", "Bull Jr"):
        gm("title award World --date 2027-01-01", champion)
        gm("undo")
    assert "Ace no longer holds the World title. Nobody holds it." in sam.open("me").text
    assert "corrected" not in served.join("Kim").open("me").text


def test_the_builder_credits_each_move_to_the_attributes_that_the_book_gives_it(sam):
    fields = sam.open("me/build").soup.select(".scores .field")
    hints = {field.input["name"]: field.small.text for field in fields}
    for move, attributes in {
        "Body Blow": {"strength"},
        "Cheap Shot": {"technique"},
        "Flying": {"agility", "weight"},
        "dodging": {"agility"},
        "grapple": {"strength", "technique", "agility"},
        "submission": {"technique", "stamina"},
        "pins": {"strength", "weight"},
        "Endurance": {"strength", "stamina"},
        "kicking out": set(),
    }.items():
        assert {name for name, hint in hints.items() if move.lower() in hint.lower()} == attributes
