"""Sending a post, and starting a thread. What a server's filters block must hold up nothing."""

import re
from dataclasses import replace
from typing import Final

import discord

from league.discord import widgets
from league.discord.parts import Post

_A_WEEK: Final = 10_080  # minutes, the longest that Discord keeps a quiet thread open
_BLOCKED = "Discord would not take this message. The league has all that it said."

# Discord's error codes.
_HAS_THREAD, _NAME_MODERATED = 160_004, 200_001
_FILTERED = (200_000, 240_000)  # by the server's moderation, and as a harmful link


async def send(place: discord.PartialMessageable, post: Post, nonce: str) -> int:
    """Returns the message's id."""
    try:
        sent = await place.send(**widgets.message(post), nonce=nonce, suppress_embeds=True)
    except discord.HTTPException as error:
        if error.code not in _FILTERED:
            raise
        sent = await place.send(**widgets.message(replace(post, text=_BLOCKED)))
    return sent.id


def became(post: Post, content: str) -> bool:
    """Whether sending a post could have made this. Discord may trim it, or strip characters."""
    return _letters(content) in (_letters(post.text), _letters(_BLOCKED))


async def start_thread(place: discord.PartialMessageable, message: int, name: str) -> None:
    start = discord.PartialMessage(channel=place, id=message).create_thread
    try:
        await start(name=widgets.cut(name, widgets.THREAD_NAME), auto_archive_duration=_A_WEEK)
    except discord.HTTPException as error:
        if error.code == _NAME_MODERATED:
            await start(name="A match", auto_archive_duration=_A_WEEK)
        elif error.code != _HAS_THREAD:
            raise


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
