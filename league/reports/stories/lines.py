"""The lines that shows are told in, as a file for a GM to edit."""

import json
import re
from dataclasses import dataclass

from league.formats.document import Document, Drawing
from league.projections.settings import own_lines
from league.projections.view import View
from league.promotion.storytelling.phrase_book import stock_file


@dataclass(frozen=True, slots=True)
class OwnLines:
    """The league's own lines, by their keys in the file."""

    lines: dict[str, tuple[str, ...]]


def lines_report(view: View) -> OwnLines:
    return OwnLines({key: tuple(own) for key, own in own_lines(view).items()})


def lines_document(own: OwnLines) -> Document:
    """The stock file with its comments, and the league's own lines at the head of their lists."""
    text, table = [], ""
    for row in stock_file().splitlines():
        if heading := re.fullmatch(r"\[(\w+)\]", row):
            table = f"{heading[1]}."
        name, opening, rest = row.partition(" = [")
        if opening and (added := own.lines.get(table + name)):
            quoted = (f"  {json.dumps(line, ensure_ascii=False)}," for line in added)
            text += [name + opening, *quoted, *([f"  {rest}"] if rest else [])]
        else:
            text.append(row)
    return Document([Drawing(text)])
