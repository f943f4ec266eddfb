"""Who has earned XP on a card, within the book's advice of 1 for every two matches."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league.games.engine.verdict import Finish
from league.games.wrestling.advancement import MATCHES_PER_XP
from league.promotion.cards import Card, Segment
from league.promotion.lineage import Lineage, Reign
from league.promotion.matches import Match
from league.promotion.promos import GOOD_SCORE, TOP_SCORE

OPENING_BALANCE = "Opening balance"
"""The reason on XP that a wrestler arrives with, which the advice doesn't count."""


@dataclass(frozen=True, slots=True)
class Merit:
    """A reason to award XP. `earned_in` is a match, a segment or the card."""

    wrestler: str
    earned_in: str
    reason: str


def room(matches: int, awarded: int) -> int:
    """How much more the advice allows. Negative when it has been passed."""
    return math.ceil(matches / MATCHES_PER_XP) - awarded


def merits(
    matches: Sequence[Match], segments: Sequence[Segment], belts: Mapping[str, Lineage]
) -> list[Merit]:
    """The best thing that each wrestler did on a card, if anything. `belts` is by title's name."""
    wrestled = [
        match
        for match in matches
        if match.verdict and match.verdict.finish not in (Finish.NO_CONTEST, Finish.FORFEIT)
    ]
    role_play = (Merit(w, s.id, f"Role-play in {s.title}") for s in segments for w in s.wrestlers)
    best: dict[str, Merit] = {}
    for merit in (*_with_belts(wrestled, belts), *_in_the_ring(wrestled), *role_play):
        best.setdefault(merit.wrestler, merit)
    return list(best.values()) if wrestled else []


def promo_merits(card: Card) -> list[Merit]:
    """The promos that scored well, and the best of the night."""
    best = max(card.scores.values(), default=0)
    return [
        Merit(wrestler, card.id, f"Cut {which} ({points} of {TOP_SCORE})")
        for wrestler, points in card.scores.items()
        if points >= GOOD_SCORE or points == best > 0
        for which in ["the best promo of the night" if points == best else "a fine promo"]
    ]


def _with_belts(matches: Sequence[Match], belts: Mapping[str, Lineage]) -> Iterator[Merit]:
    def credit(reign: Reign, match: Match, reason: str) -> Iterator[Merit]:
        return (Merit(w, match.id, reason) for w in match.booking.wrestlers if w in reign.holders)

    for name, lineage in belts.items():
        for match in (match for match in matches if lineage.id in match.booking.titles):
            for reign in (*lineage.reigns, *lineage.interim):
                if match.id == reign.match:
                    yield from credit(reign, match, f"Became {name} champion")
                elif match.id in reign.defended:
                    yield from credit(reign, match, f"Retained as {name} champion")


def _in_the_ring(matches: Sequence[Match]) -> Iterator[Merit]:
    seconds = [(match.verdict and match.verdict.seconds) or 0 for match in matches]
    if len(matches) > 1 and max(seconds):
        longest = matches[seconds.index(max(seconds))]
        reason = "Wrestled the longest match of the night"
        yield from (Merit(wrestler, longest.id, reason) for wrestler in longest.booking.wrestlers)
    for match in matches:
        if match.verdict and match.winners:
            finish = match.verdict.finish
            reason = "Won the match" if finish is Finish.STIPULATION else f"Won by {finish.label}"
            yield from (Merit(wrestler, match.id, reason) for wrestler in match.winners)
        else:
            yield from (Merit(w, match.id, "Fought to a draw") for w in match.booking.wrestlers)
