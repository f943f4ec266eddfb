"""A card's page as its story, its link preview, and the feed."""

from datetime import datetime
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from tests.web.people import serving
from tests.web.reading import Html, visiting

ATOM = {"": "http://www.w3.org/2005/Atom"}
NAME = 'Night <b> & "Co"'


@pytest.fixture
def played(gm):
    gm.enter("Echo")
    gm("card new --date 2027-01-08", NAME)
    gm("card book c1 'Ace vs Bull vs Crow vs Duke vs Echo' --type rumble")
    gm("card book c1 'Ace vs Bull' --title World --force")
    gm("card run c1 --seed 1")
    gm("card new Later --date 2027-01-15")
    gm("card book Later 'Crow vs Duke'")
    return gm


def test_the_page_and_the_feed_tell_what_the_terminal_does_built_or_served(played, tmp_path):
    played("site", tmp_path)
    told = played.json("card show c1 --story")["story"]
    with visiting(played) as client:
        assert client.get("/api/cards/c1?story=true").json()["story"] == told
        page, feed = client.get("/cards/c1.html"), client.get("/feed.xml")
    assert feed.headers["content-type"] == "application/atom+xml"
    assert feed.content == (tmp_path / "feed.xml").read_bytes()
    root = ElementTree.fromstring(feed.content)
    (entry,) = root.findall("entry", ATOM)
    assert entry.findtext("title", namespaces=ATOM) == f"{NAME}, 8 Jan 2027"
    assert entry.find("link", ATOM).get("href") == "cards/c1.html"
    for element in (root, entry):
        assert element.findtext("id", namespaces=ATOM).startswith("urn:uuid:")
        assert datetime.fromisoformat(element.findtext("updated", namespaces=ATOM)).tzinfo
    paragraphs = [part["text"] for match in told["matches"] for part in match["paragraphs"]]
    built = (tmp_path / "cards/c1.html").read_text("utf-8")
    for html in (built, page.text, entry.findtext("content", namespaces=ATOM)):
        assert all(text in Html(html).text for text in (told["opening"], *paragraphs))
        assert "Crow vs Duke" in html


def test_the_preview_names_the_main_event_and_no_result(played):
    with visiting(played) as client:
        page = BeautifulSoup(client.get("/cards/c1.html").text, "html.parser")
    tags = {tag["property"]: tag["content"] for tag in page.select("meta[property]")}
    assert tags["og:title"] == f"{NAME}, 8 Jan 2027"
    assert "World title" in tags["og:description"]
    played("match overturn m2 'Ace vs Bull - draw' --reason Ropes")
    assert played.json("card show c1 --story")["story"]["opening"] == tags["og:description"]


def test_a_rumble_has_a_bar_and_a_row_for_each_entrant(played):
    with visiting(played) as client:
        for path in ("/cards/c1.html", "/matches/m1.html"):
            page = BeautifulSoup(client.get(path).text, "html.parser")
            rows = page.select("[aria-label='Entries and eliminations'] tbody th")
            assert [row.text for row in rows] == ["Ace", "Bull", "Crow", "Duke", "Echo"]
            assert (len(page.select(".timeline rect")), len(page.select("rect.running"))) == (5, 1)
            assert not page.select("polyline")


def test_a_built_story_is_written_again_when_only_its_words_have_changed(played, tmp_path):
    played("site", tmp_path)
    played("wrestler edit Ace --short-name Acey --date 2027-01-01")
    played("site", tmp_path)
    for path in ("cards/c1.html", "feed.xml"):
        assert "Acey" in (tmp_path / path).read_text("utf-8")
    assert played.json("site", tmp_path)["written"] == 0


def test_a_private_league_keeps_its_feed_from_visitors(played):
    with serving(played, private=True) as served:
        assert served.visitor().client.get("feed.xml").status_code == 401
        assert served.join("Sam").client.get("feed.xml").status_code == 200


def test_the_gm_loads_lines_from_the_office(played):
    with serving(played) as served:
        alex = served.join("Alex", "--gm")
        page = alex.open("gm/cards").follow("The lines")

        def upload(text):
            data = {k: v for k, v in page.filled("Load them").items() if k != "file"}
            return alex.client.post("gm/commentary", data=data, files={"file": ("own.toml", text)})

        assert "did you mean" in upload(b'stake.vacnt = "Nobody."').text.lower()
        assert upload(b'stake.vacant = "Nobody has the {title}."').status_code == 200
        assert "Nobody has the World title." in alex.open("cards/c1.html").text
        assert "Nobody has the {title}." in alex.open("gm/commentary").text
