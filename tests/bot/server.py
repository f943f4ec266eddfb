"""A league with its bot in a simulated Discord server. Nothing here connects to anything."""

import asyncio
import functools
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import discord
import simcord
from simcord.results import to_discord_message

from league.app import load_everything, opened
from league.discord.bot import Bot
from league.discord.permissions import FOR_MATCHES

HIDDEN = discord.PermissionOverwrite(view_channel=False)
SEEN = discord.PermissionOverwrite(view_channel=True)


def simulated(test):
    """Runs a test that is a coroutine."""
    return functools.wraps(test)(lambda *given, **named: asyncio.run(test(*given, **named)))


@asynccontextmanager
async def server(gm, bound=True, spoilers=False, players=("Sam", "Kim")):
    """With `gm` at the keyboard beside it. Whatever the bot sends is held to Discord's limits."""
    load_everything()
    with opened(gm.location) as database:
        here = Server(gm, database)
        with patch("league.clock.now", lambda: here.now):
            async with simcord.run(here.new_bot(), settle_timeout=120) as env:
                await here.furnish(env)
                if bound:
                    await here.bind(spoilers)
                    for name in players:
                        await here.invite(name)
                yield here
                env.raise_errors()
                for request in env.http_requests:
                    check_limits(request.path, request.json)


class Server:
    def __init__(self, gm, database):
        self.gm, self.database = gm, database
        self.now = datetime(2027, 1, 1, tzinfo=UTC)
        self.addresses = []

    def new_bot(self):
        return Bot(self.database, self.addresses.append)

    async def furnish(self, env):
        """The bot has only what its invitation asks for."""
        self.env, self.guild = env, env.create_guild("Wrestling")
        everyone = discord.Permissions(FOR_MATCHES.value, use_application_commands=True)
        for role in env.backend.get_guild(self.guild.id).roles.values():
            role.permissions = everyone.value
            env.backend.emit(
                "GUILD_ROLE_UPDATE",
                {
                    "guild_id": str(self.guild.id),
                    "role": simcord.backend.serializers.role_payload(role),
                },
            )
        self.boss = self.member("Boss")
        self.chat, self.news, self.ring = map(
            self.guild.create_text_channel, ("chat", "news", "ring")
        )
        private = {self.guild.default_role: HIDDEN, self.boss: SEEN, env.bot.user: SEEN}
        self.office = self.guild.create_text_channel("office", overwrites=private)
        await env.settle()

    def member(self, name, **more):
        member = self.guild.add_member(self.env.create_user(name), **more)
        setattr(self, name.lower(), member)
        return member

    def code(self, invitation="GM --gm"):
        return self.gm.json(f"player invite {invitation}")["path"].removeprefix("join/")

    async def bind(self, spoilers=False):
        places = {"news": self.news, "matches": self.ring, "office": self.office}
        return await self.slash(self.boss, "bind", code=self.code(), spoilers=spoilers, **places)

    async def invite(self, name):
        return await self.slash(self.boss, "gm invite", member=self.member(name))

    async def slash(self, who, command, /, **options):
        return Reply(await who.slash(self.chat, command, **options))

    async def press(self, who, message, label):
        message = message.holding(label) if isinstance(message, Reply) else message
        return Reply(await who.click(message, custom_id=control(message, label)["custom_id"]))

    async def choose(self, who, message, prompt, value):
        message = message.holding(prompt) if isinstance(message, Reply) else message
        name = control(message, prompt)["custom_id"]
        return Reply(await who.select(message, [value], custom_id=name))

    async def fill(self, who, opened, **typed):
        """Send a form, with what it already held unless told otherwise."""
        return Reply(await who.submit_modal(opened.result, opened.held | typed))

    async def wait(self, **how_long):
        """Let the league's clock run on, and the bot poll twice: once for its own clock's work."""
        self.now += timedelta(**how_long)
        await self.env.advance_time(2)

    async def restart(self):
        await self.env.restart_bot(self.new_bot())
        await self.wait()

    def said(self, channel):
        return [m.content for m in self.posts(channel)]

    def posts(self, channel):
        return [m for m in channel.history() if not (m.is_system() or m.interaction_metadata)]

    def question(self):
        """The one message with buttons in the newest thread, or None."""
        stored = self.env.backend.messages[self.ring.threads[-1].id].values()
        asking = [one for one in stored if one.components and not one.is_ephemeral]
        assert len(asking) <= 1
        return to_discord_message(self.env, asking[0]) if asking else None

    def asked(self):
        (mentioned,) = self.question().mentions
        return getattr(self, mentioned.name.lower())

    async def play(self, presses=10_000):
        """Whoever is mentioned presses the first button, so many times or until the finish."""
        for _ in range(presses):
            if (question := self.question()) is None:
                return
            self.now += timedelta(seconds=1)
            reply = await self.press(self.asked(), question, controls(question)[0]["label"])
            assert reply.text == ""


class Reply:
    """What a member got for a command or a press."""

    def __init__(self, result):
        self.result = result
        assert result.acknowledged
        first = result.response
        answered = first and (first.ephemeral or first.message.interaction_metadata)
        self.messages = [one.message for one in [first] * bool(answered) + result.followups]
        self.text = "\n".join(message.content for message in self.messages)
        self.private = all(message.flags.ephemeral for message in self.messages)

    def __contains__(self, words):
        return words in plain(self.text)

    def __repr__(self):
        return repr(self.text)

    def holding(self, label):
        return next(m for m in self.messages if any(_is(c, label) for c in controls(m)))

    @property
    def labels(self):
        return [_label(one) for message in self.messages for one in controls(message)]

    @property
    def held(self):
        inputs = [label["component"] for label in self.result.modal["components"]]
        chosen = {
            one["custom_id"]: [o["value"] for o in one.get("options", ()) if o["default"]]
            for one in inputs
        }
        typed = {one["custom_id"]: one.get("value") for one in inputs}
        return {name: value for name in typed if (value := typed[name] or chosen[name])}


def plain(text):
    """As it reads on the screen."""
    return re.sub(r"\\(.)|\*|\u200b", lambda found: found[1] or "", text)


def controls(message):
    return [one for row in message.components for one in row.to_dict()["components"]]


def control(message, label):
    return next(one for one in controls(message) if _is(one, label))


def _label(one):
    return one.get("label") or one.get("placeholder")


def _is(one, label):
    return _label(one).startswith(label)


_LONGEST = {
    "content": 2_000,
    "custom_id": 100,
    "placeholder": 150,
    "description": 100,
    "title": 45,
    "name": 100,
    "nonce": 25,
    "options": 25,
    "choices": 25,
    "components": 5,
}
_LABELS = {2: 80, 18: 45}  # of a button, and of a form's input
_VALUES = {4: 4_000}  # of a box to type in


def check_limits(path, sent):
    """The figures are from Discord's documentation, and text is counted in UTF-16."""
    if isinstance(sent, list):
        for one in sent:
            check_limits(path, one)
    elif isinstance(sent, dict):
        kind = sent.get("type")
        limits = _LONGEST | {"label": _LABELS.get(kind, 100), "value": _VALUES.get(kind, 100)}
        for key, value in sent.items():
            if key in limits and isinstance(value, str | list):
                size = len(value.encode("utf-16-le")) // 2 if isinstance(value, str) else len(value)
                assert size <= limits[key], (path, key, value)
            check_limits(path, value)
