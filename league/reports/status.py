"""The league at a glance, and what needs the GM."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.cards import last_card, matches_on, next_card
from league.projections.history import last_position
from league.projections.lineages import LINEAGES, champions
from league.projections.roster import on_the_roster
from league.projections.seasons import running_season
from league.projections.settings import settings_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.lineage import Reign
from league.promotion.titles import Title
from league.reports.attention import attention
from league.reports.phrasing import counted, dated, partners


@dataclass(frozen=True, slots=True)
class Champion:
    title: str
    holders: tuple[str, ...]
    since: Day
    days: int
    defenses: int
    interim: tuple[str, ...] = ()
    """Who holds it while the champion is away."""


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
class BowlTeamInBrief:
    name: str
    wins: int
    draws: int
    losses: int
    value: int
    treasury: int
    episodes: int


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
    bowl_teams: tuple[BowlTeamInBrief, ...] = ()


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
        last_position(view.log),
        champions_now(view),
        brief(last_card(view)),
        brief(next_card(view)),
        tuple(attention(view)),
    )


def champions_now(view: View) -> tuple[Champion, ...]:
    today = view.today

    def holders(reign: Reign | None) -> tuple[str, ...]:
        return tuple(view[WRESTLERS][w].name for w in reign.holders) if reign else ()

    def champion(title: Title, reign: Reign | None) -> Champion:
        so_far = (reign.won, reign.days(today), reign.defenses) if reign else (None, 0, 0)
        interim = holders(view[LINEAGES][title.id].interim_champion)
        return Champion(title.name, holders(reign), *so_far, interim)

    return tuple(champion(*held) for held in champions(view))


def champions_blocks(holders: Sequence[Champion]) -> list[Block]:
    rows = [
        (c.title, partners(c.holders), dated(c.since), f"{c.days:,}", c.defenses)
        if c.holders
        else (c.title, "vacant", "", "", "")
        for c in holders
    ]
    grid = Grid(["Title", "Champion", "Since", "Days", "Defenses"], rows, ["Days", "Defenses"])
    interim = (
        Line(f"{c.title}: interim champion {partners(c.interim)}") for c in holders if c.interim
    )
    return [Heading("Champions", 2), grid, *interim] if rows else []


def status_document(report: StatusReport) -> Document:
    calendar = f"The calendar stands at {report.date}" if report.date else "Nothing has a date yet"
    blocks: list[Block] = [
        Heading(report.name),
        Line(f"{calendar}. {', '.join(_counts(report))}.", "quiet"),
    ]
    if season := report.season:
        blocks.append(Line(f"Season: {season.name}, since {dated(season.started)}"))
    last, coming = report.last_card, report.next_card
    cards = {"Card under way": last} if last == coming else {"Last card": last, "Next card": coming}
    for label, card in cards.items():
        if card:
            blocks.append(
                Line(
                    f"{label}: {card.name} ({card.id}), {card.date}, "
                    f"{counted(card.matches, 'match', 'matches')}"
                )
            )
    blocks += champions_blocks(report.champions)
    blocks += _campaign_blocks(report.bowl_teams)
    if report.attention:
        blocks += [Heading("For the GM", 2), *(Line(text, tag="-") for text in report.attention)]
    return Document(blocks)


def _counts(report: StatusReport) -> Iterator[str]:
    if report.wrestlers or not report.bowl_teams:
        yield counted(report.wrestlers, "wrestler")
    if report.bowl_teams:
        yield counted(len(report.bowl_teams), "Blood Bowl team")
    yield counted(report.events, "event")


def _campaign_blocks(teams: Sequence[BowlTeamInBrief]) -> list[Block]:
    rows = [
        (t.name, f"{t.wins}-{t.draws}-{t.losses}", f"{t.value:,}", f"{t.treasury:,}", t.episodes)
        for t in teams
    ]
    grid = Grid(["Team", "W-D-L", "Value", "Treasury", "Episodes"], rows, ["Value", "Treasury"])
    return [Heading("Blood Bowl", 2), grid] if rows else []
