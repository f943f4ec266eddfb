"""A player's phone has no command line, so no page or route may name a command or a flag."""

import re

import pytest

from tests.web import leagues
from tests.web.reading import Html, files_in, visiting
from tests.web.test_server import every_report

TERMINAL = re.compile(r"`league\b|\bleague [a-z]+ (?:list|new|show)\b|(?<![\w-])--[a-z]+")


def founded(gm):
    gm("init Test")


def neglected(gm):
    """A vacant belt, XP to give, a debt, an empty card, a deadlock and an idle tournament."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm("xp award Duke 2 --reason grit")
    gm("xp spend Duke endurance")
    gm("xp revoke x1 --reason slip")
    gm("tournament new Cup --type knockout Ace Bull")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m2 'Ace vs Bull - draw'")
    gm.result("2027-01-15", "Crow vs Duke", "Crow def. Duke")
    gm("tournament new Shield --type knockout Crow Duke")
    gm("card new Gala --date 2027-02-01")


def unknown_to_every_route(client):
    for path in client.get("/api/openapi.json").json()["paths"]:
        url = path.format(name="Zzyzx", match="m999", fight="bf999")
        asked = {"a": "Zzyzx", "b": "Qq", "season": "Zzyzx"}
        for query in (asked, {"division": "Zzyzx"}, {"as_of": "1999-01-01"}, {"as_of": "soon"}):
            yield client.get(url, params=query)


@pytest.mark.parametrize("league", [founded, neglected, leagues.everything])
def test_no_page_route_or_refusal_names_a_command(built, league, tmp_path):
    gm = built(league)
    gm("site", tmp_path)
    shown = {
        path: Html(content.decode()).text
        for path, content in files_in(tmp_path).items()
        if not path.startswith("assets/")
    }
    with visiting(gm) as client:
        others = ("/api/openapi.json", "/api/tournaments/Cup", "/api/nope", "/nope.html")
        answers = [*every_report(client), *unknown_to_every_route(client), *map(client.get, others)]
        answers.append(client.post("/index.html"))
    assert {answer.status_code for answer in answers} == {200, 400, 404, 405}
    shown |= {str(answer.url): answer.text for answer in answers}
    assert {where: text for where, text in shown.items() if TERMINAL.search(text)} == {}


@pytest.mark.parametrize(
    ("plain", "command"),
    [
        ("World is vacant: book a match for it, or award it.", "`league title award`"),
        ("Gala has no matches yet: ask for suggestions.", "`league card suggest c4`"),
        ("Shield has no match coming: book it.", "`league tournament book"),
        ("Duke is 2 XP in debt: see their ledger.", "`league xp ledger Duke`"),
        ("Cup: Ace vs Bull needs a rematch", "`league tournament advance"),
    ],
)
def test_the_terminal_gives_the_command_for_what_the_site_puts_plainly(built, plain, command):
    gm = built(neglected)
    with visiting(gm) as client:
        assert plain in " ".join(client.get("/api/status").json()["attention"])
    assert command in " ".join(gm("status").split())
