"""The sample roster, read without the league's own importer."""

import csv
from pathlib import Path

from league.events import to_json
from league.games.engine.game import Entrant
from league.games.wrestling.sheet import Attribute, Sheet, read_move


def _sheet(row):
    def cells(prefix):
        return [cell for column, cell in row.items() if column.startswith(prefix) and cell]

    return Sheet(
        *(int(row[attribute]) for attribute in Attribute),
        finishers=tuple(map(read_move, cells("finisher"))),
        styles=tuple(cells("style")),
        moves=tuple(map(read_move, cells("move"))),
    )


_TEXT = (Path(__file__).parents[3] / "fixtures" / "roster.csv").read_text(encoding="utf-8")
SHEETS = {row["name"]: _sheet(row) for row in csv.DictReader(_TEXT.splitlines())}
ROSTER = [Entrant(f"w{n}", name, to_json(s)) for n, (name, s) in enumerate(SHEETS.items(), 1)]
