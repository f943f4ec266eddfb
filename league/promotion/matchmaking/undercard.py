"""The matches that have a story: challenges, feuds, rematches and teams."""

from itertools import combinations, product

from league.promotion.feuds import Feud
from league.promotion.matches import Side
from league.promotion.matchmaking.draft import LONG_AGO, Draft
from league.promotion.matchmaking.pairing import SHORTLIST, Pair
from league.promotion.matchmaking.scene import Belt, Ground
from league.promotion.matchmaking.title_matches import free_teams

REST_SHOWS = 3
"""A feud, or a team, is featured at most once in this many shows."""


def book_challenges(draft: Draft) -> None:
    """Both have asked for it, so it goes ahead between friends, or a week after their last."""
    belts = {belt.title.id: belt for belt in draft.scene.belts}
    for identifier, challenge in draft.scene.challenges.items():
        one, other = Side((challenge.challenger,)), Side((challenge.opponent,))
        title = challenge.title
        if draft.fits(one, other) and (not title or _is_theirs(belts.get(title), one, other)):
            why = f"{draft.name(one)} made the challenge, and {draft.name(other)} accepted."
            draft.add((one, other), Ground.CHALLENGE, why, title, identifier)
            belts.pop(title or "", None)


def _is_theirs(belt: Belt | None, *sides: Side) -> bool:
    """Whether a belt is free to be at stake between these two."""
    if belt is None or belt.title.tag:
        return False
    reign = belt.lineage.champion
    return reign is None or any(side.wrestlers == reign.holders for side in sides)


def book_feuds(draft: Draft) -> None:
    def quiet_for(feud: Feud) -> int:
        theirs = (match for side in feud.sides for w in side for match in draft.history[w])
        return min(map(draft.ago, filter(feud.is_fought_in, theirs)), default=LONG_AGO)

    for feud in sorted(draft.scene.feuds, key=quiet_for, reverse=True):
        featured = any(
            len(feud.sides_among([w for side in proposal.sides for w in side.wrestlers])) > 1
            for proposal in draft.proposals
        )
        pairs = [pair for pair in _clashes(feud) if draft.can_meet(*pair)]
        if pairs and not featured and quiet_for(feud) >= REST_SHOWS:
            one, other = max(pairs, key=lambda pair: draft.apart(*pair))
            why = f"Their feud, {feud.name}, is running. {draft.past(one, other)}"
            draft.add((one, other), Ground.FEUD, why.strip())


def book_rematches(draft: Draft) -> None:
    unsettled = draft.unsettled
    for match in draft.scene.recent:
        if match.id in unsettled and not match.booking.titles:
            one, other = (Side(side.wrestlers, side.team) for side in match.booking.sides)
            if draft.can_meet(one, other):
                why = (
                    f"A rematch is owed: {match.id}, on {match.date}, ended in "
                    f"{unsettled[match.id]}."
                )
                draft.add((one, other), Ground.REMATCH, why)


def book_teams(draft: Draft) -> None:
    """One tag match on a card that has none, for the teams that have waited longest."""

    def idle(side: Side) -> int:
        members = (match for w in rosters[side.team or ""] for match in draft.history[w])
        theirs = (m for m in members if any(s.team == side.team for s in m.booking.sides))
        return min(map(draft.ago, theirs), default=LONG_AGO)

    if any(len(proposal.sides[0].wrestlers) > 1 for proposal in draft.proposals):
        return
    rosters = {team.id: team.members_on(draft.scene.date) for team in draft.scene.teams}
    waiting = sorted(
        (s for s in free_teams(draft, 2) if idle(s) >= REST_SHOWS), key=idle, reverse=True
    )
    pairs = combinations(waiting[:SHORTLIST], 2)
    if pair := next((pair for pair in pairs if draft.can_meet(*pair)), None):
        draft.add(pair, Ground.TEAMS, "Both teams are due a match together.")


def _clashes(feud: Feud) -> list[Pair]:
    """Whole sides where they are of a size, then any two rivals."""
    sides = list(combinations(feud.sides, 2))
    whole = [(Side(a), Side(b)) for a, b in sides if len(a) == len(b) > 1]
    return whole + [(Side((x,)), Side((y,))) for a, b in sides for x, y in product(a, b)]
