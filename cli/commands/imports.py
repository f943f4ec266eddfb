"""The commands that bring in a file."""

from ..parsing.wording import Wording, switch

_ORDER = switch("Whether 8/1/2027 has its day or its month first, if the file doesn't show.")

WORDINGS = {
    "wrestler.import": Wording(
        "league wrestler import roster.csv",
        update=switch("Take the file's sheets for those already here."),
    ),
    "card.import": Wording("league card import week-2.toml"),
    "card.record": Wording(
        "league card record next results.txt",
        book_missing=switch("Book any match that isn't on the card."),
    ),
    "title.import": Wording("league title import World lineage.csv --dry-run", date_order=_ORDER),
    "results.import": Wording(
        "league results import past.xlsx --create-missing --dry-run",
        create_missing=switch("Enter the wrestlers and titles that are new."),
        date_order=_ORDER,
    ),
}
