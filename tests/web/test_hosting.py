"""Real servers: starting one, a proxy in front, two at once, and a fuzzer."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urljoin

import httpx2
import pytest

from league.errors import LeagueError
from league.web import hosting
from tests.stored.older import format_and_length, on_postgres
from tests.stored.samples import STORED, Sample
from tests.support.gm import Gm
from tests.support.postgres import free_port
from tests.support.servers import Server, nginx
from tests.web.people import Person, serving


def _at(address):
    return Person(httpx2.Client(base_url=address, follow_redirects=True, timeout=60))


@pytest.fixture
def start(gm, monkeypatch):
    """Runs `serve --sign-in` as far as its announcement."""
    monkeypatch.setattr("league.web.server.serve", lambda *_: None)
    return lambda flags="": gm.json(f"serve --sign-in --port 0 {flags}")


def test_the_gms_link_is_printed_until_a_gm_has_signed_in(gm, start):
    assert start()["link"] != start()["link"]
    with serving(gm) as served:
        served.join("GM")
    assert "link" not in start()


def test_no_link_is_printed_once_a_gm_has_been_invited_by_name(gm, start):
    gm("player invite Alex --gm")
    assert "link" not in start("--public-url HTTPS://Example.org:443/league")
    assert "\nhttps://example.org/league/join/" in gm("player invite Sam")


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://x/", "https://", "http://a:b/", "http://u@x/"]
)
def test_a_public_address_must_be_one(url):
    with pytest.raises(LeagueError, match="is not an address"):
        hosting.read_public_url(url)


def test_a_server_that_listens_everywhere_gives_the_rooms_address(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.0.9", "192.168.1.20"]
    adapter = type("Adapter", (), {"ips": [type("Ip", (), {"ip": ip}) for ip in found]})
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    room = hosting.hosting_at("0.0.0.0", 8000, None, False)
    assert room.url == "http://192.168.1.20:8000/"
    assert [room.answers_to(name) for name in ("172.17.0.1", "192.168.1.21")] == [True, False]


def test_it_works_behind_nginx_under_a_sub_path(gm, tmp_path):
    address = f"http://localhost:{(port := free_port())}/league/"
    with Server(gm, "--public-url", address) as server, nginx(tmp_path, port, server.url):
        alex = _at(address)
        alex.client.headers["Origin"] = address.removesuffix("/league/")
        page = alex.open(server.link).do("Sign in as GM").follow("Players")
        link = page.do("Make their link", name="Sam").soup.select_one("#link")["value"]
        assert _at(address).open(link).do("Sign in as Sam").path == "/league/me"
        page = page.follow("The office").do("Make the card", name="Night", date="2027-01-08")
        assert page.path == "/league/gm/cards/c1"
        for shown in (page, alex.open("no/such/page.html"), alex.open("cards/c1.html")):
            for used in shown.soup.select("link[href], header a[href]"):
                target = urljoin(str(shown.response.url), used["href"])
                assert alex.client.get(target).status_code == 200, target
        tag = alex.client.get("cards/c1.html").headers["ETag"]
        assert tag.startswith("W/")
        assert alex.client.get("cards/c1.html", headers={"If-None-Match": tag}).status_code == 304


def test_two_servers_share_one_postgresql(cluster):
    gm = Gm(cluster.new_database())
    gm("init Test")
    gm.enter("Ace")
    with Server(gm) as one, Server(gm) as other, ThreadPoolExecutor(6) as room:
        here, there = _at(one.url), _at(other.url)
        here.open(one.link).do("Sign in as GM")
        there.client.cookies = here.client.cookies
        form = here.open("gm/wrestlers/w1").filled("Award it", points=2, reason="Promo")
        sent = room.map(lambda at: at.send("gm/wrestlers/w1", form).text, [here, there] * 3)
        assert all("Awarded 2 XP to Ace" in text for text in sent)
        assert gm.json("xp ledger Ace")["balance"] == 2
        here.open("me").do("Sign out on this device")
        assert there.open("gm").status == 401


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_league_of_format_0001_is_backed_up_migrated_and_signed_in_to(
    request, tmp_path, database
):
    sample = Sample(STORED / "0001")
    if database == "sqlite":
        gm = Gm(shutil.copyfile(sample.database, tmp_path / "league.db"))
        backup = f"sqlite:///{gm.location}.format-0001.backup"
    else:
        gm = Gm(on_postgres(sample, request.getfixturevalue("cluster")))
        backup = f"{gm.location}?options=-csearch_path%3Dleague_format_0001"
    with serving(gm) as served:
        assert served.join("Alex", "--gm").open("gm").status == 200
    assert gm.json("verify --quick")["ok"]
    assert format_and_length(backup) == ("0001", len(sample.events()))


def test_a_backup_has_the_inbox_and_the_sign_ins(either, tmp_path):
    either.enter("Ace", "Bull")
    either("challenge new Ace Bull")
    with serving(either) as served:
        cookies = served.join("Sam").client.cookies
    either("backup", tmp_path / "copy.db")
    with serving(copy := Gm(tmp_path / "copy.db")) as served:
        sam = served.visitor()
        sam.client.cookies = cookies
        assert sam.open("me").status == 200
    assert copy.json("inbox list") == either.json("inbox list") != []


def test_no_request_that_the_description_allows_or_forbids_gives_a_5xx(gm, tmp_path):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm("player invite Alex --gm")
    header = f"Authorization: Bearer {gm.json('player token Alex')['token']}"
    (tmp_path / "schemathesis.toml").write_text('rate-limit = "590/m"\n')
    with Server(gm) as server:
        command = [Path(sys.executable).with_name("schemathesis"), "run", "--seed", "1"]
        command += [f"{server.url}api/openapi.json", "--header", header, "--max-examples", "2"]
        command += ["--phases", "fuzzing", "--checks", "not_a_server_error", "--no-shrink"]
        # These take minutes with the numbers that a fuzzer picks, and a stream never ends.
        command += ["--exclude-operation-id-regex", r"odds|balance|advise|season\.run|^live$"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert ran.returncode == 0, ran.stdout[-6000:] + server.kill()[-6000:]
