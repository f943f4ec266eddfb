"""`league bowl team`: founding a team, and what its treasury buys."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Referee
from league.bowl.reports.teams import team_document, team_report
from league.bowl.rules.campaign import hiring
from league.bowl.rules.campaign.team import Staff
from league.formats.document import Document, Line

from ..parsing.commands import Commands
from ..parsing.options import NewName, OnDate, Reason
from ..printing.output import Output
from .options import CharacterName, TeamName, name_and_count, read_figure
from .telling import about_team

commands = Commands()

Rerolls = Annotated[int, typer.Option(metavar="N", help="Team re-rolls to buy.")]
Coaches = Annotated[int, typer.Option(metavar="N", help="Assistant coaches, at 10,000 each.")]
Cheerleaders = Annotated[int, typer.Option(metavar="N", help="Cheerleaders, at 10,000 each.")]
Apothecary = Annotated[bool, typer.Option("--apothecary", help="An apothecary, at 50,000.")]
Wizard = Annotated[bool, typer.Option("--wizard", help="A wizard, at 150,000.")]


@commands.change(
    "new",
    "league bowl team new Reavers --race human --position Blitzer:2 \\\n  --rerolls 2 --apothecary",
)
def new(
    work: UnitOfWork,
    name: NewName,
    race: Annotated[
        str, typer.Option("--race", metavar="RACE", help="One from `league bowl races`.")
    ],
    positions: Annotated[
        list[str] | None,
        typer.Option(
            "--position", metavar="POSITION:COUNT", help="Players to buy. Repeat for more."
        ),
    ] = None,
    rerolls: Rerolls = 0,
    fans: Annotated[int, typer.Option(metavar="N", help="Fan factor, at 10,000 a point.")] = 1,
    coaches: Coaches = 0,
    cheerleaders: Cheerleaders = 0,
    apothecary: Apothecary = False,
    wizard: Wizard = False,
    date: OnDate = None,
) -> Output:
    """Found a team on the budget. What isn't spent is its treasury.

    Unless you give their number, Linemen make it up to eleven.
    """
    squad = list(map(name_and_count, positions or ()))
    staff = Staff(rerolls, fans, coaches, cheerleaders, apothecary, wizard)
    decided = Referee(work, date).decide(
        None, lambda context: hiring.found_team(context, name, race, squad, staff)
    )
    report = team_report(work.view, decided.team)
    return Output(report, Document([*map(Line, decided.told), *team_document(report).blocks]))


@commands.change("hire", 'league bowl team hire Reavers Catcher --name "Lofty Pike"')
def hire(
    work: UnitOfWork,
    team: TeamName,
    position: Annotated[str, typer.Argument(metavar="POSITION", help="One of its race's.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Else a number.")
    ] = None,
    date: OnDate = None,
) -> Output:
    """Buy a player from the treasury."""
    return about_team(
        work.view, Referee(work, date).for_team(team, hiring.hire_player, position, name)
    )


@commands.change("staff", "league bowl team staff Reavers --rerolls 1 --cheerleaders 2")
def staff(
    work: UnitOfWork,
    team: TeamName,
    rerolls: Rerolls = 0,
    coaches: Coaches = 0,
    cheerleaders: Cheerleaders = 0,
    apothecary: Apothecary = False,
    wizard: Wizard = False,
    date: OnDate = None,
) -> Output:
    """Buy more staff from the treasury. Re-rolls now cost double."""
    more = Staff(rerolls, 0, coaches, cheerleaders, apothecary, wizard)
    return about_team(work.view, Referee(work, date).for_team(team, hiring.hire_staff, more))


@commands.change("release", 'league bowl team release "Reavers #7"')
def release(work: UnitOfWork, name: CharacterName, date: OnDate = None) -> Output:
    """Let a player go, or write out one of the referee's characters. Nothing is refunded."""
    return about_team(work.view, Referee(work, date).for_character(name, hiring.release))


@commands.change("treasury", 'league bowl team treasury Reavers --add 20,000 --reason "A reward"')
def treasury(
    work: UnitOfWork,
    team: TeamName,
    amount: Annotated[
        str, typer.Option("--add", metavar="AMOUNT", help="A reward or, below zero, a fine.")
    ],
    reason: Reason,
    date: OnDate = None,
) -> Output:
    """Add to a team's treasury, or take from it."""
    referee = Referee(work, date)
    return about_team(
        work.view, referee.for_team(team, hiring.adjust_treasury, read_figure(amount), reason)
    )
