"""A document as text that is ready to paste. Whatever a user typed stays text in each format."""

from dataclasses import replace
from enum import StrEnum

from league.formats.document import Bars, Block, Document, Grid, Group, Line
from league.formats.paste import bbcode, csv, discord, html, markdown, text


class Format(StrEnum):
    """A kind of text to paste."""

    MARKDOWN = "markdown"
    DISCORD = "discord"
    BBCODE = "bbcode"
    HTML = "html"
    CSV = "csv"
    TEXT = "text"
    EXCEL = "excel"


_WRITERS = {
    Format.MARKDOWN: markdown.write,
    Format.DISCORD: discord.write,
    Format.BBCODE: bbcode.write,
    Format.HTML: html.write,
    Format.CSV: csv.write,
    Format.TEXT: text.write,
    Format.EXCEL: csv.write_for_excel,
}


def render(document: Document, format: Format, spoilers: bool = False) -> list[str]:
    """The text, in one part or one for each Discord message. `spoilers` hides results if it can."""
    if spoilers:
        document = replace(document, blocks=list(map(_hideable, document.blocks)))
    return _WRITERS[format](document, spoilers)


def _hideable(block: Block) -> Block:
    """The block, with bars or a table that give a result away as lines, which can be hidden."""
    if isinstance(block, Bars) and block.spoiler:
        figures = ", ".join(f"{bar.label} {bar.left}/{bar.full}" for bar in block.bars)
        return Line(figures, "quiet", spoiler=True)
    if isinstance(block, Grid) and block.spoiler:
        rows = (zip(block.columns, row, strict=True) for row in block.rows)
        texts = (", ".join(f"{name} {cell}" for name, cell in row if cell) for row in rows)
        return Group([Line(text, "quiet", spoiler=True) for text in texts])
    return block
