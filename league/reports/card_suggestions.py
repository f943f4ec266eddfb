"""A suggested card, with the reason for each match."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.cards import Card
from league.promotion.matchmaking.scene import Ground, Proposal
from league.remedies import do
from league.reports.phrasing import first_few, side_name

NAMED = 8
"""Of those left out for one reason, how many the terminal names."""


@dataclass(frozen=True, slots=True)
class SuggestedMatch:
    """A match that is suggested, and why. `id` is the match's, once it is booked."""

    id: str | None
    sides: tuple[tuple[str, ...], ...]
    titles: tuple[str, ...]
    line: str
    kind: Ground
    reason: str


@dataclass(frozen=True, slots=True)
class LeftOut:
    name: str
    reason: str


@dataclass(frozen=True, slots=True)
class SuggestedCard:
    id: str
    name: str
    date: dt.date
    matches: tuple[SuggestedMatch, ...]
    left_out: tuple[LeftOut, ...]


def suggested_card(
    view: View,
    card: Card,
    proposals: Sequence[Proposal],
    left_out: Mapping[str, str],
    booked: Sequence[str] = (),
) -> SuggestedCard:
    def name(wrestler: str) -> str:
        return view[WRESTLERS][wrestler].name_on(card.date)

    def match(proposal: Proposal, identifier: str | None) -> SuggestedMatch:
        sides = tuple(tuple(map(name, side.wrestlers)) for side in proposal.sides)
        teams = (view[TEAMS][side.team].name if side.team else None for side in proposal.sides)
        titles = (view[TITLES][proposal.title].name,) if proposal.title else ()
        line = " vs ".join(map(side_name, sides, teams))
        return SuggestedMatch(identifier, sides, titles, line, proposal.ground, proposal.reason)

    return SuggestedCard(
        card.id,
        card.name,
        card.date,
        tuple(match(p, booked[i] if booked else None) for i, p in enumerate(proposals)),
        tuple(LeftOut(name(wrestler), reason) for wrestler, reason in left_out.items()),
    )


def suggestion_document(card: SuggestedCard) -> Document:
    booked = any(match.id for match in card.matches)
    blocks: list[Block] = [
        Heading(f"{'Booked on' if booked else 'Suggested for'} {card.name}, {card.date}")
    ]
    for place, match in enumerate(card.matches, start=1):
        text = ", for ".join((match.line, *match.titles))
        why = Line(match.reason, "quiet", indent=1)
        blocks.append(Group([Line(text, tag=match.id or f"{place}."), why]))
    if not card.matches:
        blocks.append(Line("There is no match to add: too few wrestlers are free to meet."))
    by_reason: dict[str, list[str]] = {}
    for absent in card.left_out:
        by_reason.setdefault(absent.reason, []).append(absent.name)
    if by_reason:
        blocks.append(Heading("Left out", 2))
    for reason, names in by_reason.items():
        blocks.append(Line(f"{first_few(names, NAMED)}: {reason}"))
    if card.matches and not booked:
        blocks.append(Line(do("Book it", accept=True) + ".", "quiet"))
    rows = [(match.line, " / ".join(match.titles), match.reason) for match in card.matches]
    return Document(blocks, Grid(["match", "title", "reason"], rows))
