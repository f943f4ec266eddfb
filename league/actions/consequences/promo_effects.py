"""What hangs on a card's promo scores, so that a change to them can say what it moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from league.projections.cards import CARDS, matches_on
from league.projections.edges import earned_edge
from league.projections.promos import scores_on
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import standing_awards
from league.promotion.cards import Card
from league.promotion.edges import GivenEdge
from league.promotion.xp_advice import Merit, promo_merits
from league.remedies import do
from league.reports.edges import BookedEdge, booked_edges


@dataclass(frozen=True, slots=True)
class ScoreEffects:
    """The `edges` of a card's matches to come, those `earned` in the rolled ones, and XP merits."""

    card: str
    edges: list[BookedEdge]
    earned: dict[str, GivenEdge | None]
    merits: list[Merit]

    @classmethod
    def of(cls, view: View, card: Card) -> "ScoreEffects":
        matches = matches_on(view, card)
        return cls(
            card.id,
            [edge for m in matches if m.status == "booked" for edge in booked_edges(view, m)],
            {match.id: earned_edge(view, match) for match in matches if match.take},
            promo_merits(replace(card, scores=scores_on(view, card))),
        )

    def changes(self, view: View) -> Iterator[str]:
        """What is different in this view, and what stands although its score has changed."""
        now = self.of(view, card := view[CARDS][self.card])
        yield from edge_changes(self.edges, now.edges)
        for match, edge in self.earned.items():
            if now.earned.get(match, edge) != edge:
                yield f"{match} has been rolled, so its edge stays as the scores were at the bell."
        lost = {merit.wrestler: merit.reason for merit in self.merits if merit not in now.merits}
        for award in standing_awards(view, [card.id, *card.running_order]) if lost else ():
            if award.wrestler in lost and lost[award.wrestler] in award.reason:
                given = f'{award.id} to {view[WRESTLERS][award.wrestler].name} for "{award.reason}"'
                revoke = do("revoke it", "xp.revoke", entry=award.id, reason=...)
                yield f"The XP for a promo stands: {given}. You can " + revoke + "."


def edge_changes(old: Sequence[BookedEdge], new: Sequence[BookedEdge]) -> Iterator[str]:
    for edge in (edge for edge in old if edge not in new):
        yield f"In {edge.match}, {edge.wrestler} no longer has an edge of {edge.terms}."
    yield from (f"In {edge.match}, {edge}." for edge in new if edge not in old)
