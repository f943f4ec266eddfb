"""The brackets of a TOML or JSON text. The parsers tell neither their depth nor their lines."""

import re
from collections.abc import Iterator
from itertools import chain

from league.formats.limits import NESTING, Limit

_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+|[\[\]{}.,=\n]""",
    re.DOTALL,
)
_STRING_OR_SPACE = re.compile(rf"(?P<space>[\xa0\u2007\u202f])|{_TOKEN.pattern}", re.DOTALL)
_TABLE_HEADER = re.compile(r"""\[\[[ \t]*+["']?([^\]\n"'.]++)["']?[ \t]*+\]\]""")
_KEY = re.compile(r"""[ \t]*+(\[)?[ \t]*+("[^"]*+"|'[^']*+'|[\w-]++)[ \t]*+[\]=.]""")


def _marks(text: str) -> Iterator[tuple[re.Match[str], int, int]]:
    """Each string and punctuation mark, with its line and the brackets that are open after it."""
    line, depth = 1, 0
    for token in _TOKEN.finditer(text):
        # A stray closing bracket must not hide the depth of what follows it.
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        yield token, line, depth
        line += token[0].count("\n")


def first_excess(text: str, values: Limit) -> tuple[Limit, int] | None:
    """The limit that the text breaks, of its nesting or of its values, and on which line."""
    dots = count = 0
    for token, line, depth in _marks(text):
        # Each dot of a TOML key is one more level, and one more table.
        dots = 0 if token[0] in ",=\n" else dots + (token[0] == ".")
        count += token[0] in ",=.[{"
        if max(depth, dots) > NESTING.most:
            return NESTING, line
        if count > values.most:
            return values, line
    return None


def with_plain_spaces(text: str) -> str:
    """TOML with a plain space for each no-break space that is outside its strings."""
    return _STRING_OR_SPACE.sub(lambda found: " " if found["space"] else found[0], text)


def table_lines(text: str) -> list[tuple[str, int]]:
    """The name and line of each `[[name]]` in a TOML text."""
    return [
        (header[1].strip(), line)
        for token, line, depth in _marks(text)
        if depth == 1 and (header := _TABLE_HEADER.match(text, token.start()))
    ]


def key_lines(text: str) -> dict[tuple[str, ...], int]:
    """The line of each `[table]` in a TOML text, and of each `(table, key)`."""
    lines: dict[tuple[str, ...], int] = {}
    table: tuple[str, ...] = ()
    starts = (
        (token.end(), line + 1)
        for token, line, depth in _marks(text)
        if token[0] == "\n" and not depth
    )
    for start, line in chain([(0, 1)], starts):
        if found := _KEY.match(text, start):
            key = found[2].strip("\"'")
            table = (key,) if found[1] else table
            lines.setdefault(table if found[1] else (*table, key), line)
    return lines


def object_lines(text: str, at_depth: int) -> list[int]:
    """The line of each `{` that opens at one depth, counting itself."""
    return [line for token, line, depth in _marks(text) if token[0] == "{" and depth == at_depth]
