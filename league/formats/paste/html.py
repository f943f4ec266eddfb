"""A fragment of HTML that needs no stylesheet."""

from html import escape

from league.formats.document import Bar, Bars, Block, Document, Drawing, Grid, Group, Heading, Line
from league.formats.paste.layout import (
    cells_of,
    figure_columns,
    fixed_width,
    numbered,
    one_line,
    styled,
)

_TAGS = {"strong": "strong", "quiet": "small"}
_RIGHT = ' style="text-align: right"'


def write(document: Document, spoilers: bool) -> list[str]:
    return ["\n".join(_block(block, spoilers) for block in document.blocks)]


def _block(block: Block, spoilers: bool) -> str:
    match block:
        case Heading():
            level = min(block.level, 6)
            return f"<h{level}>{escape(one_line(block.text))}</h{level}>"
        case Line():
            return _line(block, spoilers)
        case Grid():
            return _table(block)
        case Bars():
            return "\n".join(["<table>", *map(_bar, block.bars), "</table>"])
        case Drawing():
            return "\n".join(["<pre>", *map(escape, fixed_width(block)), "</pre>"])
        case Group():
            inside = (_block(member, spoilers) for member in block.blocks)
            return "\n".join(["<section>", *inside, "</section>"])


def _line(line: Line, spoilers: bool) -> str:
    text = "<br>".join(escape(one_line(part)) for part in numbered(line).splitlines())
    if line.spans:
        text = styled(line, escape, ("<strong>", "</strong>"), ("<em>", "</em>"))
    if tag := _TAGS.get(line.tone):
        text = f"<{tag}>{text}</{tag}>"
    indent = f' style="margin-left: {line.indent * 2}em"' if line.indent else ""
    if spoilers and line.spoiler:
        return f"<details{indent}><summary>Spoiler</summary>{text}</details>"
    return f"<p{indent}>{text}</p>"


def _table(grid: Grid) -> str:
    right = figure_columns(grid)

    def row(cells: list[str], tag: str) -> str:
        marked = (
            f"<{tag}{_RIGHT if place in right else ''}>{escape(cell)}</{tag}>"
            for place, cell in enumerate(cells)
        )
        return f"<tr>{''.join(marked)}</tr>"

    header, *rows = cells_of(grid)
    head = f"<thead>{row(header, 'th')}</thead>"
    body = (row(cells, "td") for cells in rows)
    return "\n".join(["<table>", head, "<tbody>", *body, "</tbody>", "</table>"])


def _bar(bar: Bar) -> str:
    return (
        f"<tr><th>{escape(one_line(bar.label))}</th>"
        f'<td><meter max="{bar.full}" value="{bar.left}"></meter> {bar.left}/{bar.full}</td>'
        f"<td>{escape(one_line(bar.note))}</td></tr>"
    )
