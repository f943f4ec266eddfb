"""Which of a file's results are matches that the league already has."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from league.actions.cards.lineups import named_in, verdict_from
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.result_lines import ResultLine
from league.formats.results.rows import ResultRow
from league.games.engine.verdict import Verdict
from league.projections.teams import team_or_none
from league.projections.view import View
from league.projections.wrestlers import wrestler_or_none
from league.promotion.matches import (
    Match,
    MatchFinished,
    MatchOverturned,
    MatchRecorded,
    same_result,
)
from league.store.codec import decode


@dataclass(frozen=True, slots=True)
class Claim:
    """A match with a row's sides, and the row's result in that match's terms."""

    match: Match
    verdict: Verdict
    superseded: bool
    """The match once had this result, and has since been wrestled or recorded again."""

    @property
    def corrected(self) -> bool:
        """Whether the GM has corrected the match, which stands over what an old file says."""
        return self.match.void or self.match.overturned or self.superseded

    @property
    def same(self) -> bool:
        return same_result(self.verdict, self.match.verdict)


_PREFERENCES: tuple[Callable[[Claim], bool], ...] = (
    lambda c: (
        c.same and c.match.verdict is not None and c.match.verdict.seconds == c.verdict.seconds
    ),
    lambda c: c.same,
    lambda c: c.superseded,
    lambda c: c.match.overturned,
    lambda c: c.match.status == "booked",
    lambda c: c.match.void,
    lambda c: True,
)


def claim_matches(
    view: View, rows: Sequence[ResultRow], matches: Sequence[Match]
) -> dict[int, Claim]:
    """The match that each row means, by its place. A second row for one is a rematch."""
    if not matches:
        return {}
    by_wrestlers: dict[frozenset[str], list[Match]] = defaultdict(list)
    for match in matches:
        by_wrestlers[frozenset(match.booking.wrestlers)].append(match)
    possible = [list(_possible(view, row, by_wrestlers)) for row in rows]
    claims: dict[int, Claim] = {}
    taken: set[str] = set()
    for preferred in _PREFERENCES:
        for place, own in enumerate(possible):
            free = (c for c in own if c.match.id not in taken and preferred(c))
            if place not in claims and (claim := next(free, None)):
                claims[place] = claim
                taken.add(claim.match.id)
    return claims


def was_corrected_from(work: UnitOfWork, match: Match, line: ResultLine) -> bool:
    """Whether a line gives a result that the match had before a correction. If so, it is noted."""
    verdict = verdict_from(work.view, line, match)
    if corrected := (match.void or not same_result(verdict, match.verdict)) and _ever_ended(
        work.view, match, verdict
    ):
        work.notice(f"{match.id} has been corrected since it had this result, and stays as it is.")
    return corrected


def _possible(
    view: View, row: ResultRow, by_wrestlers: dict[frozenset[str], list[Match]]
) -> Iterator[Claim]:
    """The matches that a row could mean. A team's name may be other people in each."""
    people = [wrestler_or_none(view, name) for side in row.result.sides for name in side.names]
    named = frozenset(wrestler.id for wrestler in people if wrestler)
    groups = [named] if all(people) else [group for group in by_wrestlers if named < group]
    for group in groups:
        for match in by_wrestlers.get(group, ()):
            line = row.result if all(people) else _as_it_was(view, row.result, match, named)
            with suppress(LeagueError):  # the same people, on other sides
                if all(people) or group == set().union(*named_in(view, line, match)):
                    verdict = verdict_from(view, line, match)
                    yield Claim(match, verdict, _superseded(view, match, verdict))


def _as_it_was(view: View, line: ResultLine, match: Match, named: Set[str]) -> ResultLine:
    """A line in which a team beside an outsider is whoever of its members was in the match."""

    def people(name: str) -> list[str]:
        team = team_or_none(view, name)
        ever = {membership.wrestler for membership in team.memberships} if team else set()
        return [w for w in match.booking.wrestlers if w in ever and w not in named] or [name]

    sides = (
        replace(side, names=tuple(chain(*map(people, side.names)))) if len(side.names) > 1 else side
        for side in line.sides
    )
    return replace(line, sides=tuple(sides)) if match.verdict else line


def _superseded(view: View, match: Match, verdict: Verdict) -> bool:
    differs = match.verdict is not None and not same_result(verdict, match.verdict)
    return differs and _ever_ended(view, match, verdict)


def _ever_ended(view: View, match: Match, verdict: Verdict) -> bool:
    if match.status == "booked":
        return False
    standing = (e for e in view.log.stream(match.id) if e.operation not in view.log.cancelled)
    return any(
        isinstance(fact, MatchFinished | MatchRecorded | MatchOverturned)
        and same_result(verdict, fact.verdict)
        for fact in map(decode, standing)
    )
