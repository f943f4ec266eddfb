"""Making cards, and putting matches and segments on them."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.cards import booking, promos, schedule, segments
from league.actions.cards.booking import Stipulations
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.queries.cards import card_reply
from league.app.replies import Reply, said
from league.app.use_cases import command
from league.errors import BadUsage
from league.formats.document import Document
from league.formats.input_file import InputFile
from league.projections.cards import CARDS, find_card
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.cards import Card, Segment
from league.promotion.matches import Match
from league.remedies import mention
from league.reports.cards import (
    CardReport,
    SegmentReport,
    card_report,
    segment_group,
    segment_report,
)
from league.reports.changes import Correction
from league.reports.matches import MatchReport, match_group, match_report, words_on

_EITHER = mention("the text", text=True) + " or " + mention("a file", file=True)


@dataclass(frozen=True, slots=True)
class EditedCard(Correction, CardReport):
    """A card, and what moving it or something on it changed."""


def settled_card(done: Done, card: Card) -> Reply[CardReport]:
    return card_reply(done.view, done.view[CARDS][card.id])


@command("card.new", settled_card)
def new(work: UnitOfWork, name: str, date: dt.date, deadline: str | None = None) -> Card:
    """Announce a card, to book matches on."""
    card = schedule.new_card(work, name, date)
    return card if deadline is None else promos.set_deadline(work, card, deadline)


@command("card.book")
def book(
    work: UnitOfWork, card: str, sides: str, stipulations: Stipulations, force: bool = False
) -> Reply[MatchReport]:
    """Book a match at the end of a card."""
    return match_reply(work.view, booking.book(work, card, sides, stipulations, force))


def _edited(done: Done, card: Card) -> Reply[EditedCard]:
    return done.corrected(EditedCard, settled_card(done, card).report)


@command("card.edit", _edited, later=True)
def edit(
    work: UnitOfWork,
    card: str,
    name: str | None = None,
    date: Day = None,
    after: str | None = None,
    reason: str | None = None,
    deadline: str | None = None,
) -> Card:
    """Change a card's name, date, place in its day, or deadline for promos."""
    if deadline is not None and (name, date, after) == (None, None, None):
        return promos.set_deadline(work, find_card(work.view, card), deadline, reason)
    edited = schedule.edit_card(work, card, name=name, date=date, after=after, reason=reason)
    return edited if deadline is None else promos.set_deadline(work, edited, deadline)


@command("card.cancel")
def cancel(work: UnitOfWork, card: str) -> Reply[CardReport]:
    """Call off a card on which nothing has been played."""
    as_it_was = card_report(work.view, find_card(work.view, card))
    schedule.cancel_card(work, card)
    return said(as_it_was, f"{work.summary}.")


def match_reply(view: View, match: Match) -> Reply[MatchReport]:
    report = match_report(view, match)
    return Reply(report, Document([match_group(report), *words_on(report)]))


def segment_reply(done: Done, segment: Segment) -> Reply[SegmentReport]:
    report = segment_report(done.view, segment)
    return Reply(report, Document([segment_group(report)]))


@command("segment.new", segment_reply)
def new_segment(
    work: UnitOfWork,
    card: str,
    title: str,
    with_: Sequence[str] = (),
    text: str | None = None,
    file: InputFile | None = None,
    after: str | None = None,
) -> Segment:
    """Put a promo or an angle in a card's running order."""
    return segments.add_segment(work, card, title, with_, text_or_file(text, file), after)


@command("segment.edit", segment_reply)
def edit_segment(
    work: UnitOfWork,
    segment: str,
    title: str | None = None,
    with_: Sequence[str] = (),
    text: str | None = None,
    file: InputFile | None = None,
) -> Segment:
    """Change a segment's title, who is in it, or its text.

    Wrestlers, if given, replace the old ones, and `none` leaves nobody. Empty text clears it.
    """
    return segments.edit_segment(work, segment, title, with_, text_or_file(text, file))


@command("segment.drop")
def drop_segment(work: UnitOfWork, segment: str) -> Reply[SegmentReport]:
    """Take a segment off its card."""
    return said(segment_report(work.view, segments.drop_segment(work, segment)), f"{work.summary}.")


def required_text(text: str | None, file: InputFile | None) -> str:
    if (words := text_or_file(text, file)) is None:
        raise BadUsage("There are no words.", "give " + _EITHER + ".", field="text")
    return words


def text_or_file(text: str | None, file: InputFile | None) -> str | None:
    if text is not None and file is not None:
        raise BadUsage("The text is given twice.", "give " + _EITHER + ", not both.", field="file")
    return file.text() if file else text
