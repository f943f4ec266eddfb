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
from league.reports.phrasing import counted, first_few, side_name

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
    number: int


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
    players_left_out: tuple[str, ...]


def suggested_card(
    view: View,
    card: Card,
    proposals: Mapping[int, Proposal],
    left_out: Mapping[str, str],
    players_left_out: Sequence[str],
    booked: Sequence[str] = (),
) -> SuggestedCard:
    def name(wrestler: str) -> str:
        return view[WRESTLERS][wrestler].name_on(card.date)

    def match(number: int, identifier: str | None) -> SuggestedMatch:
        proposal = proposals[number]
        sides = tuple(tuple(map(name, side.wrestlers)) for side in proposal.sides)
        teams = (
            view[TEAMS][side.team].name_on(card.date) if side.team else None
            for side in proposal.sides
        )
        titles = (view[TITLES][proposal.title].name,) if proposal.title else ()
        line = " vs ".join(map(side_name, sides, teams))
        ground, why = proposal.ground, proposal.reason
        return SuggestedMatch(identifier, sides, titles, line, ground, why, number)

    return SuggestedCard(
        card.id,
        card.name,
        card.date,
        tuple(match(n, booked[i] if booked else None) for i, n in enumerate(proposals)),
        tuple(LeftOut(name(wrestler), reason) for wrestler, reason in left_out.items()),
        tuple(players_left_out),
    )


def no_place_for(card: SuggestedCard) -> str:
    players = card.players_left_out
    have = counted(len(players), "player has", "players have")
    return f"{have} no match: {first_few(players, NAMED)}."


def suggestion_document(card: SuggestedCard) -> Document:
    booked = any(match.id for match in card.matches)
    blocks: list[Block] = [
        Heading(f"{'Booked on' if booked else 'Suggested for'} {card.name}, {card.date}")
    ]
    for match in card.matches:
        text = ", for ".join((match.line, *match.titles))
        why = Line(match.reason, "quiet", indent=1)
        blocks.append(Group([Line(text, tag=match.id or f"{match.number}."), why]))
    if not card.matches:
        blocks.append(Line("There is no match to add: too few wrestlers are free to meet."))
    by_reason: dict[str, list[str]] = {}
    for absent in card.left_out:
        by_reason.setdefault(absent.reason, []).append(absent.name)
    if by_reason:
        blocks.append(Heading("Left out", 2))
    for reason, names in by_reason.items():
        blocks.append(Line(f"{first_few(names, NAMED)}: {reason}"))
    if card.players_left_out:
        blocks.append(Line(no_place_for(card) + " " + do("Try a longer card", matches=...) + "."))
    if card.matches and not booked:
        some = do("only some, by number", accept=True, only=...)
        blocks.append(Line(do("Book it", accept=True) + ", or " + some + ".", "quiet"))
    rows = [(match.line, " / ".join(match.titles), match.reason) for match in card.matches]
    return Document(blocks, Grid(["match", "title", "reason"], rows))
