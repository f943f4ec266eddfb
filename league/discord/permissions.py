"""What the bot needs in a channel, which is all that it asks for."""

import discord

from league.errors import Code, LeagueError

FOR_POSTING = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)
"""It reads its own messages, to learn how far it had got before a restart."""
IN_THREADS = discord.Permissions(
    view_channel=True, send_messages_in_threads=True, read_message_history=True
)
"""A thread has the permissions of the channel that it is in."""
FOR_MATCHES = FOR_POSTING | IN_THREADS | discord.Permissions(create_public_threads=True)

_AS_DISCORD_SHOWS = {"read_messages": "view_channel"}


def check_permissions(channel: discord.TextChannel, needed: discord.Permissions) -> None:
    lacking = needed & ~channel.permissions_for(channel.guild.me)
    names = (_AS_DISCORD_SHOWS.get(name, name) for name, lacks in lacking if lacks)
    if listed := ", ".join(name.replace("_", " ").title() for name in names):
        raise LeagueError(
            f"In #{channel.name} the bot lacks {listed}.",
            "allow it in the channel's permissions, or choose another channel.",
            Code.FORBIDDEN,
        )


def check_private(channel: discord.TextChannel) -> None:
    if channel.permissions_for(channel.guild.default_role).view_channel:
        raise LeagueError(
            f"Everyone can see #{channel.name}, and the office shows what players send in private.",
            "make it private to the GMs and the bot, or choose another channel.",
            Code.FORBIDDEN,
        )
