"""Who is in line for a belt."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.promotion.ratings import Ratings
from league.promotion.standings import ranked
from league.promotion.teams import Team
from league.promotion.titles import Title

OVERDUE_AFTER_DAYS = 30
"""How long a belt may go undefended."""
RANKED_FOR_DAYS = 365
"""How long after their last match someone stays in the rankings."""


@dataclass(frozen=True, slots=True)
class Contender:
    rank: int
    side: Side
    rating: int


def contenders(
    title: Title, lineage: Lineage, sides: Iterable[Side], ratings: Ratings
) -> list[Contender]:
    """The sides of the title's kind, best first, bar any with one of its champions."""
    reigns = filter(None, (lineage.champion, lineage.interim_champion))
    holders = {wrestler for reign in reigns for wrestler in reign.holders}
    rated = [
        (side, ratings.of_side(side.wrestlers))
        for side in sides
        if (len(side.wrestlers) > 1) == title.tag and holders.isdisjoint(side.wrestlers)
    ]
    return [Contender(rank, *pair) for rank, pair in ranked(rated, lambda pair: (pair[1],))]


def sides_in_action(
    results: Iterable[Match], teams: Iterable[Team], fit: Collection[str], when: date
) -> list[Side]:
    """The wrestlers and partners who had these results and are fit now, by their present team."""
    names = {frozenset(side.wrestlers): side.team for side in named_sides(teams, when)}
    seen = {frozenset(side.wrestlers): side for match in results for side in match.booking.sides}
    return [
        Side(side.wrestlers, names.get(people, side.team))
        for people, side in seen.items()
        if all(wrestler in fit for wrestler in people)
    ]


def named_sides(teams: Iterable[Team], when: date) -> Iterator[Side]:
    for team in teams:
        if len(members := team.members_on(when)) > 1:
            yield Side(members, team.id)
