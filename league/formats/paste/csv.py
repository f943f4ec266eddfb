"""CSV, in which no cell can run as a formula."""

import csv
import io

from league.formats.document import Document, Grid
from league.formats.paste.layout import cells_of, leaves
from league.formats.paste.text import block_text
from league.formats.tabular.delimited import guarded


def write(document: Document, spoilers: bool) -> list[str]:
    """The document's table. One without a table gives its lines, in one column."""
    blocks = list(leaves(document.blocks))
    if grid := document.sheet or next((b for b in blocks if isinstance(b, Grid)), None):
        rows = cells_of(grid)
    else:
        rows = [[line] for block in blocks for line in block_text(block).split("\n")]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    return [text.getvalue().removesuffix("\n")]


def write_for_excel(document: Document, spoilers: bool) -> list[str]:
    """The same after a byte-order mark, without which Excel doesn't read it as UTF-8."""
    return ["\ufeff" + text for text in write(document, spoilers)]
