"""A report as plain blocks of text, which the terminal and each paste format lay out.

Every string here is literal text. Only a renderer adds markup, so only a renderer escapes.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

Tone = Literal["plain", "strong", "quiet", "good", "bad"]


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True, slots=True)
class Span:
    """A run of a line's text, in one style."""

    text: str
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    """A line that stands alone. A `spoiler` gives a result away, and can be hidden."""

    text: str
    tone: Tone = "plain"
    indent: int = 0
    spoiler: bool = False
    tag: str = ""
    """For the terminal's margin, such as a match's id."""
    spans: Sequence[Span] = ()
    """The same text in runs, if some of it is bold or italic. `formats.prose` makes these."""

    apart: bool = False
    """Whether it is a paragraph, with space around it even in the terminal."""

    @property
    def runs(self) -> Sequence[Span]:
        return self.spans or (Span(self.text),)


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. Whole numbers, and the columns named in `figures`, are set to the right."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    figures: Sequence[str] = ()
    spoiler: bool = False


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    left: int
    full: int
    note: str = ""


@dataclass(frozen=True, slots=True)
class Bars:
    bars: Sequence[Bar]
    spoiler: bool = False


@dataclass(frozen=True, slots=True)
class Drawing:
    """Lines that only make sense in a fixed-width font, such as a bracket."""

    lines: Sequence[str]


@dataclass(frozen=True, slots=True)
class Group:
    """Blocks that belong together, such as one match: a message is never cut inside one."""

    blocks: Sequence["Block"]


Block = Heading | Line | Grid | Bars | Drawing | Group


@dataclass(frozen=True, slots=True)
class Document:
    """A report's blocks. CSV gives its `sheet` or, without one, its first grid."""

    blocks: Sequence[Block]
    sheet: Grid | None = None


def with_lines_reworded(blocks: Iterable[Block], reword: Callable[[str], str]) -> list[Block]:
    """The blocks with each `Line`'s text put through a function, within groups too."""

    def reworded(block: Block) -> Block:
        if isinstance(block, Group):
            return Group(with_lines_reworded(block.blocks, reword))
        return replace(block, text=reword(block.text)) if isinstance(block, Line) else block

    return list(map(reworded, blocks))
