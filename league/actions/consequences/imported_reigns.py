"""Imported reigns that a change takes out of their table's hands.

A table is trusted over the matches that are linked to it, which may be few or badly recorded.
Once a change goes against such a match, the reign is tied to it, and stands or falls with it.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, matches_between
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.lineage import Lineage
from league.promotion.matches import (
    Match,
    MatchFinished,
    MatchOverturned,
    MatchRecorded,
    MatchUnrecorded,
)
from league.promotion.titles import Act, ReignTied, Tie, Title
from league.store.codec import decode
from league.store.schema import IS_FACT


@contextmanager
def supposing_ties(view: View, undoing: bool = False) -> Iterator[list[ReignTied]]:
    """Fold in, for the length of the block, the ties that the changes to a view call for."""
    facts: list[ReignTied] = []
    untied: dict[str, Title] = {}
    while fact := next(_ties_due(view, undoing), None):  # one may leave the next without a champion
        untied.setdefault(fact.title, view[TITLES][fact.title])
        view.apply(fact)
        facts.append(fact)
    try:
        yield facts
    finally:
        for title in untied.values():
            view[TITLES].put(title)


def ties_overdue(view: View, match: Match) -> Iterator[ReignTied]:
    """The ties that a match's correction lacks, if it was made in a format 0001 league."""
    for title in map(view[TITLES].__getitem__, match.booking.titles):
        claims = view[LINEAGES][title.id].claims
        due = [
            c.tie for c in claims if c.tie.match == match.id and c.indecisive and match.overturned
        ]
        settled = {(tie.date, tie.billed) for tie in (*title.ties, *(c.tie for c in claims))}
        for row in (d for d in title.decrees if d.act is Act.IMPORT and d.date == match.date):
            if (row.date, row.billed) not in settled and set(row.holders) in _winners(view, match):
                due += [Tie(match.id, row.date, row.billed)] if row.holders else []
        if due and all(tie.match != match.id for tie in title.ties):
            yield ReignTied(match.id, title.id, due[0].date, due[0].billed)


def _ties_due(view: View, undoing: bool) -> Iterator[ReignTied]:
    for identifier, before in list(view[LINEAGES].before.items()):
        if title := view[TITLES].get(identifier):
            was, now = before or Lineage(identifier), view[LINEAGES][identifier]
            due = [*_undermined(was, now)]
            if not undoing:  # which takes a match back to how it was, and corrects nothing
                due = [*_corrected(view, was, now), *due, *_corrected_before(view, title, now)]
            tied = {tie.match for tie in title.ties}
            fresh = (tie for tie in due if tie.match not in tied)
            yield from (ReignTied(tie.match, title.id, tie.date, tie.billed) for tie in fresh)


def _undermined(was: Lineage, now: Lineage) -> Iterator[Tie]:
    """The reigns whose matches have lost their champion."""
    sound = {claim.tie for claim in was.claims if not claim.champion_absent}
    return (claim.tie for claim in now.claims if claim.champion_absent and claim.tie in sound)


def _corrected(view: View, was: Lineage, now: Lineage) -> Iterator[Tie]:
    """The reigns whose matches no longer give the belt to those holders on that day."""
    claims = {claim.tie.match: claim for claim in now.claims}
    unclaimed = Counter((claim.tie.date, claim.tie.billed) for claim in was.claims)
    unclaimed.subtract((claim.tie.date, claim.tie.billed) for claim in now.claims)
    for old in was.claims:
        tie, new, match = old.tie, claims.get(old.tie.match), view[MATCHES].get(old.tie.match)
        if match is None or match.status == "booked":
            continue
        if new and new.tie == tie:
            lost = new.indecisive and not old.indecisive
        else:  # unless it only gives way to an earlier win of that night
            before = view[MATCHES].before.get(match.id) or match
            lost = unclaimed[tie.date, tie.billed] > 0 or _win(before) != _win(match)
        if lost:
            yield tie


def _win(match: Match) -> object:
    verdict = match.stakes_verdict
    return verdict and verdict.winner, match.stakes_date, match.booking.titles


def _corrected_before(view: View, title: Title, lineage: Lineage) -> Iterator[Tie]:
    """The reigns just imported whose matches were taken from their holders beforehand."""
    known = view[TITLES].before.get(title.id, title)
    if known is None or len(known.decrees) >= len(title.decrees):
        return
    settled = {(t.date, t.billed) for t in (*title.ties, *(c.tie for c in lineage.claims))}
    settled |= {(decree.date, decree.billed) for decree in known.decrees}
    for row in title.decrees:
        if row.act is Act.IMPORT and row.date and (row.date, row.billed) not in settled:
            for match in matches_between(view, row.date, row.date) if row.holders else ():
                if title.id in match.booking.titles and set(row.holders) in _winners(view, match):
                    yield Tie(match.id, row.date, row.billed)


def _winners(view: View, match: Match) -> list[set[str]]:
    """Who won a match before it was corrected. A result that was taken out was never its own."""
    winners: list[set[str]] = []
    for entry in view.log.stream(match.id, IS_FACT):
        fact = None if entry.operation in view.log.cancelled else decode(entry)
        if isinstance(fact, MatchUnrecorded):
            winners.clear()
        elif isinstance(fact, MatchRecorded | MatchFinished | MatchOverturned):
            winners.append(set(match.booking.winners(fact.verdict)))
    return [side for side in winners if side != set(match.stakes_winners)]
