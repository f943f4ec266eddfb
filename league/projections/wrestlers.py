"""The roster."""

from dataclasses import replace

from league.names import name_key, not_found
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import day, in_order, last_day
from league.promotion.roster import (
    DetailsSet,
    Naming,
    SheetChange,
    SheetSet,
    StatusPeriod,
    StatusSet,
    Wrestler,
    WrestlerAliased,
    WrestlerEntered,
)
from league.remedies import do, see

WRESTLERS = Projection(
    "wrestlers",
    Wrestler,
    happened=lambda w: max(w.entered, last_day(w.names, w.sheets, w.spells), key=day),
    as_of=Wrestler.as_of,
)


def _by_name(view: View) -> dict[str, Wrestler]:
    return {name_key(name): w for w in view[WRESTLERS].all() for name in w.known_as}


def wrestler_or_none(view: View, name: str) -> Wrestler | None:
    """The wrestler with an id, or with any name that they have had."""
    key = name_key(name)
    return view.remember(WRESTLERS, _by_name).get(key) or view[WRESTLERS].get(key)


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
    change_sheet(view, fact.wrestler, SheetChange(fact.date, fact.fields))


def change_sheet(view: View, identifier: str, change: SheetChange) -> None:
    wrestler = view[WRESTLERS][identifier]
    # The first sheet stays first, as the others are changes to it.
    first, *rest = (*wrestler.sheets, change)
    view[WRESTLERS].put(replace(wrestler, sheets=(first, *in_order(rest))))


@fold
def _details_set(view: View, fact: DetailsSet) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    view[WRESTLERS].put(
        replace(wrestler, player=fact.player, figures=fact.figures, orders=fact.orders)
    )


@fold
def _aliased(view: View, fact: WrestlerAliased) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    view[WRESTLERS].put(replace(wrestler, aliases=(*wrestler.aliases, fact.alias)))


@fold
def _status_set(view: View, fact: StatusSet) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    spell = StatusPeriod(fact.date, fact.status, fact.until)
    view[WRESTLERS].put(replace(wrestler, spells=in_order(wrestler.spells, spell)))
