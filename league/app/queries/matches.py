"""Matches: their stories, their dice, and where one in play stands."""

import re
from collections.abc import Iterator
from dataclasses import replace

from league.app.replies import Reply, combined
from league.app.use_cases import query
from league.errors import LeagueError
from league.principals import Role
from league.progress import tracked
from league.projections.cards import find_card
from league.projections.matches import billing, find_match, names_in
from league.projections.titles import find_title
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports.matches import (
    MatchReport,
    match_ids_with,
    match_report,
    match_reports,
    matches_document,
    words_on,
)
from league.reports.play.audit import Audit, audit, check_take, narrowed
from league.reports.play.audit_text import audit_document
from league.reports.play.commentary import match_document, story_of
from league.reports.remarks import ToldMatch, remarks


@query("match.show", Role.VISITOR)
def show(view: View, match: str, short: bool = False, take: int | None = None) -> Reply[ToldMatch]:
    """Tell a match as commentary."""
    report = match_report(view, find_match(view, match))
    check_take(view, report.id, take)
    told_take = take or report.take
    story = story_of(view, report.id, told_take, short) if told_take else None
    told = combined(ToldMatch, report, commentary=remarks(story))
    document = match_document(view, report, story)
    return Reply(told, replace(document, blocks=[*document.blocks, *words_on(report)]))


@query("match.list", Role.VISITOR)
def list_matches(
    view: View, wrestler: str | None = None, card: str | None = None, title: str | None = None
) -> Reply[Iterator[MatchReport]]:
    """List matches, oldest first."""
    identifiers = match_ids_with(
        view,
        find_wrestler(view, wrestler) if wrestler else None,
        find_card(view, card) if card else None,
        find_title(view, title) if title else None,
    )
    reports = match_reports(view, tracked(identifiers, "Reading"))
    return Reply(iter(reports), matches_document(reports))


@query("match.audit", Role.VISITOR)
def audit_match(
    view: View,
    match: str,
    round: str | None = None,
    wrestler: str | None = None,
    take: int | None = None,
) -> Reply[Audit]:
    """List every step of a match with its dice, and check it against the rules.

    It exits with 3 if the record and the rules disagree.
    """
    found, name = find_match(view, match), None
    if wrestler:
        person = find_wrestler(view, wrestler)
        name = names_in(view, found).get(person.id) or person.name_on(found.date)
    whole = audit(view, found.id, found.take if take is None else take)
    return audit_reply(whole, f"{billing(view, found)}, {found.date}", round, name)


def audit_reply(whole: Audit, billed: str, rounds: str | None, name: str | None) -> Reply[Audit]:
    """A match's or a fight's audit, narrowed to some rounds or to one contestant."""
    report = narrowed(whole, None if rounds is None else _read_rounds(rounds), name)
    return Reply(report, audit_document(report, f"Audit of {whole.match}: {billed}"))


def _read_rounds(text: str) -> range:
    if not (ends := re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.strip())):
        hint = "give a number, or a range such as 12-15."
        raise LeagueError(f'"{text}" is not a round.', hint, value=text)
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
