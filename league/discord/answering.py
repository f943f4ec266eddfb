"""From an interaction to its handler and back. Discord is answered before the league is asked."""

import asyncio
import inspect
import io
import logging
from base64 import b64decode
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, get_args

import discord
from discord import app_commands

from league.app import Database, reading
from league.app.rates import RateLimit
from league.discord import widgets
from league.discord.commands import drafts
from league.discord.completing import completions, in_full, is_shortened
from league.discord.feeds.courier import OUTAGES, Courier
from league.discord.handlers import COMMANDS, PRESSES, SUBMISSIONS, About, Handler, Manner
from league.discord.parts import Answer, Form, Post
from league.discord.visits import Visit
from league.discord.wording import PLAYED, refusal, say
from league.errors import Code, Forbidden, LeagueError

CALLS_A_MINUTE = 120
MOST_MESSAGES = 10
"""In one answer. The rest of it comes as a file."""

BIND = "bind"
_GROUPS = {"gm": "Run the league. Only its GMs can."}
_FAILED = "Something went wrong in the bot. The GM can see what in its output."
_OUT_OF_DATE = "That is from another version of the bot, and no longer works."
_NOT_HERE = "The bot can't find that member or channel in this server."

Work = Callable[[Visit], Answer | Form]


class Answerer:
    """Handlers run in threads. Forms and names have their own, as writers may all be waiting."""

    def __init__(self, database: Database, courier: Courier) -> None:
        self._database, self._courier = database, courier
        self._slow, self._quick = ThreadPoolExecutor(8), ThreadPoolExecutor(2)
        self._rate = RateLimit(CALLS_A_MINUTE, "commands and presses")

    def close(self) -> None:
        for threads in (self._slow, self._quick):
            threads.shutdown(wait=False, cancel_futures=True)

    def declare(self, tree: app_commands.CommandTree) -> None:
        groups = {
            name: app_commands.Group(name=name, description=about)
            for name, about in _GROUPS.items()
        }
        for name, handler in COMMANDS.items():
            group, _, word = name.rpartition(" ")
            (groups[group] if group else tree).add_command(self._command(word, handler))
        for one in groups.values():
            tree.add_command(one)
        tree.error(_command_failed)

    async def control_used(self, interaction: discord.Interaction) -> None:
        """A button, a menu or a form."""
        data: Mapping[str, Any] = interaction.data or {}
        verb, *arguments = data["custom_id"].partition("#")[0].split(":")
        sent = interaction.type is discord.InteractionType.modal_submit
        handler = (SUBMISSIONS if sent else PRESSES).get(verb)

        def work(visit: Visit) -> Any:
            if handler is None:
                return say(_OUT_OF_DATE)
            if not sent:
                return handler.run(visit, *arguments, *data.get("values", ()))
            typed = widgets.typed_in(data["components"])
            return drafts.submit(visit, drafts.Draft(visit.member, verb, tuple(arguments), typed))

        await self._answer(interaction, handler.manner if handler else Manner.PRIVATE, work)

    def _command(self, name: str, handler: Handler) -> app_commands.Command[Any, Any, Any]:
        first, *parameters = inspect.signature(handler.run).parameters.values()
        abouts: dict[str, About] = {p.name: get_args(p.annotation)[1] for p in parameters}

        def work(visit: Visit, options: dict[str, Any]) -> Any:
            for option, value in options.items():
                if (kind := abouts[option].completes) and value and is_shortened(value):
                    with visit.reading() as view:
                        options[option] = in_full(view, kind, value)
            return handler.run(visit, **options)

        async def callback(interaction: discord.Interaction, /, **options: Any) -> None:
            await self._answer(
                interaction, handler.manner, partial(work, options=options), name == BIND
            )

        plain = (p.replace(annotation=get_args(p.annotation)[0]) for p in parameters)
        callback.__signature__ = inspect.Signature([first, *plain])  # type: ignore[attr-defined]
        app_commands.describe(**{option: about.text for option, about in abouts.items()})(callback)
        command: app_commands.Command[Any, Any, Any] = app_commands.Command(
            name=name, description=inspect.getdoc(handler.run) or "", callback=callback
        )
        for option, about in abouts.items():
            if about.completes:
                command.autocomplete(option)(self._completer(about.completes))
        return command

    def _completer(self, kind: str) -> Any:
        def find(member: int, typed: str) -> list[app_commands.Choice[str]]:
            with suppress(LeagueError), reading(self._database) as view:
                return [
                    app_commands.Choice(
                        name=widgets.cut(one.label, widgets.CHOICE_TEXT), value=one.value
                    )
                    for one in completions(view, member, kind, typed)
                ]
            return []

        async def complete(interaction: discord.Interaction, typed: str) -> Any:
            binding, loop = self._courier.binding, asyncio.get_running_loop()
            if binding is None or binding.server != interaction.guild_id:
                return []
            return await loop.run_in_executor(self._quick, find, interaction.user.id, typed)

        return complete

    async def _answer(
        self, interaction: discord.Interaction, manner: Manner, work: Work, binds: bool = False
    ) -> None:
        response, visit = interaction.response, None
        source = interaction.message
        in_place = manner is not Manner.FORM and bool(source and source.flags.ephemeral)
        try:
            try:
                visit = self._admit(interaction, binds)
                if manner is Manner.PUBLIC and visit.spoilers:  # a table or a sheet tells who won
                    manner = Manner.PRIVATE
                if in_place or manner is Manner.QUIET:
                    await response.defer()
                elif manner is not Manner.FORM:
                    await response.defer(ephemeral=manner is Manner.PRIVATE, thinking=True)
                threads = self._quick if manner is Manner.FORM else self._slow
                answer = await asyncio.get_running_loop().run_in_executor(threads, work, visit)
            except LeagueError as error:
                await _fail(interaction, manner, refusal(error))
            except OUTAGES:
                raise
            except Exception:
                await _fail(interaction, manner, say(_FAILED))
                raise
            else:
                await _reply(interaction, answer or (PLAYED if in_place else ()), in_place)
        except OUTAGES as error:
            logging.getLogger("league").warning("Discord did not take an answer: %s", error)
        if visit and visit.played_in:
            self._courier.played_in(visit.played_in)
        elif visit and manner is Manner.PRIVATE:
            await self._courier.poll(everything=True)

    def _admit(self, interaction: discord.Interaction, binds: bool) -> Visit:
        binding, server = self._courier.binding, interaction.guild_id
        if server is None or (binding and binding.server != server):
            raise Forbidden("This bot serves another server.", "it does nothing here.")
        if binding is None and not binds:
            hint = "its GM does that with /bind, and the code that the bot printed."
            raise LeagueError("The league is not bound to a server yet.", hint, Code.WRONG_STATE)
        self._rate.count(str(interaction.user.id))
        spoilers = bool(binding and binding.channels.spoilers)
        return Visit(self._database, interaction.user.id, server, spoilers, self._courier.troubles)


async def _command_failed(
    interaction: discord.Interaction, error: app_commands.AppCommandError
) -> None:
    """The library can refuse a command before it comes here, and would then answer nothing."""
    if isinstance(error, app_commands.TransformerError):
        await _reply(interaction, say(_NOT_HERE), in_place=False)
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        await _reply(interaction, say(_OUT_OF_DATE), in_place=False)
    else:
        await interaction.client.on_error("command")


async def _fail(interaction: discord.Interaction, manner: Manner, answer: Answer) -> None:
    """A refusal is nobody else's business, and leaves the buttons that led to it."""
    if manner is Manner.PUBLIC and interaction.response.is_done():
        await interaction.edit_original_response(content="…")  # or the next would take its place
        await _follow(interaction, answer)
        await interaction.delete_original_response()
    else:
        await _reply(interaction, answer, in_place=False)


async def _reply(interaction: discord.Interaction, answer: Answer | Form, in_place: bool) -> None:
    """Only an answer's first message can be public, so that nobody floods a channel."""
    response = interaction.response
    if isinstance(answer, Form):
        await response.send_modal(widgets.modal(answer))
    elif not response.is_done():
        await response.send_message(**_private(answer[0]))
        await _follow(interaction, answer[1:])
    elif in_place or response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(**widgets.message(answer[0]))
        await _follow(interaction, answer[1:])
    else:
        await _follow(interaction, answer)


async def _follow(interaction: discord.Interaction, answer: Answer) -> None:
    for post in answer[:MOST_MESSAGES]:
        await interaction.followup.send(**_private(post))
    if rest := answer[MOST_MESSAGES:]:
        file = discord.File(io.BytesIO("\n".join(post.text for post in rest).encode()), "rest.md")
        last = Post("The rest is too long for messages.", rest[-1].controls)
        await interaction.followup.send(**_private(last, file))


def _private(post: Post, *files: discord.File) -> dict[str, Any]:
    if post.jpeg:
        files += (discord.File(io.BytesIO(b64decode(post.jpeg)), "image.jpg"),)
    return widgets.message(post) | {"ephemeral": True, "suppress_embeds": True, "files": files}
