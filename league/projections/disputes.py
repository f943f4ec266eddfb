"""Disputes."""

from dataclasses import replace

from sqlalchemy import Column, Integer, Text, select

from league.errors import NotFound
from league.projections.projection import Lookup, Projection, lookup_table
from league.projections.view import View, fold
from league.promotion.disputes import Dispute, DisputeClosed, DisputeHidden, DisputeOpened
from league.remedies import see

_ABOUT = Lookup[Dispute](
    lookup_table(
        "disputed_matches",
        Column("match", Text, nullable=False, index=True),
        Column("player", Text, nullable=False, index=True),
        Column("open", Integer, nullable=False, index=True),
    ),
    lambda dispute: [(dispute.match, dispute.by, int(dispute.is_open))],
)

DISPUTES = Projection("disputes", Dispute, [_ABOUT])


def find_dispute(view: View, identifier: str) -> Dispute:
    if dispute := view[DISPUTES].get(identifier.strip().lower()):
        return dispute
    hint = "give an id such as d1: " + see("the disputes", "dispute.list") + "."
    raise NotFound(f'There is no dispute "{identifier[:80]}".', hint, value=identifier)


def open_disputes(view: View) -> list[Dispute]:
    return view[DISPUTES].where(_ABOUT, _ABOUT.table.c.open == 1)


def disputes_about(view: View, match: str) -> list[Dispute]:
    disputed = view.remember(DISPUTES, _disputed)
    return view[DISPUTES].where(_ABOUT, _ABOUT.table.c.match == match) if match in disputed else []


def _disputed(view: View) -> set[str]:
    return {row.match for row in view.query(DISPUTES, select(_ABOUT.table.c.match))}


def disputes_by(view: View, player: str) -> list[Dispute]:
    return view[DISPUTES].where(_ABOUT, _ABOUT.table.c.player == player)


@fold
def _opened(view: View, fact: DisputeOpened) -> None:
    view[DISPUTES].add(
        Dispute(fact.dispute, fact.match, fact.take, fact.round, fact.die, fact.by, fact.text)
    )


@fold
def _closed(view: View, fact: DisputeClosed) -> None:
    dispute = view[DISPUTES][fact.dispute]
    view[DISPUTES].put(replace(dispute, answer=fact.answer, correction=fact.correction))


@fold
def _hidden(view: View, fact: DisputeHidden) -> None:
    view[DISPUTES].put(replace(view[DISPUTES][fact.dispute], hidden=True))
