"""`league bot`, binding a server, and members' accounts."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from yarl import URL

from league.app.signing_in import announce_address, sign_in
from tests.bot.server import server, simulated
from tests.web.people import serving

TOKEN = "MTIzNDU2.Secret.token_-"
USER = {"id": "7", "username": "League", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "name": "League", "description": "", "icon": None, "verify_key": ""}
APPLICATION |= {"bot_public": False, "bot_require_code_grant": False, "owner": USER}
ANSWERS = {
    "/users/@me": USER,
    "/oauth2/applications/@me": APPLICATION,
    "/applications/7/commands": [],
}


@pytest.fixture
def stand_in(monkeypatch):
    """Takes the place of Discord on this machine. Its gateway is down, whatever its `status`."""

    class Answering(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            known = ANSWERS.get(self.path) if listener.status == 200 else None
            refusal = {"message": f"Not {self.headers['Authorization']}", "code": 0}
            self.send_response(listener.status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(refusal if known is None else known).encode())

        do_PUT = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Answering) as listener:
        listener.status, here = 401, f"127.0.0.1:{listener.server_port}"
        monkeypatch.setattr("discord.http.Route.BASE", f"http://{here}")
        monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", URL(f"ws://{here}"))
        monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        yield listener
        listener.shutdown()


@pytest.mark.parametrize(
    ("token", "status", "words"),
    [
        ("", 401, "LEAGUE_DISCORD_TOKEN is not set"),
        (TOKEN, 401, "does not accept the bot's token"),
        (f"Bot {TOKEN}", 401, "characters that no token has"),
        (f"{TOKEN}\n{TOKEN}", 401, "characters that no token has"),
        (TOKEN, 503, "Can't start on Discord"),
    ],
)
def test_a_token_that_is_no_good_is_refused_and_never_printed(
    gm, stand_in, monkeypatch, caplog, token, status, words
):
    stand_in.status = status
    monkeypatch.setenv("LEAGUE_DISCORD_TOKEN", token)
    refusal = gm.refused("bot")
    assert words in refusal
    assert "Secret" not in refusal + caplog.text


def test_it_prints_its_invitation_and_says_if_the_gateway_is_down(
    gm, stand_in, monkeypatch, caplog
):
    stand_in.status = 200
    monkeypatch.setenv("LEAGUE_DISCORD_TOKEN", TOKEN)
    ran = gm.tries("bot")
    assert "https://discord.com/oauth2/authorize?client_id=7&" in ran.out
    assert "/bind" in ran.out
    assert "Error: Can't start on Discord: its gateway does not answer." in ran.err
    assert "Secret" not in ran.out + ran.err + caplog.text


@pytest.mark.usefixtures("stand_in")
def test_without_the_extra_it_says_how_to_install_it(gm, monkeypatch):
    monkeypatch.setattr("league_cli.bot.find_spec", lambda name: None)
    assert "'.[discord]'" in gm.refused("bot")


def test_no_other_command_loads_the_library(gm):
    check = (
        "import sys; from league_cli.main import run; from league.app import load_everything;"
        f"run(['--db', {gm.location!r}, 'status']); run(['bot', '--help']); load_everything();"
        "sys.exit('discord' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True, capture_output=True)


def _started(gm, monkeypatch, flags=""):
    monkeypatch.setenv("LEAGUE_DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("league.discord.bot.run", lambda _, token, greet: greet("an address"))
    return gm.json(f"bot {flags}")


@simulated
async def test_it_asks_for_five_permissions_and_no_privileged_intent(gm):
    async with server(gm, bound=False) as here:
        (address,) = here.addresses
        query = parse_qs(urlsplit(address).query)
        # View Channel, Send Messages, Read Message History, and making and using threads.
        assert query["permissions"] == [str(sum(1 << bit for bit in (10, 11, 16, 35, 38)))]
        assert query["scope"] == ["bot applications.commands"]
        assert here.env.bot.intents.value == 1  # GUILDS


@simulated
async def test_only_the_printed_code_binds_it_and_only_once(gm, monkeypatch):
    async with server(gm, bound=False) as here:
        code, boss, news = _started(gm, monkeypatch)["code"], here.boss, here.news
        assert "not bound" in await here.slash(boss, "standings")
        assert "code is wrong" in await here.slash(boss, "bind", code="x", news=news)
        assert "a player's" in await here.slash(boss, "bind", code=here.code("Sam"), news=news)
        public = await here.slash(boss, "bind", code=code, news=news, office=here.chat)
        assert "Everyone can see #chat" in public
        shared = await here.slash(boss, "bind", code=code, news=here.office, office=here.office)
        assert "can't share a channel" in shared
        no_threads = {here.env.bot.user: discord.PermissionOverwrite(create_public_threads=False)}
        bare = here.guild.create_text_channel("bare", overwrites=no_threads)
        assert "lacks Create Public Threads" in await here.slash(boss, "bind", code=code, news=bare)

        assert "you are GM, a GM" in await here.slash(boss, "bind", code=code, news=news)
        await here.slash(boss, "gm channels", office=here.office)
        assert "can't share" in await here.slash(boss, "gm channels", matches=here.office)
        assert "already bound" in await here.slash(boss, "bind", code=here.code(), news=news)
        assert _started(gm, monkeypatch) == {"url": "an address"}

        code = _started(gm, monkeypatch, "--rebind")["code"]
        await here.restart()
        elsewhere = here.env.create_guild("New home")
        hall, moved = elsewhere.create_text_channel("hall"), elsewhere.add_member(boss.user)
        await moved.slash(hall, "bind", code=code, news=hall)
        assert "/help" in here.said(hall)[0]
        assert "another server" in await here.slash(boss, "standings")


@simulated
async def test_an_account_is_the_same_here_and_on_the_site(rivals):
    async with server(rivals, players=["Sam"]) as here:
        assert "no site" in await here.slash(here.sam, "site")
        announce_address(here.database, "https://league.test/")
        link = await here.slash(here.sam, "site")
        assert link.private
        account, _ = sign_in(here.database, link.text.rstrip(">").rpartition("/")[2], "a phone")
        assert account.name == "Sam"

        with serving(rivals) as site:
            page = site.join("Kim").open("me")
            assert "give it to /join" in page.text
            link = page.do("Sign in on another device").soup.select_one("#link")["value"]
        someone = here.member("Someone")
        assert "Kim, a player, who runs Bull" in await here.slash(someone, "join", link=link)
        assert "has been used" in await here.slash(here.sam, "join", link=link)
        listed = {one["name"]: one["discord"] for one in rivals.json("player list")}
        assert listed == {"GM": True, "Sam": True, "Kim": True}

        rivals("player revoke Kim")
        rivals("undo")
        assert "no account" in await here.slash(someone, "orders")


@simulated
async def test_a_nickname_takes_over_nobodys_account(rivals):
    async with server(rivals, players=()) as here:
        mimic = here.member("Mimic", nick="gm")
        assert "already a player called" in await here.slash(here.boss, "gm invite", member=mimic)
        for member, name in ((mimic, "GM"), (here.boss, "Sam")):
            assert "lock you out" in await here.slash(
                here.boss, "gm invite", member=member, name=name
            )
        stranger = here.env.create_user("Stranger")
        assert "can't find" in await here.slash(here.boss, "gm invite", member=stranger)
        assert "no account" in await here.slash(mimic, "me")
        assert "runs Ace" in await here.slash(here.boss, "gm invite", member=mimic, name="Sam")
