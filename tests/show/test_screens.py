"""The show in the browser, with no JavaScript: Sam plays Ace, Jo plays Bull, and Alex is the GM."""

import re
from urllib.parse import urljoin

import pytest

from league.web.api.routes import REPORTS
from league.web.screens.catalog import SCREENS
from tests.show.conftest import DUE
from tests.show.pictures import picture
from tests.web.people import Page, serving


@pytest.fixture
def league(night):
    with serving(night) as served:
        yield served


def test_a_promo_is_written_scored_and_put_on_the_card(league, set_clock):
    sam, jo, alex = league.join("Sam"), league.join("Jo"), league.join("Alex", "--gm")
    page = sam.open("me").follow("Your promo for Night")
    page = page.do("Send the promo", text="First go.")
    assert page.soup.select_one(".done").text.strip() == "Sent Ace's promo for Night."
    page.do("Send it again", text="A **zebra** <b>@everyone</b>")
    stale = jo.open("me/promos/c1")
    desk = alex.open("gm").follow("Promos for Night are due")
    assert "Nothing from Bull" in desk.text
    assert "Put it on the card" not in desk.text
    set_clock(DUE)
    assert stale.press("Send the promo", text="Late").status == 409
    read = jo.open("me").follow("Read the promos")
    assert str(read.soup.select_one(".prose p")) == (
        "<p>A <strong>zebra</strong> &lt;b&gt;@everyone&lt;/b&gt;</p>"
    )
    desk = alex.open("gm/promos/c1")
    assert "from 0 to 10" in desk.press("Score it", points=11).text
    assert "Scored 0 of 10" in desk.do("Score it", points=0).do("Put it on the card").text
    assert league.visitor().open("cards/c1.html").soup.find("strong", string="zebra")


def test_a_form_that_has_gone_says_why_and_gives_its_words_back(league, set_clock):
    words, sam = "Too **slow**\n</textarea>", league.join("Sam")
    sent = sam.open("me/promos/c1").do("Send the promo", text="First go.")
    blank = league.join("Jo").open("me/promos/c1")

    def refusal(page, button):
        back = page.press(button, text=words)
        assert (back.status, back.soup.select_one("textarea[readonly]").text) == (409, words)
        return back.text

    league.gm("promo score i1 5")
    assert "Ace's promo has been scored, so it can't change" in refusal(sent, "Send it again")
    set_clock(DUE)
    assert "too late: the deadline for Night was" in refusal(blank, "Send the promo")
    league.gm("card new Other --date 2027-01-15")
    other = sam.open("me/promos/c2")
    league.gm("undo")
    assert "moved on" in refusal(other, "Send the promo")


def test_a_player_may_rewrite_just_what_the_command_would_take(league):
    gm, sam = league.gm, league.join("Sam")
    sam.open("me/promos/c1").do("Send the promo", text="First go.")
    gm("promo score i1 5")
    gm("wrestler rename Ace Deuce --date 2027-02-01")
    page = sam.open("me/promos/c1")
    assert "Scored 5 of 10" in page.text
    assert not page.soup.select("textarea")
    gm("promo decline i1 --reason Rude")
    page = sam.open("me/promos/c1")
    assert "Withdraw" not in page.text
    page.do("Send it again", text="Second go.")
    assert [(p["text"], p["answer"]) for p in gm.json("promo list c1")] == [("Second go.", None)]


def test_the_public_status_gives_no_secret_score_away(league, set_clock):
    def status():
        return " ".join(league.visitor().client.get("api/status").json()["attention"])

    gm = league.gm
    gm.result("2027-01-01", "Ace vs Bull", "Bull def. Ace")  # which gives Ace room for XP
    gm("promo submit Ace --card c1 --text Words")
    gm("promo score i1 9")
    gm("match record m1 'Crow def. Duke'")
    assert "stood out" not in status()
    gm("xp award Crow 1 --reason Won --match m1")
    gm("match overturn m1 'Duke def. Crow' --reason Tape")
    assert "Ace" not in status()
    set_clock(DUE)
    assert "has XP to suggest, for Duke, Ace" in status()


def test_the_gm_moves_a_deadline_in_a_time_zone(league):
    page = league.join("Alex", "--gm").open("gm/cards/c1").follow("Promos")
    page.do("Set the deadline", day="2027-01-06", time="19:30", zone="Asia/Tokyo")
    assert league.gm.json("card show c1")["deadline"]["at"] == "2027-01-06T19:30:00+09:00"
    assert "6 Jan 2027 19:30 Asia/Tokyo" in league.visitor().open("cards/c1.html").text


def test_no_page_reply_feed_or_export_that_a_player_can_get_has_a_secret(league, tmp_path):
    gm, jo = league.gm, league.join("Jo")
    gm("promo submit Ace --card c1 --text 'A zebra.'")
    gm("promo score i1 9")
    gm("angle new m2 run-in Crow against Bull --at 900 --reason 'A zebra.'")
    gm("match run m1")
    gm("match start m2 --human Bull")
    gm("site", site := tmp_path / "site")
    gm("export", tmp_path / "league.jsonl")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    paths = [path.relative_to(site).as_posix() for path in files if site in path.parents]
    for place in ("c1", "m2", "w1", "w2", "i1", "i2"):
        routes = (*SCREENS, *(f"api{route}" for route in REPORTS))
        paths += (re.sub(r"\{.*?\}", place, route) for route in routes)
    replies = [jo.client.get(path) for path in dict.fromkeys(paths)]
    assert sum(reply.status_code == 200 for reply in replies) > 50
    for name in ("promo.list", "angle.list", "card.show"):
        replies.append(jo.run(name, card="c1"))
    replies.append(jo.run("card.show", card="c1", story=True))
    for name in ("inbox.show", "inbox.withdraw", "challenge.decline", "angle.drop"):
        replies += (jo.run(name, id=item) for item in ("i1", "i2"))
    replies.append(jo.run("match.answer", match="m2", answers=["auto"]))
    texts = {str(r.url): r.text for r in replies} | {f: f.read_text() for f in files}
    assert [place for place, text in texts.items() if re.search("zebra|run-in Crow", text)] == []
    alex = league.join("Alex", "--gm")
    assert "zebra" in alex.open("gm/promos/c1").text
    assert "run-in Crow" in alex.open("gm/matches/m2").text


def _upload(page, button, data, **typed):
    fields = page.filled(button, **typed)
    del fields["portrait"]
    files = {"portrait": ("me.png", data)}
    return Page(page.person, page.person.client.post(page.path, data=fields, files=files))


def test_a_player_sends_a_character_and_a_portrait_and_the_gm_accepts_then_hides_it(league):
    sam, alex = league.join("Sam"), league.join("Alex", "--gm")
    page = sam.open("me").follow("Character")
    refused = _upload(page, "Send to the GM", b"junk", hometown="Leeds")
    assert refused.soup.select_one("[aria-invalid]")["name"] == "portrait"
    assert refused.soup.select_one("[name=hometown]")["value"] == "Leeds"
    typed = {"alignment": "Heel", "hometown": "Leeds", "finisher_1": "a punt"}
    assert "Waiting for the GM" in _upload(page, "Send to the GM", picture(), **typed).text
    item = alex.open("gm").follow("A change to Ace")
    assert item.soup.select_one("img.portrait")["src"].startswith("data:image/jpeg;base64,/9j/")
    item.do("Accept it")
    shown = league.visitor().open("wrestlers/ace.html")
    assert "Heel · From Leeds" in shown.text
    assert "a punt" in shown.text
    address = urljoin(str(shown.response.url), shown.soup.select_one("img.portrait")["src"])
    assert sam.client.get(address).headers["Content-Type"] == "image/jpeg"
    office = alex.open("gm/wrestlers/w1").follow("Character").do("Save the character", hometown="")
    office.do("Hide these", parts="Portrait")
    assert sam.client.get(address).status_code == 404
    assert "Leeds" not in sam.open("wrestlers/ace.html").text


def test_the_gm_dresses_a_match_before_the_bell_and_writes_of_it_after(league):
    alex = league.join("Alex", "--gm")
    page = alex.open("gm/matches/m2").do("Set the edge", name="Bull", endurance=2, reason="Home")
    page = page.do("Save", shot="World")
    page = page.do("Plan it", "run-in", who="Crow", victim="Ace", at=1)
    page = page.do("Plan it", "referee", moment="At the first near fall")
    assert "in this match already" in page.press("Plan it", "manager", who="Bull").text
    page = page.do("Call it off", "near fall").do("Roll it")
    assert "It happened in round 1" in page.text
    assert "near fall:" not in page.text
    page.do("Save", "closing word", text="A *classic*.")
    public = league.visitor().open("matches/m2.html")
    for words in ("+2 Endurance (Home)", "shot at the World title", "A planned angle: run-in"):
        assert words in public.text
    assert public.soup.find("em", string="classic")
    league.gm("match record m1 'Crow def. Duke'")
    alex.open("gm/matches/m1").do("Save", "write-up", text="It went **long**.")
    assert league.visitor().open("matches/m1.html").soup.find("strong", string="long")
    league.gm("card book c1 'Ace vs Bull vs Crow' --type rumble --force")
    drawn = alex.open("gm/matches/m3").do("Draw the order of entry")
    assert "Order of entry" not in [heading.text for heading in drawn.soup.select("h2")]


def test_with_no_deadline_no_promo_goes_on_the_card_before_the_bell(league):
    gm, alex = league.gm, league.join("Alex", "--gm")
    gm("card edit c1 --deadline none")
    gm("promo submit Ace --card c1 --text 'A zebra.'")
    for command in ("promo air i1", "inbox accept i1"):
        assert "secret until the first bell" in gm.refused(command)
    assert "Put it on the card" not in alex.open("gm/promos/c1").text
    gm("match start m1 --human Crow")
    alex.open("gm/promos/c1").do("Put it on the card")
    gm("card edit c1 --deadline '2999-01-01 20:00 UTC'")
    assert "but for those already on the card" in league.join("Jo").open("me/promos/c1").text
