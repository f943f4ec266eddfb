"""A document as text that is ready to paste. Whatever a user typed stays text in each format."""

from dataclasses import replace
from enum import StrEnum
from importlib import import_module

from league.formats.document import Bars, Block, Document, Line


class Format(StrEnum):
    """Each is written by the `write` function of the module with its name."""

    MARKDOWN = "markdown"
    DISCORD = "discord"
    BBCODE = "bbcode"
    HTML = "html"
    CSV = "csv"
    TEXT = "text"


def render(document: Document, format: Format, spoilers: bool = False) -> list[str]:
    """One part, or for Discord one for each message. `spoilers` hides results where it can."""
    if spoilers:
        document = replace(document, blocks=list(map(_hideable, document.blocks)))
    parts: list[str] = import_module(f"{__name__}.{format}").write(document, spoilers)
    return parts


def _hideable(block: Block) -> Block:
    """Only a line can be hidden, so bars that give a result away become one."""
    if isinstance(block, Bars) and block.spoiler:
        text = ", ".join(f"{bar.label} {bar.left}/{bar.full}" for bar in block.bars)
        return Line(text, "quiet", spoiler=True)
    return block
