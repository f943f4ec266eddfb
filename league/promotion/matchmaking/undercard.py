"""The matches with no belt at stake: feuds, rematches, teams, and then everyone else."""

from itertools import combinations, product

from league.promotion.feuds import Feud
from league.promotion.matches import Side
from league.promotion.matchmaking.draft import LONG_AGO, Draft
from league.promotion.matchmaking.scene import Ground
from league.promotion.matchmaking.title_matches import free_teams

REST_SHOWS = 3
"""A feud, or a team, is featured at most once in this many shows."""
STALE_SHOWS = 12
"""After this long, two wrestlers are as good as strangers."""

Pair = tuple[Side, Side]


def book_feuds(draft: Draft) -> None:
    def quiet_for(feud: Feud) -> int:
        fought = (match for match in reversed(draft.scene.recent) if feud.is_fought_in(match))
        return draft.ago(next(fought, None))

    for feud in sorted(draft.scene.feuds, key=quiet_for, reverse=True):
        featured = any(
            len(feud.sides_among([w for side in proposal.sides for w in side.wrestlers])) > 1
            for proposal in draft.proposals
        )
        pairs = [pair for pair in _clashes(feud) if draft.can_meet(*pair)]
        if pairs and not featured and quiet_for(feud) >= REST_SHOWS:
            one, other = max(pairs, key=lambda pair: draft.apart(*pair))
            why = f"Their feud, {feud.name}, is running. {_history(draft, one, other)}"
            draft.add(one, other, Ground.FEUD, why.strip())


def book_rematches(draft: Draft) -> None:
    unsettled = draft.unsettled()
    for match in draft.scene.recent:
        if match.id in unsettled and not match.booking.titles:
            one, other = (Side(side.wrestlers, side.team) for side in match.booking.sides)
            if draft.can_meet(one, other):
                why = (
                    f"A rematch is owed: {match.id}, on {match.date}, ended in "
                    f"{unsettled[match.id]}."
                )
                draft.add(one, other, Ground.REMATCH, why)


def book_teams(draft: Draft) -> None:
    """One tag match on a card that has none, for the teams that have waited longest."""

    def idle(side: Side) -> int:
        recent = reversed(draft.scene.recent)
        theirs = (m for m in recent if any(s.team == side.team for s in m.booking.sides))
        return draft.ago(next(theirs, None))

    if any(len(proposal.sides[0].wrestlers) > 1 for proposal in draft.proposals):
        return
    waiting = sorted(
        (s for s in free_teams(draft, 2) if idle(s) >= REST_SHOWS), key=idle, reverse=True
    )
    if pair := next((pair for pair in combinations(waiting, 2) if draft.can_meet(*pair)), None):
        draft.add(*pair, Ground.TEAMS, "Both teams are due a match together.")


def book_the_rest(draft: Draft) -> None:
    """Those who have waited longest, each against a fresh opponent of about their rating."""
    waiting = [Side((wrestler,)) for wrestler in draft.free]
    pairs: list[Pair] = []
    while len(waiting) > 1 and (places := 2 * (draft.room - len(pairs))) > 0:
        one = waiting.pop(0)
        due = waiting[: places - 1]
        other = min(
            waiting, key=lambda s: (draft.is_repeat(one, s), s not in due, _cost(draft, (one, s)))
        )
        waiting.remove(other)
        pairs.append((one, other))
    for one, other in _untangled(draft, pairs):
        if draft.can_meet(one, other):
            draft.add(one, other, *_plain_reason(draft, one, other))


def _clashes(feud: Feud) -> list[Pair]:
    """Whole sides where they are of a size, then any two rivals."""
    sides = list(combinations(feud.sides, 2))
    whole = [(Side(a), Side(b)) for a, b in sides if len(a) == len(b) > 1]
    return whole + [(Side((x,)), Side((y,))) for a, b in sides for x, y in product(a, b)]


def _cost(draft: Draft, pair: Pair) -> int:
    """In rating points. A show sooner is as bad as a gap of 100, and a repeat is worst of all."""
    one, other = (draft.scene.ratings.of_side(side.wrestlers) for side in pair)
    staleness = 100 * max(STALE_SHOWS - draft.apart(*pair), 0)
    return abs(one - other) + staleness + 1_000_000 * draft.is_repeat(*pair)


def _untangled(draft: Draft, pairs: list[Pair]) -> list[Pair]:
    """The last to be paired had no choice, so any two matches swap opponents if that is better."""
    for i, j in combinations(range(len(pairs)), 2):
        (a, b), (c, d) = pairs[i], pairs[j]
        ways = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
        pairs[i], pairs[j] = min(ways, key=lambda way: sum(_cost(draft, pair) for pair in way))
    return pairs


def _plain_reason(draft: Draft, one: Side, other: Side) -> tuple[Ground, str]:
    longest = max((one, other), key=lambda side: draft.waited(side.wrestlers[0]))
    name, last = draft.name(longest), draft.last_match(longest.wrestlers[0])
    if not draft.scene.recent:
        return Ground.FRESH, "Neither has a recent result, so this starts them off."
    if last is None:
        return Ground.LEFT_OFF, f"{name} has been left off every recent card."
    if draft.ago(last) > 1:
        return Ground.LEFT_OFF, f"{name} has been left off since {last.date}."
    ratings = " and ".join(str(draft.scene.ratings.of_side(s.wrestlers)) for s in (one, other))
    return Ground.FRESH, f"{_history(draft, one, other)} They are rated {ratings}.".strip()


def _history(draft: Draft, one: Side, other: Side) -> str:
    if draft.apart(one, other) == LONG_AGO:
        return "It is a fresh match."
    meeting = draft.meeting(one.wrestlers[0], other.wrestlers[0])
    return f"They last met on {meeting.date}." if meeting and meeting.verdict else ""
