"""A whole card."""

from league.promotion.matchmaking.draft import Draft
from league.promotion.matchmaking.scene import Proposal, Scene
from league.promotion.matchmaking.title_matches import book_belts
from league.promotion.matchmaking.undercard import (
    book_feuds,
    book_rematches,
    book_teams,
    book_the_rest,
)

PRIORITIES = (book_belts, book_feuds, book_rematches, book_teams, book_the_rest)


def propose(scene: Scene) -> list[Proposal]:
    """In running order, the oldest belt last. It repeats the last show only if it must."""
    proposals = _drafted(Draft(scene))
    if scene.blank and not proposals:
        proposals = _drafted(Draft(scene, repeats=True))
    billing = [None, *(belt.title.id for belt in reversed(scene.belts))]
    proposals.reverse()  # the most pressing were drafted first, and go on last
    return sorted(proposals, key=lambda proposal: billing.index(proposal.title))


def _drafted(draft: Draft) -> list[Proposal]:
    for book in PRIORITIES:
        book(draft)
    return draft.proposals
