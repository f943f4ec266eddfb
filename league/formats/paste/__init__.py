"""A document as text that is ready to paste. Whatever a user typed stays text in each format."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from league.formats.document import Bars, Block, Document, Line
from league.formats.paste import bbcode, csv, discord, html, markdown, text


class Format(StrEnum):
    MARKDOWN = "markdown"
    DISCORD = "discord"
    BBCODE = "bbcode"
    HTML = "html"
    CSV = "csv"
    TEXT = "text"


_WRITERS: dict[Format, Callable[[Document, bool], list[str]]] = {
    Format.MARKDOWN: markdown.write,
    Format.DISCORD: discord.write,
    Format.BBCODE: bbcode.write,
    Format.HTML: html.write,
    Format.CSV: csv.write,
    Format.TEXT: text.write,
}


def render(document: Document, format: Format, spoilers: bool = False) -> list[str]:
    """One part, or for Discord one for each message. `spoilers` hides results where it can."""
    if spoilers:
        document = replace(document, blocks=list(map(_hideable, document.blocks)))
    return _WRITERS[format](document, spoilers)


def _hideable(block: Block) -> Block:
    """Only a line can be hidden, so bars that give a result away become one."""
    if isinstance(block, Bars) and block.spoiler:
        text = ", ".join(f"{bar.label} {bar.left}/{bar.full}" for bar in block.bars)
        return Line(text, "quiet", spoiler=True)
    return block
