"""What people write in Markdown, as lines of a document.

Bold, italics and line breaks count. Any other markup, such as a link or a tag, stays as typed.
"""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from league.formats.document import Line, Span, Tone

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def prose(markdown: str | None, tone: Tone = "plain", indent: int = 0) -> list[Line]:
    """A `Line` for each line of the text that isn't blank."""
    lines = []
    for pieces in _lines(markdown or ""):
        styles = groupby(pieces, lambda span: (span.bold, span.italic))
        spans = tuple(Span("".join(span.text for span in run), *style) for style, run in styles)
        if (text := "".join(span.text for span in spans)).strip():
            styled = any(span.bold or span.italic for span in spans)
            lines.append(Line(text, tone, indent, spans=spans if styled else ()))
    return lines


def _lines(markdown: str) -> Iterator[list[Span]]:
    # The parser breaks lines at fewer characters than a document does.
    text = "\n".join(markdown.replace("\t", " ").splitlines())
    for paragraph in _parser().parse(text) if text else ():
        line: list[Span] = []
        depth = {"strong": 0, "em": 0}
        for token in paragraph.children or ():
            if token.tag in depth:
                depth[token.tag] += token.nesting
            elif token.tag == "br":
                yield line
                line = []
            elif token.content:
                line.append(Span(token.content, depth["strong"] > 0, depth["em"] > 0))
        yield line


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # most reports have no prose

    return MarkdownIt("zero").enable(["emphasis", "escape", "newline"])
