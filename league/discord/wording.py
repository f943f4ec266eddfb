"""Documents, outcomes and refusals as posts. All that people have typed is escaped on the way."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from league.app import Executed
from league.discord.parts import Control, Post
from league.errors import LeagueError
from league.formats.document import Block, Document, Line, with_lines_reworded
from league.formats.paste import Format, render
from league.formats.paste.discord import packed
from league.remedies import worded
from league.reports.phrasing import sentence

SLASH_FOR = {
    "wrestler.list": "/roster",
    "title.list": "/title",
    "match.audit": "/dice",
    "match.next": "/play",
    "player.invite": "/gm invite",
    "inbox.list": "/gm inbox",
    "card.new": "/gm card",
    "card.book": "/gm book",
    "match.start": "/gm start",
    "match.run": "/gm roll",
    "xp.award": "/gm xp",
}
"""The commands that a remedy can name here. Any other is left in its plain words."""

PLAYED = (Post("Played. The match's thread has what came of it."),)

ON_THE_SITE = (
    "A wrestler's character (hometown, theme, portrait) is written on the site: use /site."
)


def texts(blocks: Iterable[Block], spoilers: bool = False) -> list[str]:
    document = Document(with_lines_reworded(blocks, _with_commands))
    return list(filter(None, render(document, Format.DISCORD, spoilers)))


def posts(
    pieces: Iterable[str],
    controls: Sequence[Control] = (),
    mentions: Sequence[int] = (),
    joint: str = "\n",
) -> list[Post]:
    """Escaped pieces in as few messages as they fit in. The controls go under the last."""
    made = [
        Post(text, mentions=tuple(member for member in mentions if mention(member) in text))
        for text in packed(filter(None, pieces), joint)
    ]
    return [*made[:-1], replace(made[-1], controls=tuple(controls))] if made else []


def say(*blocks: Block | str, controls: Sequence[Control] = ()) -> list[Post]:
    return posts(texts(Line(b) if isinstance(b, str) else b for b in blocks), controls)


def told(done: Executed) -> list[Block]:
    """All that a write has to say."""
    more = done.consequences.blocks if done.consequences else ()
    blocks = [*done.document.blocks, *more, *(Line(notice) for notice in done.notices)]
    return [Line("Nothing changed.")] if done.idle else blocks


def refusal(error: LeagueError, controls: Sequence[Control] = ()) -> list[Post]:
    return say(Line(error.message, "strong"), sentence(error.hint), controls=controls)


def mention(member: int) -> str:
    return f"<@{member}>"


def mentions_of(members: Sequence[int]) -> list[str]:
    return list(packed(map(mention, members), " "))


def moment(when: datetime) -> str:
    """A time that Discord shows in each reader's own zone, and counts down to."""
    return f"<t:{when.timestamp():.0f}:f> (<t:{when.timestamp():.0f}:R>)"


def _with_commands(text: str) -> str:
    return worded(text, lambda step: SLASH_FOR.get(step.command or ""))
