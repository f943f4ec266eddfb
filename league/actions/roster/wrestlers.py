"""Entering wrestlers, and changing their names and details."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from league.actions.roster.characters import CharacterEdit, edit_character
from league.actions.roster.naming import free_name
from league.actions.roster.sheets import NONE, SheetEdit, check_waiver, write_sheet
from league.actions.unit_of_work import UnitOfWork
from league.games import catalog
from league.games.wrestling.orders import DEFAULT, read_orders
from league.names import clean_name, look_up, name_key, word_key
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.calendar import Day
from league.promotion.roster import (
    DetailsSet,
    Wrestler,
    WrestlerAliased,
    WrestlerEntered,
    WrestlerRenamed,
)


@dataclass(frozen=True, slots=True)
class Details:
    """What a wrestler has beside a sheet, as typed. What isn't given is left alone."""

    player: str | None = None
    tactics: Sequence[str] = ()
    figures: Sequence[str] = ()
    character: CharacterEdit = field(default_factory=CharacterEdit)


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
    sheet = edit.applied_to(wrestler.name, before)
    if sheet and sheet != before:
        for fault in write_sheet(work, wrestler, sheet, when, over_budget, is_row=False):
            raise fault
    set_details(work, wrestler, details, when)
    return work.view[WRESTLERS][wrestler.id]


def set_details(work: UnitOfWork, wrestler: Wrestler, details: Details, when: Day) -> None:
    wrestler = wrestler.as_of(when)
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
        work.record(DetailsSet(wrestler.id, player, figures, orders, when))
    edit_character(work, wrestler.id, details.character, when)


def rename(work: UnitOfWork, old: str, new: str, date: Day = None) -> Wrestler:
    wrestler, when = find_wrestler(work.view, old), work.date(date)
    new = free_name(work.view, new, owner=wrestler)
    work.open(f"Renamed {wrestler.name_on(when)} to {new}")
    if new != wrestler.name_on(when):
        work.record(WrestlerRenamed(wrestler.id, new, when))
    return work.view[WRESTLERS][wrestler.id]


def add_alias(work: UnitOfWork, name: str, alias: str) -> Wrestler:
    wrestler = find_wrestler(work.view, name)
    alias = free_name(work.view, alias, owner=wrestler)
    work.open(f"Gave {wrestler.name} the alias {alias}")
    if name_key(alias) not in map(name_key, wrestler.full_names):
        work.record(WrestlerAliased(wrestler.id, alias))
    return work.view[WRESTLERS][wrestler.id]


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
