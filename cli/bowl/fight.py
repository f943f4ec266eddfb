"""`league bowl fight`: the reports."""

from typing import Annotated

import typer

from league.bowl.projections.fights import find_fight
from league.bowl.reports.fights import fight_report, fight_reports, fights_document
from league.bowl.reports.pauses import pause_document, pause_of, story_document, told_fight
from league.bowl.rules.campaign.contests import Brawl
from league.names import look_up
from league.projections.view import View
from league.reports.play.commentary import story_of

from ..parsing.commands import Commands
from ..printing.output import MISMATCH, Output
from ..table.options import Since
from .options import FightId

commands = Commands()


@commands.report("show", "league bowl fight show bf3 --short")
def show(
    view: View,
    fight: FightId,
    short: Annotated[bool, typer.Option("--short", help="Only the highlights.")] = False,
) -> Output:
    """Tell a fight as a story."""
    found = find_fight(view, fight)
    report, story = fight_report(view, found), story_of(view, found.id, found.take, short)
    return Output(told_fight(report, story), story_document(report, story))


@commands.report("list", "league bowl fight list")
def list_fights(view: View) -> Output:
    """List the fights, oldest first."""
    reports = fight_reports(view)
    return Output(reports, fights_document(reports))


@commands.report("next", "league bowl fight next bf3 --format discord")
def next_question(view: View, fight: FightId, since: Since = None) -> Output:
    """Tell what has happened since the last question, and what is asked now."""
    found = find_fight(view, fight)
    pause = pause_of(view, found, since)
    return Output(pause.waiting, pause_document(fight_report(view, found), pause))


@commands.report("audit", "league bowl fight audit bf3 --turn 2")
def audit_fight(
    view: View,
    fight: FightId,
    turns: Annotated[
        str | None,
        typer.Option("--turn", metavar="N", help="Only this turn, or a range such as 2-5."),
    ] = None,
    fighter: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only what they had a part in.")
    ] = None,
    take: Annotated[
        int | None, typer.Option(metavar="N", help="An earlier take. Else the latest.")
    ] = None,
) -> Output:
    """List every step of a fight with its dice, and check it against the rules.

    It exits with 3 if the record and the rules disagree.
    """
    from league.reports.play.audit import audit, narrowed
    from league.reports.play.audit_text import audit_document

    from ..match.reports import read_rounds

    found = find_fight(view, fight)
    name = look_up("fighter", fighter, {n: n for n in found.names.values()}) if fighter else None
    whole = audit(view, found.id, found.take if take is None else take)
    report = narrowed(whole, read_rounds(turns), name)
    document = audit_document(report, f"Audit of {found.id}: {found.billing}")
    return Output(report, document, 0 if report.ok else MISMATCH)


def highlights(view: View, fight: Brawl) -> Output:
    report = fight_report(view, fight)
    return Output(report, story_document(report, story_of(view, fight.id, fight.take, short=True)))


def posted(view: View, fight: Brawl, seats: bool = False) -> Output:
    """What has just happened in it, and the next question."""
    report = fight_report(view, fight)
    return Output(report, pause_document(report, pause_of(view, fight), seats))
