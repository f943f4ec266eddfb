"""Edges: who has one in a match and why, and the one that a better promo earns."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.games.engine.edges import MatchEdge
from league.references import MatchId, WrestlerId

LEAD_FOR_ENDURANCE = 2
"""A promo earns 1 Endurance for each so many points of its lead, rounded up."""


@dataclass(frozen=True, slots=True)
class GivenEdge:
    """A wrestler may have one from the GM, and another `for_promo`."""

    wrestler: WrestlerId
    endurance: int
    rolls: int
    reason: str
    for_promo: bool = False


def promo_edge(sides: Sequence[Sequence[str]], scores: Mapping[str, int]) -> GivenEdge | None:
    """The edge for a match's best promo, if it beat every other side's. No promo scores 0."""
    best = [max(side, key=lambda wrestler: scores.get(wrestler, 0)) for side in sides]
    first, second, *_ = sorted(best, key=lambda wrestler: -scores.get(wrestler, 0))
    ours, theirs = scores.get(first, 0), scores.get(second, 0)
    if ours == theirs:
        return None
    endurance = math.ceil((ours - theirs) / LEAD_FOR_ENDURANCE)
    return GivenEdge(first, endurance, 0, f"The better promo, {ours} to {theirs}", for_promo=True)


def combined_edges(edges: Iterable[GivenEdge]) -> dict[str, MatchEdge]:
    """All that each wrestler is given."""
    sums: dict[str, MatchEdge] = {}
    for edge in edges:
        so_far = sums.get(edge.wrestler, MatchEdge())
        sums[edge.wrestler] = MatchEdge(
            so_far.endurance + edge.endurance, so_far.rolls + edge.rolls
        )
    return sums


@event("match.edge_set")
class EdgeSet(Fact):
    """An edge, in place of any that its wrestler had on the same ground. One of nothing is none."""

    STANDS_ALONE = True

    match: MatchId
    edge: GivenEdge
