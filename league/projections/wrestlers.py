"""The roster."""

from collections.abc import Iterable
from dataclasses import replace

from league.names import name_key, not_found
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.absences import CAUSES, Cause, StatusPeriod
from league.promotion.calendar import day, histories, in_order, last_day
from league.promotion.characters import (
    CharacterChange,
    CharacterHidden,
    CharacterSet,
    Portrait,
    PortraitStored,
)
from league.promotion.namings import Naming
from league.promotion.roster import (
    DetailsSet,
    SheetSet,
    StatusSet,
    Wrestler,
    WrestlerAliased,
    WrestlerEntered,
)
from league.promotion.sheets import SheetChange
from league.remedies import do, see

WRESTLERS = Projection(
    "wrestlers",
    Wrestler,
    happened=lambda w: max(w.entered, last_day(*histories(w).values()), key=day),
    as_of=Wrestler.as_of,
)

PORTRAITS = Projection("portraits", Portrait)


def _name_keys(wrestler: Wrestler) -> Iterable[str]:
    return map(name_key, wrestler.known_as)


def wrestler_or_none(view: View, name: str) -> Wrestler | None:
    """The wrestler with an id, or with any name that they have had."""
    key = name_key(name)
    found = view.having(WRESTLERS, _name_keys, key)
    if len(found) > 1:  # on a past day, someone's short name may be another's own name by now
        found.sort(key=lambda wrestler: key in map(name_key, wrestler.full_names))
    return found[-1] if found else view[WRESTLERS].get(key)


def find_wrestler(view: View, name: str) -> Wrestler:
    if wrestler := wrestler_or_none(view, name):
        return wrestler
    hint = (
        see("the list of wrestlers", "wrestler.list")
        + ", or "
        + do("enter them", "wrestler.new")
        + "."
    )
    raise not_found("wrestler", name, wrestler_names(view), hint)


def wrestler_names(view: View) -> list[str]:
    return [name for wrestler in view[WRESTLERS].all() for name in wrestler.known_as]


@fold
def _entered(view: View, fact: WrestlerEntered) -> None:
    view[WRESTLERS].add(Wrestler(fact.wrestler, fact.date, (Naming(None, fact.name),)))


@fold
def _sheet_set(view: View, fact: SheetSet) -> None:
    change = SheetChange(fact.date, fact.fields, base=fact.base)
    view[WRESTLERS].put(view[WRESTLERS][fact.wrestler].with_sheet_changes(change))


@fold
def _details_set(view: View, fact: DetailsSet) -> None:
    wrestler = replace(view[WRESTLERS][fact.wrestler], player=fact.player)
    view[WRESTLERS].put(wrestler.with_details(fact.date, fact.figures, fact.orders))


@fold
def _character_set(view: View, fact: CharacterSet) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    change = CharacterChange(fact.date, fact.fields, fact.finishers)
    view[WRESTLERS].put(replace(wrestler, characters=in_order(wrestler.characters, change)))


@fold
def _portrayed(view: View, fact: PortraitStored) -> None:
    view[PORTRAITS].put(fact.portrait)


@fold
def _character_hidden(view: View, fact: CharacterHidden) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    changes = tuple(change.without(fact.parts) for change in wrestler.characters)
    view[WRESTLERS].put(replace(wrestler, characters=changes))


@fold
def _aliased(view: View, fact: WrestlerAliased) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    view[WRESTLERS].put(replace(wrestler, aliases=(*wrestler.aliases, fact.alias)))


@fold
def _status_set(view: View, fact: StatusSet) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    implied = (CAUSES[fact.status],) if fact.status in CAUSES else tuple(Cause)
    spell = StatusPeriod(
        fact.date, fact.status, fact.until, implied if fact.ends is None else fact.ends
    )
    view[WRESTLERS].put(replace(wrestler, spells=in_order(wrestler.spells, spell)))
