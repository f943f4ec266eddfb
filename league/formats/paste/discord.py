"""Discord's dialect of Markdown, in messages short enough to send."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace

from league.formats.document import Bars, Document, Drawing, Grid, Heading, Line, Span
from league.formats.paste import markdown
from league.formats.paste.layout import (
    ASIDE,
    BREAK,
    Leaf,
    fixed_width,
    is_aside,
    paragraphs,
    starred,
)

MESSAGE_LENGTH = 2000

_FENCE = "```"
# Escaping at most triples a text, so a piece of this length always fits in a message.
_PIECE = 600


def write(document: Document, spoilers: bool) -> list[str]:
    units: list[str] = []
    heading: list[str] = []
    for paragraph in paragraphs(document.blocks):
        pieces = [piece for block in paragraph for piece in _pieces(block, spoilers)]
        if all(isinstance(block, Heading) for block in paragraph):
            heading += pieces
            continue
        # A heading stays with what follows it, unless that would cut a match in two.
        whole = list(packed(pieces, "\n"))
        units += packed(heading + (whole if len(whole) == 1 else pieces), "\n")
        heading = []
    return list(packed([*units, *packed(heading, "\n")], "\n\n")) or [""]


def length(text: str) -> int:
    """A text's length in UTF-16 units, where an emoji is two: the stricter way to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def packed(pieces: Iterable[str], joint: str, room: int = MESSAGE_LENGTH) -> Iterator[str]:
    message = None
    for piece in pieces:
        if message is not None and length(message + joint + piece) > room:
            yield message
            message = None
        message = piece if message is None else message + joint + piece
    if message is not None:
        yield message


def _pieces(block: Leaf, spoilers: bool) -> list[str]:
    if not isinstance(block, Heading | Line):
        return _code_blocks(block)
    if length(whole := _line(block, spoilers)) <= MESSAGE_LENGTH:
        return [whole]
    if isinstance(block, Line) and block.spans:
        return [_line(part, spoilers) for part in _parts(block)]
    return [_line(replace(block, text=t), spoilers) for t in textwrap.wrap(block.text, _PIECE)]


def _parts(line: Line) -> Iterator[Line]:
    """A long line with styles, cut into lines that fit in a message with their stars."""
    runs: list[Span] = []
    room = _PIECE
    for span in line.spans:
        for text in textwrap.wrap(span.text, _PIECE, drop_whitespace=False):
            if runs and len(text) > room:
                yield replace(line, spans=runs)
                runs, room = [], _PIECE
            runs.append(replace(span, text=text))
            room -= len(text) + 3  # its stars take as much as three characters could
    yield replace(line, spans=runs)


def _escaped(text: str) -> str:
    return markdown.escaped(text).replace("@", f"@{BREAK}")


def _line(block: Heading | Line, spoilers: bool) -> str:
    if isinstance(block, Heading):
        return f"{'#' * min(block.level, 3)} {_escaped(block.text)}"
    text = starred(block, _escaped)
    if block.tone == "strong":
        text = f"**{text}**"
    if spoilers and block.spoiler:
        text = f"||{text}||"
    return ASIDE + text if is_aside(block) else text


def _code_blocks(block: Grid | Bars | Drawing) -> list[str]:
    """Fixed-width lines as code blocks. A long table is several, each under its header."""
    lines = [
        line[start : start + _PIECE].replace("`", f"`{BREAK}").replace("@", f"@{BREAK}")
        for line in fixed_width(block)
        for start in range(0, max(1, len(line)), _PIECE)
    ]
    repeats = isinstance(block, Grid) and len(lines) > 2 and length(lines[0] + lines[1]) < 500
    top = "\n".join([_FENCE, *lines[:2]] if repeats else [_FENCE])
    # Some room is left for a heading above.
    room = MESSAGE_LENGTH - length(f"{top}\n\n{_FENCE}") - 200
    return [f"{top}\n{body}\n{_FENCE}" for body in packed(lines[2 * repeats :], "\n", room)]
