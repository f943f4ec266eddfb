"""The bot, and running it."""

import asyncio
import gc
import re
from collections.abc import Callable

import discord
from discord import app_commands
from discord.ext import tasks

from league.app import Database
from league.app.timekeeping import Timekeeper
from league.discord import commands
from league.discord.answering import Answerer
from league.discord.feeds.courier import OUTAGES, Courier
from league.discord.permissions import FOR_MATCHES
from league.errors import LeagueError

Greeting = Callable[[str], None]
"""Is given the address that invites the bot to a server, once Discord has taken the token."""

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_NEW_TOKEN = "copy it again from the Bot page of your application, in Discord's Developer Portal."

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it has no use for voice


class Bot(discord.Client):
    """Discord's client. It hears of servers and channels, and of nothing written there."""

    def __init__(self, database: Database, greet: Greeting) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.courier = Courier(self, database)
        self._answerer = Answerer(database, self.courier)
        self._timekeeper = Timekeeper(database)
        self._greet = greet

    async def setup_hook(self) -> None:
        assert self.application_id
        commands.load()
        self._answerer.declare(self.tree)
        await self.tree.sync()
        address = discord.utils.oauth_url(self.application_id, permissions=FOR_MATCHES)
        await asyncio.to_thread(self._greet, address)
        await self.courier.start()
        for loop in (self._poll, self._keep_time):
            loop.add_exception_type(Exception)  # it is logged, and tried again ever less often
            loop.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError:
            if self.ws is None:  # the library trips over resuming a connection that it never had
                raise ConnectionError("its gateway does not answer") from None
            raise

    async def close(self) -> None:
        self._poll.cancel()
        self._keep_time.cancel()
        self._answerer.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS:
            await self._answerer.control_used(interaction)

    async def on_ready(self) -> None:
        self.courier.look_again()

    async def on_raw_thread_delete(self, _: discord.RawThreadDeleteEvent) -> None:
        self.courier.look_again()

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"].get("locked"):
            self.courier.look_again()

    @tasks.loop(seconds=1)
    async def _poll(self) -> None:
        await self.courier.poll()

    @tasks.loop(seconds=1)
    async def _keep_time(self) -> None:
        await asyncio.to_thread(self._timekeeper.tick)


def run(database: Database, token: str, greet: Greeting) -> None:
    """Serve until interrupted. Once it has started, it outlasts any outage."""
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise LeagueError("The bot's token has characters that no token has.", _NEW_TOKEN)

    async def serve() -> None:
        async with Bot(database, greet) as bot:
            await bot.start(token)
        if bot.courier.replaced:
            raise bot.courier.replaced

    gc.set_threshold(10_000)  # a command's rate, made for a short life, lets garbage pile up
    try:
        asyncio.run(serve())
    except discord.LoginFailure:
        raise LeagueError("Discord does not accept the bot's token.", _NEW_TOKEN) from None
    except discord.ConnectionClosed as error:
        message = f"Discord has shut the bot out, with code {error.code}."
        raise LeagueError(message, f"if its token was reset, {_NEW_TOKEN}") from None
    except OUTAGES as error:
        message = f"Can't start on Discord: {str(error).replace(token, '…') or 'it is too slow'}."
        raise LeagueError(message, "check this machine's connection, and try again.") from None
