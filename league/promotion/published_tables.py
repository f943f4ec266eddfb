"""A published table beside what the league already has, so that a new edition adds only news."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from league.promotion.calendar import Day, day
from league.promotion.lineage import Lineage, Reign
from league.promotion.titles import Act, Decree, Title

_Turn = tuple[Day, frozenset[str], bool, bool]
"""A date, the holders, whether they are interim, and whether the title ends there."""


def missing_from(lineage: Lineage, title: Title, table: Sequence[Decree]) -> list[Decree]:
    """The rows that neither a decree nor a match accounts for, or that have more defenses."""
    held: list[tuple[_Turn, int]] = [
        ((reign.won, frozenset(reign.holders), interim, False), reign.defenses)
        for interim, line in ((False, lineage.reigns), (True, lineage.interim))
        for reign in line
    ]
    held += (((r.ended, frozenset(), True, False), 0) for r in lineage.interim if not r.running)
    undecreed = set(map(id, unsaid(title, table)))
    return [row for row in _beyond(held, table) if id(row) in undecreed]


def unsaid(title: Title, table: Sequence[Decree]) -> list[Decree]:
    """The rows that need a decree."""
    said: list[tuple[_Turn, int]] = []
    for decree in title.decrees:
        if said and said[-1][0] == _turn(decree):
            said.pop()  # restated
        said.append((_turn(decree), decree.defenses))
    # In a table, a retirement that the title came back from reads as a vacancy.
    said += (((d.date, frozenset(), False, False), 0) for d in title.decrees if d.act is Act.RETIRE)
    return _beyond(said, table)


def first_difference(lineage: Lineage, table: Sequence[Decree]) -> Reign | None:
    """The league's first reign, within the table's years, that the table doesn't have there."""
    rows = [row for row in table if row.holders and not row.interim]
    within = (
        reign
        for reign in lineage.reigns
        if reign.holders and rows and day(rows[0].date) <= day(reign.won) <= day(rows[-1].date)
    )
    pairs = zip(within, rows, strict=False)
    return next((r for r, row in pairs if (r.won, frozenset(r.holders)) != _turn(row)[:2]), None)


def _turn(decree: Decree) -> _Turn:
    return decree.date, frozenset(decree.holders), decree.interim, decree.act is Act.RETIRE


def _beyond(known: Iterable[tuple[_Turn, int]], table: Sequence[Decree]) -> list[Decree]:
    """The rows beyond those known. Each answers for one, as a belt can go and return in a day."""
    defenses: dict[_Turn, deque[int]] = defaultdict(deque)
    for turn, count in known:
        defenses[turn].append(count)
    # Only a day's last reign can be restated: a decree joins the end of its day.
    closing = {row.date: row for row in table}
    return [
        row
        for row in table
        if not (counts := defenses[_turn(row)])
        or (counts.popleft() < row.defenses and closing[row.date] is row)
    ]
