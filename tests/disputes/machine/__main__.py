"""Take out each fix in turn, and say in which opening the state machine misses it.

`python -m tests.disputes.machine [WORD]` tries the faults whose names hold the word.
"""

import shutil
import sys
import traceback
from collections import Counter
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from league.app import load_everything, opened
from league.events import to_json
from league.promotion.absences import absences_on
from league.promotion.calendar import up_to
from league.promotion.roster import SheetSet
from tests.disputes.machine.machine import Machine, found_league
from tests.disputes.machine.openings import OPENINGS
from tests.support.gm import Gm

SEEDS = range(3)


def nothing(*_):
    return set()


def latest_absence(periods, when):
    return absences_on(up_to(periods, when)[-1:], when)


def overwrite_sheet(work, wrestler, row, when, *_, **__):
    work.record(SheetSet(wrestler.id, to_json(row), when))
    return []


FAULTS = {
    "an import erases purchases": ("actions.imports.roster_import.write_sheet", overwrite_sheet),
    "an injury ends a suspension": ("promotion.roster.absences_on", latest_absence),
    "no was and now after a result": ("app.writing.consequences_document", lambda *_: None),
    "Blood Bowl's books go unreported": ("bowl.reports.changes.book_changes", lambda _: ()),
    "no note of standing XP": ("actions.consequences.settling.mention_xp", nothing),
    "an imported reign outlives its match": (
        "actions.consequences.imported_reigns._ties_due",
        lambda *_: iter(()),
    ),
    "a match type is undone while in use": ("actions.history.contradictions.types_lost", nothing),
    "a tournament's prize is no dependent": ("actions.consequences.lapses._prizes", nothing),
    "a unification is no dependent": ("projections.lineages.unified_with", lambda *_: {}),
    "two entrants are merged": ("projections.tournaments.TOURNAMENTS.distinct", None),
    "a reason is taken for an id": (
        "actions.history.undoing._refers_to",
        lambda fact, ids: not ids.isdisjoint(fact.data.split('"')),
    ),
    "a hire is undone under a rename": ("actions.history.undoing._first_named_by", nothing),
}


def search(folder):
    """The first opening and step at which the machine fails, and the check that does."""
    for seed, (name, opening) in product(SEEDS, OPENINGS.items()):
        with opened(str(shutil.copy(folder / "start.db", folder / "league.db"))) as database:
            machine = Machine(database, folder, seed, Counter())
            try:
                machine.run(opening, length=0)
            except AssertionError as failure:
                check = traceback.extract_tb(failure.__traceback__)[-1].line
                step = f"step {len(machine.typed)} of {name!r}, seed {seed}"
                return f"{step}\n  {machine.typed[-1]}\n  {check}"
    return None


def main(word=""):
    load_everything()
    missed = 0
    with TemporaryDirectory() as name:
        found_league(Gm(Path(name) / "start.db"))
        if found := search(Path(name)):
            return f"It fails with every fix in: {found}"
        for fault in (fault for fault in FAULTS if word in fault):
            target, stand_in = FAULTS[fault]
            with patch(f"league.{target}", stand_in):
                found = search(Path(name))
            print(f"{fault}: {found or 'NOT FOUND'}", flush=True)
            missed += found is None
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
