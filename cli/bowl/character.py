"""`league bowl character`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.characters import (
    character_document,
    character_report,
    character_reports,
    characters_document,
)
from league.bowl.rules.campaign import characters
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Stat, stat_called
from league.errors import LeagueError
from league.names import look_up
from league.projections.view import View

from ..parsing.commands import Commands
from ..parsing.options import NewName, OnDate
from ..printing.output import Output
from .options import CharacterName, OfTeam, name_and_count, team_names
from .telling import about_character

commands = Commands()

InTeam = Annotated[
    str, typer.Option("--team", metavar="TEAM", help="Their team.", autocompletion=team_names)
]
Score = Annotated[int, typer.Option(metavar="N", help="2 to 5. The three add up to 9.")]


@commands.change(
    "new",
    'league bowl character new "Sam Spiker" --team Reavers --knowledge 3 \\\n'
    "  --charisma 3 --perception 3 --skill Criminology --toward Blitzer",
)
def new(
    work: UnitOfWork,
    name: NewName,
    team: InTeam,
    knowledge: Score,
    charisma: Score,
    perception: Score,
    skill: Annotated[
        str,
        typer.Option(
            "--skill", metavar="SKILL", help="A role-playing one from `league bowl skills`."
        ),
    ],
    toward: Annotated[
        str | None, typer.Option(metavar="POSITION", help="A position to work towards.")
    ] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Who plays them.")] = None,
    date: OnDate = None,
) -> Output:
    """Make one of a team's Linemen a player's character."""
    scores = (knowledge, charisma, perception)
    decided = Referee(work, date).for_team(
        team, characters.create_character, name, scores, skill, toward=toward, player=player
    )
    return _sheet(work.view, decided, name)


@commands.change(
    "npc",
    "league bowl character npc Grum --team Reavers --race orc --position Blitzer \\\n"
    "  --stat st:4 --skill Intimidation --weapon chainsaw",
)
def npc(
    work: UnitOfWork,
    name: NewName,
    team: InTeam,
    race: Annotated[
        str | None, typer.Option("--race", metavar="RACE", help="Else the team's.")
    ] = None,
    position: Annotated[
        str, typer.Option("--position", metavar="POSITION", help="The one to start from.")
    ] = "Lineman",
    stats: Annotated[
        list[str] | None,
        typer.Option("--stat", metavar="STAT:N", help="Replaces a stat. Repeat for more."),
    ] = None,
    skills: Annotated[
        list[str] | None,
        typer.Option("--skill", metavar="SKILL", help="Of either kind. Repeat for more."),
    ] = None,
    weapon: Annotated[
        Weapon | None, typer.Option(case_sensitive=False, help="What they carry.")
    ] = None,
    date: OnDate = None,
) -> Output:
    """Bring one of the referee's characters into a team's story, at no cost."""
    decided = Referee(work, date).for_team(
        team,
        characters.create_referees_character,
        name,
        race=race,
        position=position,
        stats=dict(map(_read_stat, stats or ())),
        skills=skills or (),
        weapon=weapon,
    )
    return _sheet(work.view, decided, name)


@commands.report("show", 'league bowl character show "Sam Spiker"')
def show(view: View, name: CharacterName) -> Output:
    """Show a character's sheet."""
    report = character_report(view, *characters.find_character(teams_of(view), name))
    return Output(report, character_document(report))


@commands.report("list", "league bowl character list --team Reavers")
def list_characters(view: View, team: OfTeam = None) -> Output:
    """List the players' characters and the referee's."""
    wanted = characters.find_team(teams_of(view), team).name if team else None
    reports = [report for report in character_reports(view) if wanted in (None, report.team)]
    return Output(reports, characters_document(reports))


@commands.change("rename", 'league bowl character rename "Reavers #4" "Lofty Pike"')
def rename(
    work: UnitOfWork,
    name: CharacterName,
    new_name: Annotated[str, typer.Argument(metavar="NEW", help="What to call them.")],
    date: OnDate = None,
) -> Output:
    """Rename a character, or name a player who has only a number."""
    decided = Referee(work, date).for_character(name, characters.rename, new_name)
    return about_character(work.view, decided, new_name)


@commands.change("arm", 'league bowl character arm "Sam Spiker" dagger')
def arm(
    work: UnitOfWork,
    name: CharacterName,
    weapon: Annotated[str, typer.Argument(metavar="WEAPON", help="chainsaw, dagger or none.")],
    date: OnDate = None,
) -> Output:
    """Give a character a weapon for the fights to come, or take it away."""
    weapons: dict[str, Weapon | None] = {**{w.value: w for w in Weapon}, "none": None}
    decided = Referee(work, date).for_character(
        name, characters.arm, look_up("weapon", weapon, weapons)
    )
    return about_character(work.view, decided, name)


def _read_stat(text: str) -> tuple[Stat, int]:
    word, score = name_and_count(text)
    if word == text or (stat := stat_called(word)) is None:
        raise LeagueError(
            f'"{text}" is not a stat and its score.', f"write it as st:4, with {', '.join(Stat)}."
        )
    return stat, score


def _sheet(view: View, decided: Decision, name: str) -> Output:
    report = character_report(view, decided.team, decided.team.called(name))
    return Output(report, character_document(report))
