"""The order of a title's matches and decrees, and which match began each imported reign."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from league.promotion.calendar import Day
from league.promotion.matches import Match, Moment, start_of
from league.promotion.titles import Act, Decree, Title


class Turn(NamedTuple):
    """A decree or a title match. An imported reign comes with the match that began it."""

    moment: Moment
    decree: Decree | None
    match: Match | None
    tied: bool = False
    """Whether the reign is tied to the match, which then decides if there is one."""
    repeats: bool = False
    """Whether the decree before it named the same holders."""


def in_turn(title: Title, matches: Sequence[Match]) -> list[Turn]:
    moments = {match.id: match.stakes_moment for match in matches}
    unclaimed = {m.id: m for m in matches if title.id in m.booking.titles and m.stakes_verdict}
    played = sorted(unclaimed.values(), key=lambda m: m.stakes_moment) if title.decrees else []
    last_fought: dict[tuple[Day, frozenset[str]], Moment] = {
        (match.stakes_date, frozenset(side.wrestlers)): match.stakes_moment
        for match in played
        for side in match.booking.sides
    }
    decrees = _latest_editions(title.decrees)
    origins = _origins(title, decrees, played, moments)
    tied = {tie.match for tie in title.ties}

    turns: list[Turn] = []
    previous = start_of(None)
    named: dict[bool, frozenset[str]] = defaultdict(frozenset)  # by whether they are interim
    closing = {decree.date: rank for rank, decree in enumerate(decrees)}
    for rank, decree in enumerate(decrees):
        moment, origin = start_of(decree.date), origins.get(rank, "")
        outgoing, holders = named[False], frozenset(decree.holders)
        repeats, named[decree.interim] = named[decree.interim] == holders, holders
        if won_in := unclaimed.pop(origin, None):
            moment = won_in.stakes_moment
        elif origin:
            continue  # it is tied to a match that no longer counts
        elif decree.after in moments:
            moment = moments[decree.after]
        elif decree.act is Act.IMPORT and not holders and rank == closing[decree.date]:
            # A published vacancy follows the champion's last match that day, often its cause.
            moment = max(previous, last_fought.get((decree.date, outgoing), moment))
        elif previous[0] == moment[0]:
            moment = previous  # never before the decree that it follows that day
        turns.append(Turn(previous := moment, decree, won_in, origin in tied, repeats))
    contests = [Turn(match.stakes_moment, None, match) for match in unclaimed.values()]
    # A decree shares its moment with the match that it follows.
    return sorted(contests + turns, key=lambda turn: (turn.moment, turn.match is None))


def _latest_editions(decrees: Sequence[Decree]) -> list[Decree]:
    """The decrees, with a reign that a later edition of its table gives again listed once."""
    listed: list[Decree] = []
    for decree in decrees:
        if listed and decree.holders and _row(decree) and _row(decree) == _row(listed[-1]):
            listed[-1] = replace(listed[-1], defenses=decree.defenses)
        else:
            listed.append(decree)
    return listed


def _row(decree: Decree) -> tuple[Day, frozenset[str], bool] | None:
    imported = decree.act is Act.IMPORT
    return (decree.date, frozenset(decree.holders), decree.interim) if imported else None


def _origins(
    title: Title, decrees: Sequence[Decree], played: Sequence[Match], moments: dict[str, Moment]
) -> dict[int, str]:
    """The match that began each imported reign: one tied to it, or its holders' win that day."""
    rows = [(rank, d) for rank, d in enumerate(decrees) if d.act is Act.IMPORT and d.holders]
    holders = {(row.date, row.billed): frozenset(row.holders) for _, row in rows}
    ties = {tie.match: tie for tie in title.ties if (tie.date, tie.billed) in holders}
    wins: dict[tuple[Day, frozenset[str]], list[str]] = defaultdict(list)
    for tie in ties.values():
        wins[tie.date, holders[tie.date, tie.billed]].append(tie.match)
    for match in played:
        if match.id not in ties and match.stakes_winners:
            wins[match.stakes_date, frozenset(match.stakes_winners)].append(match.id)
    for found in wins.values():
        found.sort(key=lambda match: moments.get(match, start_of(None)))
    candidates = ((rank, wins.get((row.date, frozenset(row.holders)))) for rank, row in rows)
    return {rank: found.pop(0) for rank, found in candidates if found}
