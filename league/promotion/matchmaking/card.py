"""A whole card."""

from league.promotion.matchmaking.draft import Draft
from league.promotion.matchmaking.pairing import book_players, book_the_rest, book_the_stranded
from league.promotion.matchmaking.scene import Proposal, Scene
from league.promotion.matchmaking.title_matches import book_belts
from league.promotion.matchmaking.undercard import (
    book_challenges,
    book_feuds,
    book_rematches,
    book_teams,
)

PRIORITIES = (book_challenges, book_belts, book_feuds, book_rematches, book_teams)


def propose(scene: Scene) -> list[Proposal]:
    """In running order, the oldest belt last. It repeats the last show only if it must."""
    proposals = _best_draft(scene, repeats=False).proposals
    if scene.blank and not proposals:
        proposals = _best_draft(scene, repeats=True).proposals
    billing = [None, *(belt.title.id for belt in reversed(scene.belts))]
    proposals.reverse()  # the most pressing were drafted first, and go on last
    return sorted(proposals, key=lambda proposal: billing.index(proposal.title))


def _best_draft(scene: Scene, repeats: bool) -> Draft:
    """Players take the places kept for them. If that is awkward, they get an earlier pick."""
    drafts = []
    for turn in range(len(PRIORITIES), -1, -1):
        drafts.append(draft := Draft(scene, repeats))
        for book in (*PRIORITIES[:turn], book_players, *PRIORITIES[turn:], book_the_rest):
            book(draft)
        book_the_stranded(draft)
        if not draft.compromises:
            break
    return min(drafts, key=lambda draft: draft.compromises)
