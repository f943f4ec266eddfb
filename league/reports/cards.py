"""A card, in its running order."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.formats.prose import prose
from league.projections.cards import is_match, segments_on
from league.projections.matches import MATCHES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.cards import Card, Segment
from league.promotion.promos import Deadline
from league.remedies import do, mention
from league.reports.matches import MatchReport, match_group, match_report


@dataclass(frozen=True, slots=True)
class SegmentReport:
    id: str
    card: str
    title: str
    wrestlers: tuple[str, ...]
    text: str | None
    promo: bool
    """Whether the text is a player's promo, in Markdown."""

    @property
    def lines(self) -> list[Line]:
        """Its text, to go under its title."""
        if self.promo:
            return prose(self.text, indent=1)
        lines = filter(str.strip, (self.text or "").splitlines())
        return [Line(line, "quiet", indent=1) for line in lines]


@dataclass(frozen=True, slots=True)
class CardReport:
    id: str
    name: str
    date: dt.date
    matches: tuple[MatchReport, ...]
    segments: tuple[SegmentReport, ...]
    running_order: tuple[str, ...]
    deadline: Deadline | None


def segment_report(view: View, segment: Segment) -> SegmentReport:
    cast = tuple(view[WRESTLERS][wrestler].name_on(segment.date) for wrestler in segment.wrestlers)
    text = segment.text or None
    return SegmentReport(segment.id, segment.card, segment.title, cast, text, segment.promo)


def card_report(view: View, card: Card) -> CardReport:
    matches = view[MATCHES].each(filter(is_match, card.running_order))
    segments = segments_on(view, card)
    return CardReport(
        card.id,
        card.name,
        card.date,
        tuple(match_report(view, match) for match in matches),
        tuple(segment_report(view, segment) for segment in segments),
        card.running_order,
        card.deadline,
    )


def card_document(card: CardReport) -> Document:
    entries = {match.id: match_group(match) for match in card.matches}
    entries |= {segment.id: segment_group(segment) for segment in card.segments}
    blocks: list[Block] = [
        Heading(f"{card.name}, {card.date}"),
        *map(entries.__getitem__, card.running_order),
    ]
    if card.deadline and not any(match.result for match in card.matches):
        blocks.insert(1, Line(f"Deadline for promos: {card.deadline}.", "quiet"))
    if not entries:
        book = mention("book a match", "card.book", card=card.id, sides="A vs B")
        blocks.append(Line("Nothing is booked yet: " + book + ".", "quiet"))
    return Document(blocks, _results_sheet([card]))


def cards_document(cards: Sequence[CardReport]) -> Document:
    if not cards:
        make = do("Make one", "card.new", name=..., date=...)
        return Document([Line("There are no cards. " + make + ".")], _results_sheet([]))
    rows: list[list[str | int]] = [
        [
            card.id,
            str(card.date),
            card.name,
            len(card.matches),
            sum(m.result is not None for m in card.matches),
        ]
        for card in cards
    ]
    return Document(
        [Grid(["Card", "Date", "Name", "Matches", "Results"], rows)], _results_sheet(cards)
    )


def segment_group(segment: SegmentReport) -> Group:
    cast = f", with {', '.join(segment.wrestlers)}" if segment.wrestlers else ""
    heading = f"Promo: {segment.title}" if segment.promo else f"Segment: {segment.title}{cast}"
    return Group([Line(heading, "quiet", tag=segment.id), *segment.lines])


def _results_sheet(cards: Sequence[CardReport]) -> Grid:
    """The results as a table that can be imported."""

    def rows() -> Iterator[list[str]]:
        for card in cards:
            for match in card.matches:
                if match.result:
                    yield [
                        str(card.date),
                        card.name,
                        match.line,
                        " / ".join(match.titles),
                        match.type,
                        match.rules,
                    ]

    return Grid(["date", "card", "result", "title", "type", "rules"], list(rows()))
