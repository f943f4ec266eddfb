"""Giving a wrestler an edge in a match."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import BadUsage, Code, LeagueError
from league.games.engine.edges import MOST_ENDURANCE, MOST_ON_ROLLS
from league.names import clean_text
from league.projections.edges import earned_edge, takes_edges
from league.projections.matches import MATCHES, billing, find_match
from league.projections.wrestlers import find_wrestler
from league.promotion.edges import EdgeSet, GivenEdge
from league.promotion.matches import Match
from league.remedies import mention

LONGEST_REASON = 200


def set_edge(
    work: UnitOfWork,
    identifier: str,
    name: str,
    endurance: int | None,
    rolls: int | None,
    reason: str,
) -> Match:
    """Give an edge in place of any that the GM gave them before. One of 0 takes that away."""
    match, wrestler = find_match(work.view, identifier), find_wrestler(work.view, name)
    _check_sizes(endurance, rolls)
    if match.status != "booked":
        message = f"{match.id} has been played, or begun, and an edge is set before the bell."
        hint: str = "while it is in the ring, use " + mention("a ruling", "match.ruling") + "."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    if wrestler.id not in match.booking.wrestlers:
        hint = f"{match.id} is {billing(work.view, match)}."
        raise LeagueError(f"{wrestler.name} is not in {match.id}.", hint, field="name")
    if not takes_edges(match.booking):
        message = f"{match.id} is under {match.booking.rules} rules, which have no edges."
        plan = mention("plan an angle", "angle.new", match=match.id, what=..., at=1)
        raise LeagueError(message, plan + " with a modifier.", Code.ILLEGAL, field="match")
    why = " ".join(clean_text(reason, "reason", LONGEST_REASON).split())
    edge = GivenEdge(wrestler.id, endurance or 0, rolls or 0, why)
    old = [e for e in match.edges if e.wrestler == wrestler.id and not e.for_promo]
    is_some = bool(endurance or rolls)
    did = f"Gave {wrestler.name} an edge" if is_some else f"Took away {wrestler.name}'s edge"
    work.open(f"{did} in {match.id}", reason)
    if old != [edge] * is_some:
        work.record(EdgeSet(match.id, edge))
    return work.view[MATCHES][match.id]


def fix_edges(work: UnitOfWork, match: Match) -> None:
    """At the bell, record the edge that a promo has earned, so that no later score moves it."""
    if earned := earned_edge(work.view, match, at_the_bell=True):
        work.record(EdgeSet(match.id, earned))


def _check_sizes(endurance: int | None, rolls: int | None) -> None:
    if endurance is None and rolls is None:
        either = mention("Endurance", endurance=True) + ", " + mention("a bonus", rolls=True)
        raise BadUsage("The edge has no size.", "give " + either + " or both.", field="endurance")
    for field, size, most in (
        ("endurance", endurance, MOST_ENDURANCE),
        ("rolls", rolls, MOST_ON_ROLLS),
    ):
        if abs(size or 0) > most:
            hint = f"give a number from -{most} to {most}."
            raise LeagueError(f"An edge of {size} is out of range.", hint, field=field)
