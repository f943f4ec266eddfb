"""A report as plain blocks of text, which the terminal and each paste format lay out.

Every string here is literal text. Only a renderer adds markup, so only a renderer escapes.
"""

from collections.abc import Sequence
from typing import Literal

from league.frozen import frozen

Tone = Literal["plain", "strong", "quiet", "good", "bad"]


@frozen
class Heading:
    text: str
    level: int = 1


@frozen
class Line:
    """A line that stands alone. A `spoiler` gives a result away, and can be hidden."""

    text: str
    tone: Tone = "plain"
    indent: int = 0
    spoiler: bool = False
    tag: str = ""
    """For the terminal's margin, such as a match's id."""


@frozen
class Grid:
    """A table. Whole numbers, and the columns named in `figures`, are set to the right."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    figures: Sequence[str] = ()


@frozen
class Bar:
    label: str
    left: int
    full: int
    note: str = ""


@frozen
class Bars:
    bars: Sequence[Bar]
    spoiler: bool = False


@frozen
class Drawing:
    """Lines that only make sense in a fixed-width font, such as a bracket."""

    lines: Sequence[str]


@frozen
class Group:
    """Blocks that belong together, such as one match: a message is never cut inside one."""

    blocks: Sequence["Block"]


Block = Heading | Line | Grid | Bars | Drawing | Group


@frozen
class Document:
    """`sheet` is the one table that CSV gives; without it, CSV gives the first grid."""

    blocks: Sequence[Block]
    sheet: Grid | None = None
