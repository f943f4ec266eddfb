"""The league at a glance, and what needs the GM."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.cards import last_card, matches_on, next_card
from league.projections.lineages import champions
from league.projections.roster import on_the_roster
from league.projections.seasons import running_season
from league.projections.settings import settings_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.reports.attention import attention
from league.reports.phrasing import counted, dated, partners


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
class SeasonInBrief:
    name: str
    started: Day


@dataclass(frozen=True, slots=True)
class StatusReport:
    name: str
    date: Day
    season: SeasonInBrief | None
    """The one that is running."""
    wrestlers: int
    events: int
    champions: tuple[Champion, ...]
    last_card: CardInBrief | None
    next_card: CardInBrief | None
    attention: tuple[str, ...]


def status(view: View) -> StatusReport:
    today, season = view.today, running_season(view)

    def brief(card: Card | None) -> CardInBrief | None:
        if card is None:
            return None
        return CardInBrief(card.id, card.name, card.date, len(matches_on(view, card)))

    return StatusReport(
        settings_of(view).name,
        today,
        SeasonInBrief(season.name, season.started) if season else None,
        len(on_the_roster(view)),
        view.log.head.position if view.log.head else 0,
        champions_now(view),
        brief(last_card(view)),
        brief(next_card(view)),
        tuple(attention(view)),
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
        (c.title, partners(c.holders), dated(c.since), f"{c.days:,}", c.defenses)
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
    if season := report.season:
        blocks.append(Line(f"Season: {season.name}, since {dated(season.started)}"))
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
