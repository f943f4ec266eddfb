"""The office names what it speaks of, and offers only what there is."""

from contextlib import closing

import pytest

from league.app import reading
from league.reports.history.summaries import spelled_out
from league.reports.play.answers import AnswerReport
from league.reports.play.audit import Audit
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


def test_a_sentence_is_whole_without_its_ids(gm):
    gm.enter("Rey (Jr)")
    gm("card new Night --date 2027-01-08")
    gm("card book c1 'Ace vs Bull'")
    gm("card book c1 'Rey (Jr) vs Crow'")
    gm("xp award Ace 2 --reason Grit")
    expected = {
        "In m1, Ace has an edge (Us vs them).": "In Ace vs Bull, Ace has an edge (Us vs them).",
        "Planned the angle i1 for m1, at a pin": "Planned the angle for Ace vs Bull, at a pin",
        "Booked m1, Ace vs Duke, on Night": "Booked Ace vs Duke, on Night",
        "Booked m2, Rey (Jr) vs Crow, on Night": "Booked Rey (Jr) vs Crow, on Night",
        "m9, Ace vs Duke, comes off its card.": "Ace vs Duke comes off its card.",
        "m1 is now Ace vs Bull.": "The match is now Ace vs Bull.",
        "Audit of m1: Ace vs Bull": "Audit of Ace vs Bull",
        "m9 is void. m1, m2 stand.": "A match is void. Ace vs Bull, Rey (Jr) vs Crow stand.",
        "It stands: x1 to Ace": "It stands: an entry of 2 XP to Ace",
        "It gave x9 to Ace": "It gave an XP entry to Ace",
        "Revoked x1, 2 XP of Ace's": "Revoked 2 XP of Ace's",
        "Ace keeps the XP for it (x1).": "Ace keeps the XP for it.",
        "Ace's purchase x1 stands": "Ace's purchase stands",
        "Match bm1, 2027-01-08": "Match, 2027-01-08",
    }
    with closing(Database.open(gm.location)) as database, reading(database) as view:
        assert {text: spelled_out(view, text) for text in expected} == expected


def test_the_choice_about_later_matches_comes_before_the_standings(gm, alex):
    gm("title award World Bull --date 2026-12-01")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-02", "Ace vs Crow", "Crow def. Ace", "--title World")
    page = alex.open("gm/matches/m1").do("See what would change", "Void the match", reason="Tape")
    shown = page.soup.select(".preview :is(input[name=later], table)")
    assert [tag.name for tag in shown][:4] == ["input", "input", "input", "table"]


def test_the_dice_tell_a_finisher_in_words():
    answer = AnswerReport(3, "Ace", "move", "finisher_2", "Sam")
    report = Audit("m1", True, (), 1, rules="wrestling", answers=(answer,))
    assert report.answered(3) == "Answered by Sam for Ace: their second finisher."
