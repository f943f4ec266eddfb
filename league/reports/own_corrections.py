"""What a player is told of the disputes and corrections that reach their wrestlers."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import or_, select

from league.principals import Principal
from league.projections.corrections import (
    Effect,
    are_corrections,
    facts_in_question,
    noted_effects,
    undos,
    undos_reaching,
)
from league.projections.disputes import disputes_about, open_disputes
from league.projections.matches import APPEARANCES, MATCHES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.changes import Change
from league.reports.disputes import dispute_report
from league.reports.history.corrections import CorrectionMade, corrections_made
from league.reports.own_reigns import own_reigns
from league.store.log import in_streams, of_type

_MOST_TOLD = 5


class OwnCorrection(NamedTuple):
    """A correction, or with no `operation` an open dispute. `words` are its reason or complaint."""

    headline: str
    lines: list[str]
    words: str
    operation: int | None = None
    match: str | None = None
    news: Sequence[str] = ()
    """The belts that it cost or gave them, until their next result."""


def own_corrections(view: View, by: Principal) -> list[OwnCorrection]:
    """Other people's open disputes of their matches, then the latest corrections that stand."""
    c = APPEARANCES.table.c
    matches = {row.id for row in view.query(MATCHES, select(c.id).where(c.wrestler.in_(by.owns)))}
    names = [name for one in map(view[WRESTLERS].get, by.owns) if one for name in one.full_names]
    disputed = (d for d in open_disputes(view) if d.match in matches and d.by != by.name)
    told = [
        OwnCorrection(f"{d.by} disputes {d.billing}", [d.progress], d.words, match=d.match)
        for d in (dispute_report(view, dispute) for dispute in disputed)
    ]
    return [*told, *islice(_corrections(view, matches, names), _MOST_TOLD)]


def _corrections(view: View, matches: set[str], names: Sequence[str]) -> Iterator[OwnCorrection]:
    undoing = {undo for undo, _ in undos(view)}
    for number in sorted(_reaching(view, matches, names) - view.log.cancelled, reverse=True):
        (made,) = corrections_made(view, [number])
        own = [change for change in made.changes if _names(change, names)]
        reigns = own_reigns(own, names)
        lines = [
            *(line for reign in reigns for line in reign.lines()),
            *_results(made, matches),
            *(_told(change) for change in own if change.kind != "reign"),
        ]
        if lines or number not in undoing:
            lines += (
                f"It answers {dispute.by}'s dispute."
                for match in made.matches
                if match in matches
                for dispute in disputes_about(view, match)
                if dispute.correction == made.summary
            )
            lines.append(f"By {made.actor}, on {made.at.date()}.")
            fresh = reigns if reigns and number >= _last_played(view, matches) else ()
            news = [told for reign in fresh if (told := reign.news(view))]
            yield OwnCorrection(made.headline, lines, made.reason, number, news=news)


def _last_played(view: View, matches: set[str]) -> int:
    played = or_(of_type("match.finished"), of_type("match.recorded"))
    return max((e.operation for e in view.log.latest(1, in_streams(matches), played)), default=0)


def _reaching(view: View, matches: set[str], names: Sequence[str]) -> set[int]:
    facts = facts_in_question(view, matches)
    noted = (
        each.correction
        for each in noted_effects(view)
        if not matches.isdisjoint(each.dependents)
        or any(effect.subject in matches or _names(effect, names) for effect in each.effects)
    )
    undone = undos_reaching(view, (fact.operation for fact in facts))
    return {*are_corrections(view.log, facts), *noted, *undone}


def _names(change: Change | Effect, names: Collection[str]) -> bool:
    """Whether it is about one of them. A reign or a bracket is kept only as the words for it."""
    if change.kind not in ("reign", "bracket"):
        return change.kind == "xp" and change.subject in names
    whole = r"(?:^|^interim |: | vs | & ){}(?:$|[,:] | vs | & )"
    return any(
        re.search(whole.format(re.escape(name)), text)
        for text in (change.before, change.after)
        for name in names
        if text and name in text
    )


def _results(made: CorrectionMade, matches: set[str]) -> Iterator[str]:
    for match in made.results:
        if match.id in matches and match.before:
            yield f"{match.card_name}. Was: {match.before}. Now: {match.after}."
        elif match.id in matches and match.dependent:
            yield f"{match.billing}, at {match.card_name}, depended on it. Its result stands."


def _told(change: Change) -> str:
    before, after = change.before or "none", change.after or "none"
    if change.kind != "xp":
        return f"{change.subject}. Was: {before}. Now: {after}."
    debt = " What was bought stays, and the next XP earned pays for it." * after.startswith("-")
    return f"{change.subject}'s XP went from {before} to {after}.{debt}"
