"""Loading a referee's own races, skills and cards."""

import re
from collections import Counter

from league.actions.unit_of_work import UnitOfWork
from league.bowl.projections.almanac import almanac_of
from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.loading import Place, load_almanac
from league.formats.input_file import InputFile
from league.formats.outline import table_lines
from league.promotion.calendar import Day

_POSITION = re.compile(r"\s*\[\[\s*race\s*\.\s*position\s*\]\]", re.IGNORECASE)


def load(work: UnitOfWork, source: InputFile, date: Day = None) -> Almanac:
    """Load a file, and return what is new: nothing, if it was loaded before."""
    document, lines = source.toml(), _entry_lines(source.text())
    known, when = almanac_of(work.view), work.date(date)
    for fact in load_almanac(known, document, source.name, when, lines):
        work.open("Loaded races, skills and cards for Blood Bowl")
        work.record(fact)
        return fact.almanac
    return Almanac()


def _entry_lines(text: str) -> dict[Place, int]:
    """The line of each entry's header: `[[race]]` is ("race", 0), and its positions follow on."""
    rows = enumerate(text.split("\n"), start=1)
    positions = (("position", line) for line, row in rows if _POSITION.match(row))
    lines: dict[Place, int] = {}
    counts: Counter[Place] = Counter()
    for name, line in sorted((*table_lines(text), *positions), key=lambda header: header[1]):
        table: Place = (name.lower(),)
        if name == "position":
            table = ("race", counts["race",] - 1, name)
        lines[*table, counts[table]] = line
        counts[table] += 1
    return lines
