"""`league match`: the reports."""

import re
from typing import Annotated

import typer

from league.errors import LeagueError
from league.formats.document import Document
from league.progress import tracked
from league.projections.cards import find_card
from league.projections.matches import billing, find_match, names_in
from league.projections.titles import find_title
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.matches import Match
from league.reports.matches import (
    match_group,
    match_ids_with,
    match_report,
    match_reports,
    matches_document,
)

from ..parsing.commands import Commands
from ..parsing.options import MatchId, card_names, title_names, wrestler_names
from ..printing.output import MISMATCH, Output

commands = Commands()

Involving = Annotated[
    str | None,
    typer.Option(
        "--wrestler",
        metavar="NAME",
        help="Only what this wrestler had a part in.",
        autocompletion=wrestler_names,
    ),
]
Rounds = Annotated[
    str | None,
    typer.Option("--round", metavar="N", help="Only this round, or a range such as 12-15."),
]
TakeNumber = Annotated[
    int | None, typer.Option("--take", metavar="N", help="An earlier take. Else the latest.")
]


@commands.report("show", "league match show m12 --short")
def show(
    view: View,
    match: MatchId,
    short: Annotated[bool, typer.Option("--short", help="Only the highlights.")] = False,
) -> Output:
    """Tell a match as commentary."""
    from league.reports.play.commentary import match_document, story_of
    from league.reports.remarks import told_match

    report = match_report(view, find_match(view, match))
    story = story_of(view, report.id, report.take, short) if report.take else None
    return Output(told_match(report, story), match_document(view, report, story))


@commands.report("list", 'league match list --wrestler "Iron Anvil"')
def list_matches(
    view: View,
    wrestler: Involving = None,
    card: Annotated[
        str | None,
        typer.Option("--card", metavar="CARD", help="Only this card's.", autocompletion=card_names),
    ] = None,
    title: Annotated[
        str | None,
        typer.Option(
            "--title", metavar="TITLE", help="Only those for this belt.", autocompletion=title_names
        ),
    ] = None,
) -> Output:
    """List matches, oldest first."""
    identifiers = match_ids_with(
        view,
        find_wrestler(view, wrestler) if wrestler else None,
        find_card(view, card) if card else None,
        find_title(view, title) if title else None,
    )
    reports = match_reports(view, tracked(identifiers, "Reading"))
    return Output(iter(reports), matches_document(reports))


@commands.report("audit", "league match audit m12 --round 14")
def audit_match(
    view: View,
    match: MatchId,
    rounds: Rounds = None,
    wrestler: Involving = None,
    take: TakeNumber = None,
) -> Output:
    """List every step of a match with its dice, and check it against the rules.

    It exits with 3 if the record and the rules disagree.
    """
    from league.reports.play.audit import audit, narrowed
    from league.reports.play.audit_text import audit_document

    found = find_match(view, match)
    name = None
    if wrestler:
        person = find_wrestler(view, wrestler)
        name = names_in(view, found).get(person.id) or person.name_on(found.date)
    report = narrowed(
        audit(view, found.id, found.take if take is None else take), read_rounds(rounds), name
    )
    document = audit_document(report, f"Audit of {found.id}: {billing(view, found)}, {found.date}")
    return Output(report, document, 0 if report.ok else MISMATCH)


def read_rounds(text: str | None) -> range | None:
    if text is None:
        return None
    if not (ends := re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.strip())):
        raise LeagueError(f'"{text}" is not a round.', "give a number, or a range such as 12-15.")
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


def shown_match(view: View, match: Match) -> Output:
    report = match_report(view, match)
    return Output(report, Document([match_group(report)]))
