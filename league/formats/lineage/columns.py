"""The columns of a lineage table, and which of its rows are about the belt in hand."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from league.errors import LeagueError
from league.formats.lineage.cells import plain
from league.formats.reading import Reading
from league.formats.tabular.headers import Schema, synonyms
from league.formats.tabular.tables import Row
from league.remedies import do

_HEADERS = {
    "number": "no, nr, num, order, overall reign",
    "champion": "champions, wrestler, wrestlers, name, names, holder, holders, title holder, "
    "winner, winners, members, wrestler name",
    "team": "tag team, team name, teams",
    "date": "date won, won, won on, start, start date, from, began, reign began, date of win",
    "ended": "date lost, lost, lost on, end, end date, to, until, reign ended",
    "days": "days held, length, duration, reign length, days as champion",
    "defenses": "defences, successful defenses, successful defences, title defenses, "
    "title defences, no of defenses, number of defenses",
    "event": "show, card",
    "notes": "note, comments",
}
_named = synonyms(_HEADERS)
_GROUP = re.compile(r"^\W*(?:championship change|reign statistics)(?=.*\w)", re.I)


def _column_called(header: str) -> str | None:
    label = plain(header)
    if label in ("#", "№"):
        return "number"
    return _named(label) or _named(re.sub(r"\(.*", "", _GROUP.sub("", label)))


LINEAGE = Schema(
    (*_HEADERS, "title"),
    _column_called,
    lambda fields: "date" in fields,
    synonyms({"title": "belt, championship, title name, belt name, championship name"}),
)


def of_one_belt(rows: Sequence[Row], is_ours: Callable[[str], bool], reading: Reading) -> list[Row]:
    """The rows of the belt that is being imported. A blank cell means the belt above it."""
    belts, belt = [], ""
    for row in rows:
        is_heading = len(set(row.cells.values())) == 1 and len(row.cells) > 1
        belts.append(belt := belt if is_heading else plain(row["title"]) or belt)
    names = list(dict.fromkeys(filter(None, belts)))
    if len(names) < 2:
        return list(rows)
    if not (ours := set(filter(is_ours, names))):
        hint = (
            "import each under its own name. If they are one belt's names, "
            + do("leave the column out", column="title=")
            + "."
        )
        message = f"The table has the belts {', '.join(names[:20])}, and this is none of them."
        raise reading.refusal(None, LeagueError(message, hint))
    for row, belt in zip(rows, belts, strict=True):
        if belt not in ours:
            reading.pass_over(row.line, f"a reign of {belt or 'no belt'}")
    if len(ours) < len(names) == sum(1 for _ in groupby(belts)):
        hint = do("if they are its other names, take them too", column="title=") + "."
        reading.notes.add(None, "The rows of other belts are left out.", hint)
    return [row for row, belt in zip(rows, belts, strict=True) if belt in ours]
