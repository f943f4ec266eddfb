"""CommonMark, with GitHub's tables."""

import re

from league.formats.document import Document, Grid, Heading, Line
from league.formats.paste.layout import (
    ASIDE,
    BREAK,
    Leaf,
    cells_of,
    figure_columns,
    fixed_width,
    is_aside,
    leaves,
    one_line,
    starred,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#@$]|&(?=#?\w+;)|^[-+=/]|:(?=//|[a-z_]\w*:)|(?<=www)\.")
# GitHub links an e-mail address even when its @ is escaped.
_EMAIL = re.compile(r"(?<=[\w.+-]\\@)(?=[\w\\-]+\.\w)")
_NUMBERING = re.compile(r"^(\d+)([.)](?: |$))")


def write(document: Document, spoilers: bool) -> list[str]:
    return ["\n\n".join(map(_block, leaves(document.blocks)))]


def escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", one_line(text).strip())
    return _NUMBERING.sub(r"\1\\\2", _EMAIL.sub(BREAK, text))


def _block(block: Leaf) -> str:
    match block:
        case Heading():
            return f"{'#' * min(block.level, 6)} {escaped(block.text)}"
        case Line():
            text = starred(block, escaped)
            text = f"**{text}**" if block.tone == "strong" else text
            return ASIDE * max(1, block.indent) + text if is_aside(block) else text
        case Grid():
            return _table(block)
    body = "\n".join(fixed_width(block))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}\n{body}\n{fence}"


def _table(grid: Grid) -> str:
    header, *rows = ([escaped(cell) for cell in row] for row in cells_of(grid))
    right = figure_columns(grid)
    rule = ["---:" if place in right else "---" for place in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
