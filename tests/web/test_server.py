"""`league serve`: the same pages, the JSON, and what it keeps to itself."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest

from league.web import served_pages
from tests.web import leagues
from tests.web.reading import Html, files_in, visiting

LIVE = re.compile(r"<script defer src=\S+live\.js.*\n<noscript>.*\n|<p data-served.*?</p>")
"""What only a server can do: keep a page up to date, and lead to the ring or a replay."""
EXAMPLES = {"match": "m1", "fight": "bf1"}
NAMES = {
    "titles": "World",
    "cards": "c2",
    "seasons": "Season One",
    "tournaments": "Winter League",
    "teams": "The Wreckers",
    "feuds": "f1",
}


def every_report(client):
    for path in client.get("/api/openapi.json").json()["paths"]:
        if path.endswith("/live"):  # a stream has no end
            continue
        url = path.format(name=NAMES.get(path.split("/")[2], "Iron Anvil"), **EXAMPLES)
        url = url.replace("/bowl/matches/m1", "/bowl/matches/bm1")
        yield client.get(url, params={"a": "Iron Anvil", "b": "El Halcon"})


def test_a_served_page_is_the_written_one(site, client):
    for path, content in files_in(site).items():
        if not path.startswith("."):
            assert LIVE.sub("", client.get(f"/{path}").text) == content.decode(), path


def test_both_databases_give_a_site_and_serve_it(either, tmp_path):
    either.enter("Ace", "Bull")
    either("card new One --date 2027-01-08")
    either("card book c1 'Ace vs Bull' --time-limit 3")
    either("card run c1")
    either("match void m1 --reason Why")
    either("undo")
    either("site", folder := tmp_path / "site")
    assert either.json("site", folder)["written"] == 0
    with visiting(either) as client:
        for path in ("index.html", "corrections.html", "dice/m1-1.html"):
            assert client.get(f"/{path}").content == (folder / path).read_bytes()
        for path in ("/api/wrestlers/a%00b", "/api/matches/m%00/live", "/watch/%00/live"):
            assert client.get(path).status_code == 400
        assert client.get("/api/matches/m1").json()["status"] == "finished"


def test_a_page_that_many_ask_for_at_once_is_made_once(client):
    with (
        patch.object(served_pages, "render", wraps=served_pages.render) as made,
        ThreadPoolExecutor(6) as room,
    ):
        answers = list(room.map(client.get, ["/dice/m4-1.html"] * 6))
    assert [answer.status_code for answer in answers] == [200] * 6
    assert made.call_count == 1


def test_the_home_page_is_live_during_a_match(full, client):
    assert LIVE.search(client.get("/").text)
    full("match run m17")
    assert not LIVE.search(client.get("/").text)


def test_a_page_follows_the_log_and_is_not_sent_twice(full, client):
    first = client.get("/matches/m4.html")
    since = {"If-None-Match": first.headers["ETag"]}
    assert client.get("/matches/m4.html", headers=since).status_code == 304
    full("match void m4 --reason 'Never happened'")
    assert "Never happened" in client.get("/matches/m4.html", headers=since).text


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("wrestlers/el halcón", "wrestler show 'El Halcon'"),
        ("wrestlers?as_of=2027-01-08", "wrestler list --as-of 2027-01-08"),
        ("standings?teams=true", "standings --teams"),
        ("standings?season=season one", "standings --season 'Season One'"),
        ("standings?all_time=true", "standings --all-time"),
        ("records?top=1", "records --top 1"),
        ("ratings?all=true", "ratings --all"),
        ("versus?a=the wreckers&b=kid comet", "versus 'The Wreckers' 'Kid Comet'"),
        ("teams?as_of=2026-01-01", "team list --as-of 2026-01-01"),
        ("teams/the wreckers", "team show 'The Wreckers'"),
        ("feuds/f1", "feud show f1"),
        ("bowl/standings", "bowl standings"),
        ("bowl/matches/bm1", "bowl match show bm1"),
        ("bowl/fights/bf1", "bowl fight show bf1"),
        ("titles/world", "title history World"),
        ("cards/last", "card show last"),
        ("matches/m2", "match show m2"),
        ("matches/m2/audit?take=1", "match audit m2 --take 1"),
        ("tournaments/Winter League", "tournament show 'Winter League'"),
        ("bowl/teams", "bowl team list"),
    ],
)
def test_the_json_is_the_commands(full, client, path, command):
    assert client.get(f"/api/{path}").json() == full.json(command)


def test_every_path_that_is_described_answers(client):
    answers = {str(response.url): response.status_code for response in every_report(client)}
    assert len(answers) > 20
    assert set(answers.values()) == {200}, answers
    schemas = client.get("/api/openapi.json").json()["components"]["schemas"]
    assert "sides" in schemas["MatchReport"]["properties"]


def test_a_name_with_a_slash_has_its_json(built):
    with visiting(built(leagues.traps)) as client:
        assert client.get("/api/wrestlers/..%2Fx").json()["name"] == "../x"


@pytest.mark.parametrize(
    "path",
    ["nope", "docs", "matches/m999.html", "dice/m1-9.html", "dice/m1.html", "..%2Fleague.db"],
)
def test_an_unknown_page_says_so(client, path):
    response = client.get(f"/{path}")
    assert response.status_code == 404
    assert "There is no page at this address." in Html(response.text).text


@pytest.mark.parametrize(
    ("path", "status", "words", "code", "field"),
    [
        ("wrestlers/Iron Anvel", 404, "did you mean Iron Anvil?", "not_found", "name"),
        ("titles/Nowhere", 404, "Nowhere", "not_found", "name"),
        ("standings?as_of=soon", 400, "as_of", "usage", "as_of"),
        ("standings?all_time=true&season=x", 400, "all_time", "usage", "all_time"),
        ("records?top=0", 400, "top", "usage", "top"),
        ("nope", 404, "/api/openapi.json", "not_found", None),
    ],
)
def test_a_refusal_is_json_with_a_hint(client, path, status, words, code, field):
    response = client.get(f"/api/{path}")
    refusal = response.json()
    assert (response.status_code, set(refusal)) == (status, {"error", "hint", "code", "field"})
    assert (refusal["code"], refusal["field"]) == (code, field)
    assert words in response.text


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE"])
def test_nothing_can_be_written(client, method):
    assert client.request(method, "/api/wrestlers").status_code == 405


def test_no_unrevealed_seed_or_hidden_card_is_shown(full, client, tmp_path):
    full("card new Sealed --date 2027-04-09")
    full("card book Sealed 'Kid Comet vs Doc Sly'")
    full("card commit Sealed")
    full("bowl episode start Reavers")
    full("bowl card draw 'Sam Spiker' --deck magic")
    full("bowl fight start 'Reavers vs 2 Orcs' --human Reavers")
    public = "".join(data for (data,) in full.sql("SELECT data FROM events"))
    kept = [text for row in full.sql("SELECT salt, secret FROM secrets") for text in row]
    secrets = [text for text in kept if text not in public]
    assert full.json("bowl card hand 'Sam Spiker'")[0]["card"]["name"] in secrets
    assert len(secrets) >= 10  # two cards, a seal, a match and a fight, each with its salt

    full("site", tmp_path)
    shown = [Html(content.decode()).text for content in files_in(tmp_path).values()]
    shown += [response.text for response in every_report(client)]
    shown += [client.get(f"/api/{p}/audit").text for p in ("matches/m17", "bowl/fights/bf2")]
    assert [secret for secret in secrets if any(secret in text for text in shown)] == []


def test_a_league_that_cannot_be_read_does_not_say_where_it_is(gm):
    with visiting(gm) as client:
        Path(gm.location).write_text("no longer a league")
        for response in (client.get("/"), client.get("/api/status")):
            assert response.status_code == 503
            assert "league.db" not in response.text


def test_a_busy_port_is_named(gm):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use." in gm.refused("serve --port", port)


def test_an_empty_host_does_not_open_the_site_to_everyone(gm):
    assert "--host is empty" in gm.refused("serve --port 0 --host", "")
