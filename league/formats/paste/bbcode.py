"""BBCode, keeping to the tags that nearly every forum has, but for [spoiler]."""

import re

from league.formats.document import Document, Heading, Line
from league.formats.paste.layout import (
    ASIDE,
    BREAK,
    Leaf,
    fixed_width,
    is_aside,
    one_line,
    spaced,
    styled,
)
from league.formats.paste.text import unmarked

# Forums share no escape: [noparse] and [plain] each work on only some.
_MARKUP = re.compile(r"\[(?![\d:]+\])|@|<(?=[a-zA-Z/!])")
_TAGS = {"strong": "b", "quiet": "i"}


def write(document: Document, spoilers: bool) -> list[str]:
    return [spaced(document.blocks, lambda block: _block(block, spoilers))]


def _escaped(text: str) -> str:
    return _MARKUP.sub(rf"\g<0>{BREAK}", text)


def _block(block: Leaf, spoilers: bool) -> str:
    match block:
        case Heading():
            return f"[b][u]{_escaped(one_line(block.text))}[/u][/b]"
        case Line():
            text = unmarked(styled(block, _escaped, ("[b]", "[/b]"), ("[i]", "[/i]")))
            if not block.spans and (tag := _TAGS.get(block.tone)):
                text = f"[{tag}]{text}[/{tag}]"
            if spoilers and block.spoiler:
                text = f"[spoiler]{text}[/spoiler]"
            return ASIDE + text if is_aside(block) else text
    return "\n".join(["[code]", *map(_escaped, fixed_width(block)), "[/code]"])
