"""What came of a run of weekly cards."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.cards import CARDS, is_match
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.calendar import day
from league.remedies import mention
from league.reports.phrasing import counted, partners
from league.reports.status import CardInBrief, Champion, champions_blocks, champions_now

CHANGES_SHOWN = 12


@dataclass(frozen=True, slots=True)
class TitleChange:
    date: dt.date
    title: str
    holders: tuple[str, ...]
    match: str


@dataclass(frozen=True, slots=True)
class WeeksReport:
    cards: tuple[CardInBrief, ...]
    title_changes: tuple[TitleChange, ...]
    champions: tuple[Champion, ...]


def weeks_report(view: View, identifiers: Sequence[str]) -> WeeksReport:
    cards = [view[CARDS][identifier] for identifier in identifiers]
    items = {item for card in cards for item in card.running_order}
    changes = (
        TitleChange(day(reign.won), title.name, reign.billed, reign.match)
        for title in view[TITLES].all()
        for reign in view[LINEAGES][title.id].reigns
        if reign.match and reign.match in items
    )
    return WeeksReport(
        tuple(
            CardInBrief(c.id, c.name, c.date, sum(map(is_match, c.running_order))) for c in cards
        ),
        tuple(sorted(changes, key=lambda change: change.date)),
        champions_now(view),
    )


def weeks_document(report: WeeksReport) -> Document:
    first, last = report.cards[0], report.cards[-1]
    span = f"on {last.date}" if first.date == last.date else f"from {first.date} to {last.date}"
    matches = counted(sum(card.matches for card in report.cards), "match", "matches")
    blocks: list[Block] = [
        Line(f"Played {counted(len(report.cards), 'card')}, {matches}, {span}.", "strong")
    ]
    if changes := report.title_changes[-CHANGES_SHOWN:]:
        rows = [(str(c.date), c.title, partners(c.holders), c.match) for c in changes]
        some = len(changes) < len(report.title_changes)
        heading = f"The last {len(changes)} title changes" if some else "Title changes"
        blocks += [Heading(heading, 2), Grid(["Date", "Title", "New champion", "Match"], rows)]
    blocks += champions_blocks(report.champions)
    table = mention("the standings", "standings")
    card = mention("the last card", "card.show", card="last")
    return Document([*blocks, Line("See " + table + " and " + card + ".", "quiet")])
