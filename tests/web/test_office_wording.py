"""The office names what it speaks of, and offers only what there is."""

from contextlib import closing

import pytest

from league.app import reading
from league.reports.history.summaries import spelled_out
from league.store.database import Database
from tests.web.people import serving


@pytest.fixture
def alex(gm):
    gm("card new Night --date 2027-01-08")
    with serving(gm) as served:
        yield served.join("Alex", "--gm")


def test_matches_that_are_unbooked_together_are_named(gm, alex):
    gm("card book c1 'Ace vs Bull'")
    gm("card book c1 'Crow vs Duke'")
    gm("match unbook m1 m2")
    assert "Unbooked Ace vs Bull; Crow vs Duke" in alex.open("gm/history").text


def test_a_debt_leads_to_its_ledger(gm, alex):
    gm("xp award Bull 2 --reason Promo")
    gm("xp spend Bull endurance")
    gm("xp revoke x1 --reason Slip")
    page = alex.open("gm").follow("see their ledger")
    assert (page.path, page.soup.select_one("#xp h2").text) == ("/gm/wrestlers/w2", "XP")


@pytest.mark.parametrize(("size", "offered"), [(1, ["Suggest a card of 2"]), (2, []), (6, [])])
def test_a_longer_card_is_offered_only_if_four_wrestlers_can_fill_it(alex, size, offered):
    links = alex.open(f"gm/cards/c1?suggest={size}").soup.select("a")
    assert [link.text for link in links if "a card of" in link.text] == offered


def test_a_change_of_character_has_a_short_heading_and_its_bold(gm, alex):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler propose Ace --hometown Leeds --bio 'He **bites**.'")
    page = alex.open("gm/inbox/i1")
    assert (page.soup.h1.text, page.soup.strong.text) == ("A change to Ace", "bites")
    assert "Hometown: Leeds" in page.text


def test_an_xp_entry_takes_an(gm):
    with closing(Database.open(gm.location)) as database, reading(database) as view:
        assert spelled_out(view, "It gave x1 to Ace") == "It gave an XP entry to Ace"
