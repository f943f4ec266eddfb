"""Plain text."""

from league.formats.document import Document, Heading, Line
from league.formats.paste.layout import (
    ASIDE,
    BREAK,
    Leaf,
    fixed_width,
    is_aside,
    one_line,
    spaced,
    starred,
)


def write(document: Document, spoilers: bool) -> list[str]:
    return [spaced(document.blocks, block_text)]


def block_text(block: Leaf) -> str:
    match block:
        case Heading():
            text = one_line(block.text)
            return f"{unmarked(text)}\n{('=' if block.level == 1 else '-') * max(3, len(text))}"
        case Line():
            text = starred(block, str)
            return "  " * block.indent + ASIDE + text if is_aside(block) else unmarked(text)
    return "\n".join(fixed_width(block))


def unmarked(text: str) -> str:
    """Keeps a name that begins like a comment from making its whole line one."""
    return (
        BREAK + text
        if text.startswith((">", "# ", "##", "//", "|", "```", "~~~", "[code"))
        else text
    )
