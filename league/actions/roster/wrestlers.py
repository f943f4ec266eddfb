"""Entering wrestlers, and what happens to them outside the ring."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.roster.sheets import NONE, SheetEdit, check_waiver, set_sheet, sheet_faults
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games import catalog
from league.games.wrestling.orders import DEFAULT, read_orders
from league.names import clean_name, look_up, name_key, word_key
from league.projections.feuds import FEUDS
from league.projections.identities import reason_to_keep_apart
from league.projections.lineages import champions
from league.projections.matches import matches_that_are
from league.projections.teams import team_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler, wrestler_or_none
from league.promotion.calendar import Day, day
from league.promotion.roster import (
    DetailsSet,
    Status,
    StatusSet,
    Wrestler,
    WrestlerAliased,
    WrestlerEntered,
    WrestlerMerged,
    WrestlerRenamed,
)
from league.remedies import do, mention, see


@dataclass(frozen=True, slots=True)
class Details:
    """What a wrestler has beside a sheet, as typed. What isn't given is left alone."""

    player: str | None = None
    tactics: Sequence[str] = ()
    figures: Sequence[str] = ()


def new_wrestler(
    work: UnitOfWork,
    name: str,
    edit: SheetEdit,
    details: Details,
    *,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> Wrestler:
    name = free_name(work.view, name)
    work.open(f"Entered {name}", reason)
    enter(work, name, when := work.date(date))
    return edit_wrestler(
        work, name, edit, details, over_budget=over_budget, reason=reason, date=when
    )


def enter(work: UnitOfWork, name: str, when: Day) -> Wrestler:
    """Add a clean, free name to the roster, with no sheet."""
    work.record(WrestlerEntered(identifier := work.new_id(WRESTLERS, "w"), name, when))
    return work.view[WRESTLERS][identifier]


def edit_wrestler(
    work: UnitOfWork,
    name: str,
    edit: SheetEdit,
    details: Details,
    *,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> Wrestler:
    wrestler, when = find_wrestler(work.view, name), work.date(date)
    check_waiver(over_budget, reason)
    work.open(f"Edited {wrestler.name}", reason)
    before = wrestler.sheet_on(when)
    if (sheet := edit.applied_to(wrestler.name, before)) and sheet != before:
        if found := sheet_faults(work, wrestler.name, sheet, when, wrestler, over_budget):
            raise found[0]
        set_sheet(work, wrestler, sheet, when)
    set_details(work, wrestler, details)
    return work.view[WRESTLERS][wrestler.id]


def set_details(work: UnitOfWork, wrestler: Wrestler, details: Details) -> None:
    player = wrestler.player
    if details.player is not None:
        player = (
            None
            if word_key(details.player) == NONE
            else clean_name(details.player, "player's name")
        )
    orders = wrestler.orders | read_orders(details.tactics)
    orders = {key: value for key, value in orders.items() if value != DEFAULT}
    figures = _figures(wrestler, details.figures)
    if (player, figures, orders) != (wrestler.player, wrestler.figures, wrestler.orders):
        work.record(DetailsSet(wrestler.id, player, figures, orders))


def rename(work: UnitOfWork, old: str, new: str, date: Day = None) -> Wrestler:
    wrestler = find_wrestler(work.view, old)
    new = free_name(work.view, new, owner=wrestler)
    work.open(f"Renamed {wrestler.name} to {new}")
    if new != wrestler.name:
        work.record(WrestlerRenamed(wrestler.id, new, work.date(date)))
    return work.view[WRESTLERS][wrestler.id]


def add_alias(work: UnitOfWork, name: str, alias: str) -> Wrestler:
    wrestler = find_wrestler(work.view, name)
    alias = free_name(work.view, alias, owner=wrestler)
    work.open(f"Gave {wrestler.name} the alias {alias}")
    if name_key(alias) not in map(name_key, wrestler.known_as):
        work.record(WrestlerAliased(wrestler.id, alias))
    return work.view[WRESTLERS][wrestler.id]


def set_status(
    work: UnitOfWork,
    name: str,
    status: Status,
    date: Day = None,
    until: Day = None,
    reason: str | None = None,
) -> Wrestler:
    wrestler, when = find_wrestler(work.view, name), work.date(date)
    if until and until <= day(when):
        raise LeagueError(
            f"{wrestler.name} can't be {status} from {when} until {until}.",
            "give a later "
            + mention("return", until=True)
            + ", or an earlier "
            + mention("date", date=True)
            + ".",
            field="until",
        )
    spell = wrestler.spell_on(when)
    if (spell.status, spell.until) == (status, until):
        raise LeagueError(
            f"{wrestler.name} is already {status}.", "there is nothing to change.", Code.NO_CHANGE
        )
    work.open(f"Marked {wrestler.name} {status}", reason)
    work.record(StatusSet(wrestler.id, status, when, until))
    if status is not Status.ACTIVE:
        _mention_commitments(work, work.view[WRESTLERS][wrestler.id])
    return work.view[WRESTLERS][wrestler.id]


def merge(work: UnitOfWork, name: str, into: str, reason: str | None = None) -> Wrestler:
    """Make two entries one person. The second keeps its name and, if it has one, its sheet."""
    gone, kept = find_wrestler(work.view, name), find_wrestler(work.view, into)
    if gone.id == kept.id:
        work.open(f"{name} and {into} are already one wrestler")
        return kept
    if reason_against := reason_to_keep_apart(work.view, gone.id, kept.id):
        because, remedy = reason_against
        raise LeagueError(
            f"{gone.name} and {kept.name} {because}, so they aren't one person.",
            "if that is a mistake, " + remedy,
            Code.WRONG_STATE,
        )
    work.open(f"Merged {gone.name} into {kept.name}", reason)
    feuds = work.view[FEUDS].all()
    work.record(WrestlerMerged(gone.id, kept.id))
    for feud in feuds:
        if work.view[FEUDS].get(feud.id) is None:
            work.notice(f"The feud {feud.name} is dropped, as its rivals are one person.")
    return work.view[WRESTLERS][kept.id]


def free_name(view: View, name: str, owner: Wrestler | None = None) -> str:
    """The name, cleaned, if no other wrestler or team answers to it."""
    typed, name = name, clean_name(name)
    if (taken := wrestler_or_none(view, name)) and taken != owner:
        whose = (
            "is already on the roster"
            if name_key(name) == name_key(taken.name)
            else f"already goes by {name}"
        )
        hint = (
            "choose another name; if they are one person, " + do("merge them", "wrestler.merge")
            if owner
            else "choose another name, or " + do("change that wrestler", "wrestler.edit")
        )
        raise LeagueError(f"{taken.name} {whose}.", hint + ".", Code.TAKEN, value=typed)
    if team := team_or_none(view, name):
        raise LeagueError(
            f"There is already a team called {team.name}.",
            "choose another name.",
            Code.TAKEN,
            value=typed,
        )
    return name


def _figures(wrestler: Wrestler, typed: Sequence[str]) -> dict[str, int]:
    figures = dict(wrestler.figures)
    for text in typed:
        key, _, value = text.partition("=")
        figure = look_up("figure", key, catalog.figures())
        if word_key(value) == DEFAULT:
            figures.pop(figure.key, None)
        else:
            figures[figure.key] = int(figure.read(value))
    return figures


def _mention_commitments(work: UnitOfWork, wrestler: Wrestler) -> None:
    for title, reign in champions(work.view):
        if reign and wrestler.id in reign.holders:
            vacate = see("whether to vacate it", "title.vacate")
            work.notice(f"{wrestler.name} still holds {title.name}: " + vacate + ".")
    for match in matches_that_are(work.view, "booked"):
        away = wrestler.spell_on(match.date).status is not Status.ACTIVE
        if away and wrestler.id in match.booking.wrestlers:
            substitute = see("about a substitute", "match.substitute")
            work.notice(f"{wrestler.name} is booked in {match.id}: " + substitute + ".")
