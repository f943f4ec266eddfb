"""Every route and command, crossed with everyone. Ace is Sam's, and Bull is Kim's."""

import re

import pytest

from league.app.catalog import use_cases
from league.web.api.routes import REPORTS
from league.web.screens.catalog import SCREENS
from tests.app.test_permissions import FOR_THEIR_OWN, LOCAL_ONLY, PUBLIC
from tests.cli.bowl.referee import SCORES, found
from tests.support.gm import SHEET
from tests.web.people import serving

EVERYONE = ("visitor", "revoked", "player", "other", "gm")
SIGNED_IN, OWNER, GM = EVERYONE[2:], ("player", "gm"), ("gm",)

PAGES = {
    "/me": SIGNED_IN,
    "/me/help": SIGNED_IN,
    "/me/build": SIGNED_IN,
    "/me/xp/{wrestler}": OWNER,
    "/me/orders/{wrestler}": OWNER,
    "/me/characters/{character}": OWNER,
    "/me/gimmick/{wrestler}": OWNER,
    "/me/promos/{card}": SIGNED_IN,
    "/gm/promos/{card}": GM,
    "/me/dispute/{match}": SIGNED_IN,
    "/me/ring/{contest}": SIGNED_IN,
    "/watch": EVERYONE,
    "/watch/{subject}": EVERYONE,
    "/replay/{subject}": EVERYONE,
    "/gm": GM,
    "/gm/inbox/{item}": GM,
    "/gm/cards": GM,
    "/gm/cards/{card}": GM,
    "/gm/commentary": GM,
    "/gm/matches/{match}": GM,
    "/gm/roster": GM,
    "/gm/wrestlers/{wrestler}": GM,
    "/gm/teams/{team}": GM,
    "/gm/titles": GM,
    "/gm/titles/{title}": GM,
    "/gm/import": GM,
    "/gm/import/results": GM,
    "/gm/import/lineage": GM,
    "/gm/import/roster": GM,
    "/gm/players": GM,
    "/gm/history": GM,
    "/gm/history/{number}": GM,
    "/api/me": SIGNED_IN,
    "/api/openapi.json": EVERYONE,
    "/assets/{name}": EVERYONE,
    "/{path}": EVERYONE,
}
TESTED_BY_THEMSELVES = {"/api/commands/{name}", "/join/{code}", "/sign-out", "/sign-out-elsewhere"}
STREAMS = {
    "/me/ring/{contest}/live": SIGNED_IN,
    "/watch/{subject}/live": EVERYONE,
    "/api/matches/{match}/live": EVERYONE,
}
PLACES = {
    "wrestler": "w1",
    "character": "character-2-3",
    "match": "m1",
    "contest": "m1",
    "subject": "c1",
    "item": "i1",
    "card": "c1",
    "team": "g1",
    "title": "t1",
    "number": "2",
    "name": "screens.css",
    "path": "index.html",
}

_SHEET = dict.fromkeys(("strength", "technique", "agility", "stamina", "charisma", "weight"), 6)
_SHEET |= {"name": "Eel", "finishers": ["Slam:power", "Kick:body_blow"]}
ABOUT_SAMS = {
    "player.invite": ({"name": "Sam"}, OWNER),
    "wrestler.forecast": (_SHEET | {"weight": 1}, SIGNED_IN),
    "wrestler.submit": (_SHEET, SIGNED_IN),
    "wrestler.edit": ({"name": "Ace", "tactics": ["cheat=never"]}, OWNER),
    "wrestler.propose": ({"name": "Ace", "bio": "Mine"}, OWNER),
    "challenge.new": ({"name": "Ace", "opponent": "Crow"}, OWNER),
    "challenge.accept": ({"id": "i2"}, OWNER),
    "challenge.decline": ({"id": "i2"}, OWNER),
    "inbox.withdraw": ({"id": "i1"}, OWNER),
    "promo.submit": ({"name": "Ace", "card": "c1", "text": "Mine"}, OWNER),
    "promo.list": ({"card": "c1"}, SIGNED_IN),
    "dispute.open": ({"match": "m1", "text": "No"}, SIGNED_IN),
    "xp.spend": ({"name": "Ace", "purchase": "endurance"}, OWNER),
    "xp.advise": ({"name": "Ace", "matches": 20_000}, OWNER),
    "match.answer": ({"match": "m1", "answers": ["1"]}, OWNER),
    "bowl.fight.answer": ({"fight": "bf1", "answers": ["auto"]}, OWNER),
    "match.ask": ({"match": "m1", "name": "Ace", "when": "all"}, OWNER),
    "bowl.fight.ask": ({"fight": "bf1", "name": "Grim", "when": "key-moments"}, OWNER),
    "bowl.advance.roll": ({"name": "Grim"}, OWNER),
    "bowl.advance.pick": ({"name": "Grim", "skill": "Block"}, OWNER),
    "bowl.card.hand": ({"name": "Grim"}, OWNER),
    "bowl.card.play": ({"name": "Grim", "card": "1"}, OWNER),
}
"""For each command that is open to players, a call about what is Sam's, and who may make it."""


def _peopled(gm):
    gm("init Test")
    found(gm)
    gm.enter("Ace", "Bull", "Crow", "Duke")
    for wrestler, player in (("Ace", "Sam"), ("Bull", "Kim"), ("Duke", "Lee")):
        gm(f"wrestler edit {wrestler} --player {player}")
    gm("title new World")
    gm("team new Duo Crow Duke")
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow")
    gm("challenge new Ace Duke --text 'For Lee alone'")
    gm("challenge new Crow Ace --text 'For Sam alone'")
    gm(f"wrestler submit 'Secret Weapon' --player Sam {SHEET}")
    gm(f"bowl character new Grim --team Reavers {SCORES} --skill Bluff --player Sam")
    gm("bowl episode start Reavers")
    gm("bowl fight start 'Grim vs Grum' --human Grim")


@pytest.fixture
def league(built):
    with serving(built(_peopled)) as served:
        yield served


@pytest.fixture
def people(league):
    names = {"player": "Sam", "other": "Kim", "revoked": "Lee"}
    joined = {who: league.join(name) for who, name in names.items()}
    league.gm("player revoke Lee")
    return joined | {"gm": league.join("Alex", "--gm"), "visitor": league.visitor()}


def _refusal_for(who):
    return 403 if who in SIGNED_IN else 401


def _routes(routes, prefix=""):
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from _routes(inner.routes)
        else:
            yield route.path.replace(":path", "")


def test_every_route_has_a_row(league):
    reports = {f"/api{path}".replace(":path", "") for path in REPORTS}
    assert set(_routes(league.app.routes)) == {*PAGES, *STREAMS} | TESTED_BY_THEMSELVES | reports


@pytest.mark.parametrize("private", [False, True])
def test_each_page_opens_for_those_who_may_and_nobody_else(league, people, private):
    with serving(league.gm, private=private) as served:
        for who, person in people.items():
            client = served.visitor().client
            client.cookies = person.client.cookies
            for route, allowed in PAGES.items():
                if route == "/api/openapi.json":
                    continue  # it is slow to make, and says nothing of the league
                allowed = (
                    SIGNED_IN
                    if private and not route.startswith("/assets") and allowed is EVERYONE
                    else allowed
                )
                status = client.get(route.format_map(PLACES)).status_code
                assert status == (200 if who in allowed else _refusal_for(who)), (who, route)


@pytest.mark.parametrize("private", [False, True])
def test_each_stream_is_refused_to_those_who_may_not(league, people, private, monkeypatch):
    for limit in ("VIEWERS", "OWN_VIEWERS"):  # so that whoever is let in gets a 503
        monkeypatch.setattr(f"league.web.limits.{limit}", 0)
    with serving(league.gm, private=private) as served:
        for who, person in people.items():
            client = served.visitor().client
            client.cookies = person.client.cookies
            for route, allowed in STREAMS.items():
                expected = 503 if who in (SIGNED_IN if private else allowed) else 401
                assert client.get(route.format_map(PLACES)).status_code == expected, (who, route)


def test_a_private_league_shows_no_report_to_a_stranger(league):
    with serving(league.gm, private=True) as served:
        stranger, sam = served.visitor(), served.join("Sam")
        paths = (re.sub(r"\{.*?\}", "m1", path) for path in REPORTS)
        assert {stranger.client.get(f"api{path}").status_code for path in paths} == {401}
        assert sam.client.get("api/status").status_code == 200


def test_a_screens_forms_are_refused_to_whoever_may_not_see_it(league, people):
    before = league.gm.events()
    for route in SCREENS:
        path = route.format_map(PLACES)
        form = people["gm"].open(path).soup.select_one("form[id]")
        data = {one["name"]: one["value"] for one in form.select("[type=hidden]")} if form else {}
        for who in set(EVERYONE) - set(PAGES[f"/{route}"]):
            assert people[who].send(path, data).status == _refusal_for(who), (who, route)
    assert league.gm.events() == before


def test_each_command_runs_for_those_who_may_and_nobody_else(league, people, monkeypatch):
    assert set(ABOUT_SAMS) == FOR_THEIR_OWN
    monkeypatch.setattr("league.app.rates.RateLimit.count", lambda *_, **__: None)
    before, let_in = league.gm.events(), []
    for name in use_cases():
        usual = () if name in LOCAL_ONLY else SIGNED_IN if name in PUBLIC else GM
        # A parameter that doesn't exist is refused next, so nothing slow or lasting is run.
        parameters, allowed = ABOUT_SAMS.get(name, ({"nonsense": 1}, usual))
        let_in += ((who, name, parameters) for who in allowed)
        for who in set(EVERYONE) - set(allowed):
            reply = people[who].run(name, **parameters)
            assert reply.status_code == _refusal_for(who), (who, name, reply.text)
    assert league.gm.events() == before
    for who, name, parameters in let_in:
        reply = people[who].run(name, **parameters)
        assert reply.status_code not in (401, 403), (who, name, reply.text)


def test_nothing_gives_one_person_what_is_anothers(league, people, tmp_path):
    link = people["player"].open("me").do("Sign in on another device")
    theirs = ["For Sam alone", "Secret Weapon", link.soup.select_one("#link")["value"]]
    assert all(words in link.response.text for words in theirs)
    paths = ["me", link.response.url, "me/build?from=i3", "index.html", "search.html", "api/status"]
    for path in paths:
        people["player"].open(path)  # so that any cache has it
        for who in ("other", "revoked", "visitor"):
            text = people[who].client.get(path).text
            assert not [words for words in theirs if words in text], (who, path)
    league.gm("export", tmp_path / "league.jsonl")
    assert not [words for words in theirs if words in (tmp_path / "league.jsonl").read_text()]


def test_a_page_is_cached_for_its_readers_role_alone(people):
    seen = {who: people[who].client.get("matches/m1.html") for who in reversed(EVERYONE)}
    assert [who for who in EVERYONE if "gm/matches/m1" in seen[who].text] == ["gm"]
    assert tuple(who for who in EVERYONE if "me/dispute/m1" in seen[who].text) == SIGNED_IN
    assert seen["player"].headers["Cache-Control"] == "private, no-cache"
    for path in ("me", "api/me"):
        assert people["player"].client.get(path).headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_write_from_another_site_is_refused(league, headers):
    alex, link = league.join("Alex", "--gm"), league.gm.json("player invite Sam")["path"]
    form, before = alex.open("gm/titles").filled("Create the title", name="TV"), league.gm.events()
    replies = [
        alex.client.post("gm/titles", data=form, headers=headers),
        alex.client.post("api/commands/title.new", json={"name": "TV"}, headers=headers),
        alex.client.post(link, headers=headers),
        alex.client.post("sign-out", headers=headers),
        alex.client.post("sign-out-elsewhere", headers=headers),
    ]
    assert [reply.status_code for reply in replies] == [403] * 5
    assert league.gm.events() == before
    own = {"Origin": "http://127.0.0.1:8000", "Sec-Fetch-Site": "same-origin"}
    assert alex.client.post("gm/titles", data=form, headers=own).status_code == 200


def test_a_strange_host_is_refused(league):
    client = league.visitor().client
    strange = ["evil.example", "127.0.0.1.evil.example", "evil@127.0.0.1", "127.0.0.1/x", "", "[::"]
    for host in [*strange, "127.0.0.1:x", "10.0.0.7:8000"]:
        assert client.get("index.html", headers={"Host": host}).status_code == 400, host
    for host in ("localhost:8000", "LOCALHOST", "[::1]:8000"):
        assert client.get("index.html", headers={"Host": host}).status_code == 200, host
