"""A document as text that is ready to paste. Whatever a user typed stays text in each format."""

from collections.abc import Callable
from enum import StrEnum

from league.formats.document import Document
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
    return _WRITERS[format](document, spoilers)
