"""What the paste formats share: walking a document, and laying out in a fixed-width font."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from league.formats.document import Bars, Block, Drawing, Grid, Group, Heading, Line, Span

Leaf = Heading | Line | Grid | Bars | Drawing

# Invisible, but it breaks up a mention, a tag or a fence where a format has no escape.
BREAK = "\u200b"
# A line that starts with this is never read back as a result.
ASIDE = "> "

_BAR_WIDTH = 20
_NUMBER = re.compile(r"[A-Z]?\d+")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str | int) -> str:
    return " ".join(_CONTROLS.sub("", str(text)).splitlines()).replace("\t", " ")


def numbered(line: Line) -> str:
    """Its text, after its number if its tag is one, such as a round's `R14`.

    Any other tag is an id to type at the terminal, and would keep a result from reading back.
    """
    return f"{line.tag}: {line.text}" if _NUMBER.fullmatch(line.tag) else line.text


def leaves(blocks: Iterable[Block]) -> Iterator[Leaf]:
    """The blocks with their groups opened, and a text of several lines as several Lines."""
    for block in blocks:
        if isinstance(block, Group):
            yield from leaves(block.blocks)
        elif isinstance(block, Line):
            lines = (one_line(line).strip() for line in numbered(block).splitlines())
            yield from (replace(block, text=line, tag="") for line in lines if line)
        else:
            yield block


def styled(
    line: Line, escape: Callable[[str], str], bold: tuple[str, str], italic: tuple[str, str]
) -> str:
    """A line's text, escaped, with these tags before and after what is bold and what is italic."""

    def tagged(span: Span) -> str:
        text = escape(span.text)
        text = text.join(italic) if span.italic else text
        return text.join(bold) if span.bold else text

    return "".join(map(tagged, line.runs))


def starred(line: Line, escape: Callable[[str], str]) -> str:
    """The same with Markdown's stars, which count only when they touch the right characters."""
    written = ""
    for place, span in enumerate(line.runs):
        if not (words := span.text.strip()):
            written += span.text
            continue
        before, _, after = span.text.partition(words)
        text = escape(words)
        if stars := "*" * (2 * span.bold + span.italic):
            earlier = (written + before)[-1:].strip()
            later = (after + "".join(s.text for s in line.runs[place + 1 : place + 2]))[:1].strip()
            apart = BREAK if earlier == "*" else ""
            opening = BREAK if earlier and not text[0].isalnum() else ""
            closing = BREAK if later and not text[-1].isalnum() else ""
            text = f"{apart}{stars}{opening}{text}{closing}{stars}"
        written += before + text + after
    return written.strip()


def is_aside(line: Line) -> bool:
    return line.tone == "quiet" or line.indent > 0


def paragraphs(blocks: Sequence[Block]) -> Iterator[list[Leaf]]:
    """What stands between blank lines: a run of Lines, a group, or any other block."""
    run: list[Leaf] = []
    for block in blocks:
        if isinstance(block, Line):
            run += leaves([block])
            continue
        yield from filter(None, (run, list(leaves([block]))))
        run = []
    if run:
        yield run


def spaced(blocks: Sequence[Block], write: Callable[[Leaf], str]) -> str:
    return "\n\n".join("\n".join(map(write, paragraph)) for paragraph in paragraphs(blocks))


def cells_of(grid: Grid) -> list[list[str]]:
    """The header and the rows as text, all of one length."""
    rows = [[one_line(cell) for cell in row] for row in (grid.columns, *grid.rows)]
    length = max(map(len, rows))
    return [row + [""] * (length - len(row)) for row in rows]


def figure_columns(grid: Grid) -> set[int]:
    named = {place for place, column in enumerate(grid.columns) if column in grid.figures}
    return named | {
        place for row in grid.rows for place, cell in enumerate(row) if isinstance(cell, int)
    }


def fixed_width(block: Grid | Bars | Drawing) -> list[str]:
    match block:
        case Grid():
            return _aligned(cells_of(block), figure_columns(block), ruled=True)
        case Bars():
            rows = [
                [one_line(b.label), _bar(b.left, b.full), f"{b.left}/{b.full}", one_line(b.note)]
                for b in block.bars
            ]
            return _aligned(rows, {2}, ruled=False)
        case Drawing():
            return [one_line(line) for line in block.lines]


def _aligned(rows: list[list[str]], right: set[int], ruled: bool) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    if ruled:
        rows = [rows[0], ["-" * width for width in widths], *rows[1:]]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - _width(cell))
        return gap + cell if place in right else cell + gap

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def _bar(left: int, full: int) -> str:
    # Rounded up, so that only someone with nothing left shows an empty bar.
    filled = min(_BAR_WIDTH, max(0, -(-left * _BAR_WIDTH // max(1, full))))
    return "█" * filled + "░" * (_BAR_WIDTH - filled)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    seen = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in seen)
