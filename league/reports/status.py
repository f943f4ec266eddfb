"""The league at a glance, and what needs the GM."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.cards import last_card, matches_on, next_card
from league.projections.ledgers import debtors
from league.projections.lineages import champions
from league.projections.matches import billing, matches_that_are
from league.projections.settings import settings_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.cards import Card
from league.promotion.roster import Status
from league.reports.phrasing import counted, dated, partners
from league.reports.wrestlers import on_the_roster


@dataclass(frozen=True, slots=True)
class Champion:
    title: str
    holders: tuple[str, ...]
    since: Day
    days: int
    defenses: int


@dataclass(frozen=True, slots=True)
class CardInBrief:
    id: str
    name: str
    date: dt.date
    matches: int


@dataclass(frozen=True, slots=True)
class StatusReport:
    name: str
    date: Day
    wrestlers: int
    events: int
    champions: tuple[Champion, ...]
    last_card: CardInBrief | None
    next_card: CardInBrief | None
    attention: tuple[str, ...]


def status(view: View) -> StatusReport:
    today = view.today

    def brief(card: Card | None) -> CardInBrief | None:
        if card is None:
            return None
        return CardInBrief(card.id, card.name, card.date, len(matches_on(view, card)))

    return StatusReport(
        settings_of(view).name,
        today,
        len(on_the_roster(view)),
        view.log.head.position if view.log.head else 0,
        champions_now(view),
        brief(last_card(view)),
        brief(next_card(view)),
        tuple(_attention(view, today)),
    )


def champions_now(view: View) -> tuple[Champion, ...]:
    today = view.today
    return tuple(
        Champion(
            title.name,
            tuple(view[WRESTLERS][w].name for w in reign.holders),
            reign.won,
            reign.days(today),
            reign.defenses,
        )
        if reign
        else Champion(title.name, (), None, 0, 0)
        for title, reign in champions(view)
    )


def champions_blocks(holders: Sequence[Champion]) -> list[Block]:
    rows = [
        (c.title, partners(c.holders), dated(c.since), c.days, c.defenses)
        if c.holders
        else (c.title, "vacant", "", "", "")
        for c in holders
    ]
    grid = Grid(["Title", "Champion", "Since", "Days", "Defenses"], rows, ["Days", "Defenses"])
    return [Heading("Champions", 2), grid] if rows else []


def status_document(report: StatusReport) -> Document:
    calendar = f"The calendar stands at {report.date}" if report.date else "Nothing has a date yet"
    blocks: list[Block] = [
        Heading(report.name),
        Line(
            f"{calendar}. {counted(report.wrestlers, 'wrestler')}, "
            f"{counted(report.events, 'event')}.",
            "quiet",
        ),
    ]
    for label, card in (("Last card", report.last_card), ("Next card", report.next_card)):
        if card:
            blocks.append(
                Line(
                    f"{label}: {card.name} ({card.id}), {card.date}, "
                    f"{counted(card.matches, 'match', 'matches')}"
                )
            )
    blocks += champions_blocks(report.champions)
    if report.attention:
        blocks += [Heading("For the GM", 2), *(Line(text, tag="-") for text in report.attention)]
    return Document(blocks)


def _attention(view: View, today: Day) -> Iterator[str]:
    if not view[WRESTLERS].all():
        yield "The roster is empty: `league wrestler import FILE`, or `league wrestler new`."
    elif next_card(view) is None:
        yield "No card is coming: `league card new NAME --date D`."
    for match in matches_that_are(view, "booked", "in_progress"):
        if match.playing:
            yield (
                f"{match.id}, {billing(view, match)}, is in progress: `league match "
                f"play {match.id}`."
            )
        elif match.date < day(today):
            yield f"{match.id}, {billing(view, match)}, was due on {match.date} and has no result."
        for wrestler in (view[WRESTLERS][w] for w in match.booking.wrestlers):
            if (absence := wrestler.spell_on(match.date).status) is not Status.ACTIVE:
                yield f"{wrestler.name} is booked in {match.id}, but is {absence}."
    for title, reign in champions(view):
        if reign is None:
            yield f"{title.name} is vacant: book a match for it, or `league title award`."
        for wrestler in (view[WRESTLERS][w] for w in (reign.holders if reign else ())):
            if (absence := wrestler.spell_on(today).status) is not Status.ACTIVE:
                yield f"{wrestler.name} holds {title.name}, but is {absence}."
    for debtor, debt in debtors(view).items():
        yield f"{view[WRESTLERS][debtor].name} is {debt} XP in debt: `league xp ledger`."
