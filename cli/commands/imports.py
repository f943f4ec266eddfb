"""The commands that bring in a file."""

from typing import Any

from ..parsing.wording import Wording, option, switch

_ORDER = switch("Whether 8/1/2027 has its day or its month first, if the file doesn't show.")

_STEERING: dict[str, Any] = {
    "column": option("FIELD=HEADER", "Which column holds a field. Repeat for more."),
    "word": option(
        "WORD=FINISH", "What a word means, or a name's right spelling. Repeat for more."
    ),
    "sheet": option("NAME", "The sheet of a workbook, or the table of a page, to read."),
    "order": switch("Which way the file runs, within each card too.", flag="--order"),
    "set_aside": option("FILE", "Import the sound rows, and write the rest here with the reasons."),
}

WORDINGS = {
    "wrestler.import": Wording(
        "league wrestler import roster.csv",
        update=switch("Take the file's sheets for those already here."),
        **_STEERING,
    ),
    "card.import": Wording("league card import week-2.toml"),
    "card.record": Wording(
        "league card record next results.txt",
        book_missing=switch("Book any match that isn't on the card."),
    ),
    "title.import": Wording(
        "league title import World lineage.csv --dry-run", date_order=_ORDER, **_STEERING
    ),
    "results.import": Wording(
        "league results import past.xlsx --create-missing --dry-run",
        create_missing=switch("Enter the wrestlers and titles that are new."),
        date_order=_ORDER,
        **_STEERING,
    ),
}
