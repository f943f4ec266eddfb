"""Brackets and grids for a fixed-width font, within 80 columns."""

from collections.abc import Container, Sequence

from rich.cells import cell_len, set_cell_size

from league.formats.document import Block, Drawing, Grid, Line
from league.promotion.standings import DRAW, LOSS, NO_CONTEST, WIN
from league.reports.tournaments.tournaments import BlockGrid, Round

WIDTH = 80
_MOST_ROUNDS = 4
"""Any more, and names would be cut to a few letters."""
_ROOMY, _CRAMPED = 12, 20
"""The most entrants whose grid fits as a table, and as a drawing."""
_JOIN = 3
_MARKS = {WIN: "W", LOSS: "L", DRAW: "D", NO_CONTEST: "N", None: "."}


def bracket_blocks(rounds: Sequence[Round]) -> list[Block]:
    """A drawing of a bracket. A large one is drawn from its last sixteen."""
    drawn = rounds[-_MOST_ROUNDS:]
    first = [
        name or ""
        for fixture in drawn[0].fixtures
        for name in (*fixture.entrants, "(bye)", "(bye)")[:2]
    ]
    columns = [first, *([f.winner or "" for f in round_.fixtures] for round_ in drawn)]
    widths = [max(_JOIN, *map(cell_len, column)) for column in columns]
    while sum(widths) + _JOIN * len(drawn) > WIDTH:
        widths[widths.index(max(widths))] -= 1
    lines = [
        "".join(
            _piece(row, depth, column, width, last=depth == len(drawn))
            for depth, (column, width) in enumerate(zip(columns, widths, strict=True))
        ).rstrip()
        for row in range(2 * len(first) - 1)
    ]
    note = [Line(f"The bracket from {drawn[0].name} on:", "quiet")] if drawn != rounds else []
    return [*note, Drawing(lines)]


def grid_blocks(block: BlockGrid, forfeits: Container[tuple[str | None, ...]]) -> list[Block]:
    """A block's results, an entrant to a row, or nothing if there are too many to fit."""
    numbers = range(1, len(block.entrants) + 1)
    marks = [
        [
            "x" if one == other else _MARKS[outcome] + "*" * ((one, other) in forfeits)
            for other, outcome in zip(block.entrants, row, strict=True)
        ]
        for one, row in zip(block.entrants, block.grid, strict=True)
    ]
    rows = list(zip(numbers, block.entrants, marks, strict=True))
    if len(rows) <= _ROOMY:
        columns = list(map(str, numbers))
        return [
            Grid(["#", "Entrant", *columns], [(n, name, *own) for n, name, own in rows], columns)
        ]
    if len(rows) > _CRAMPED:
        return []
    width = min(WIDTH - 3 * (len(rows) + 1), max(map(cell_len, block.entrants)))
    head = " " * (3 + width) + "".join(f"{n:>3}" for n in numbers)
    body = (
        f"{n:>2} {set_cell_size(_cut(name, width), width)}" + "".join(f"{m:>3}" for m in own)
        for n, name, own in rows
    )
    return [Drawing([head, *body])]


def _piece(row: int, depth: int, names: Sequence[str], width: int, last: bool) -> str:
    """One column's share of a line. Each name sits midway between the two that it came from."""
    gap = 2 ** (depth + 1)
    index, below = divmod(row - (gap // 2 - 1), gap)
    if below == 0:
        name = _cut(names[index], width)
        if last:
            return name or "?"
        return (f"{name} " if name else "-") + "-" * (width - cell_len(name)) + "+ "
    if last or index % 2:
        return " " * (width + _JOIN)
    return " " * (width + 1) + ("+-" if below == gap // 2 else "| ")


def _cut(name: str, width: int) -> str:
    return name if cell_len(name) <= width else set_cell_size(name, width - 1).rstrip() + "."
