"""The edges in a match."""

from dataclasses import replace

from league.games.catalog import MAIN_GAME, PROMO_EDGE
from league.projections.cards import CARDS
from league.projections.matches import MATCHES
from league.projections.promos import are_scores_secret, scores_on
from league.projections.settings import house_rule
from league.projections.view import View, fold
from league.promotion.edges import EdgeSet, GivenEdge, promo_edge
from league.promotion.matches import Booking, Match


def takes_edges(booking: Booking) -> bool:
    """Only the main game has Endurance and opposed rolls to add to."""
    return booking.rules == MAIN_GAME


def edges_in(view: View, match: Match, at_the_bell: bool = False) -> list[GivenEdge]:
    """Until the bell, a promo's edge follows the scores, the booking and the house rule."""
    edges = [edge for edge in match.edges if edge.wrestler in match.booking.wrestlers]
    if match.status == "booked" and (earned := earned_edge(view, match, at_the_bell)):
        return [*(edge for edge in edges if not edge.for_promo), earned]
    return edges


def earned_edge(view: View, match: Match, at_the_bell: bool = False) -> GivenEdge | None:
    """A score that is still secret counts only if the bell rings ahead of the deadline."""
    if not (takes_edges(match.booking) and house_rule(view, PROMO_EDGE, match.date)):
        return None
    sides = [side.wrestlers for side in match.booking.sides]
    card = view[CARDS][match.card]
    hidden = not at_the_bell and are_scores_secret(view, card)
    return promo_edge(sides, card.scores if hidden else scores_on(view, card))


@fold
def _edge_set(view: View, fact: EdgeSet) -> None:
    match, new = view[MATCHES][fact.match], fact.edge
    edges = [e for e in match.edges if (e.wrestler, e.for_promo) != (new.wrestler, new.for_promo)]
    edges += [new] if new.endurance or new.rolls else []
    view[MATCHES].put(replace(match, edges=tuple(edges)))
