"""`league bowl advance`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import Rolls
from league.bowl.actions.referee import Referee
from league.bowl.rules.campaign import advances, positions
from league.bowl.rules.campaign.team import PointsKind

from ..parsing.commands import Commands
from ..parsing.options import OnDate, Seed
from ..printing.output import Output
from .options import CharacterName, Faces
from .telling import about_character

commands = Commands()


@commands.change("roll", 'league bowl advance roll "Sam Spiker" --ledger roleplay')
def roll(
    work: UnitOfWork,
    name: CharacterName,
    ledger: Annotated[
        PointsKind | None,
        typer.Option(case_sensitive=False, help="Which points earned it. Else one that is due."),
    ] = None,
    faces: Faces = None,
    seed: Seed = None,
    date: OnDate = None,
) -> Output:
    """Make a skill roll that is due, on 2d6. Spend it with `advance pick`."""
    referee = Referee(work, date, Rolls(faces or (), seed))
    decided = referee.for_character(name, advances.roll_for_skill, ledger)
    return about_character(work.view, decided, name)


@commands.change("pick", 'league bowl advance pick "Sam Spiker" Stealth')
def pick(
    work: UnitOfWork,
    name: CharacterName,
    gain: Annotated[
        str, typer.Argument(metavar="SKILL", help="A skill, or a stat that the roll allows.")
    ],
    date: OnDate = None,
) -> Output:
    """Spend a skill roll. Each kind of roll buys only its own kind of skill or stat."""
    decided = Referee(work, date).for_character(name, advances.improve, None, gain)
    return about_character(work.view, decided, name)


@commands.change("toward", 'league bowl advance toward "Sam Spiker" Blitzer')
def toward(
    work: UnitOfWork,
    name: CharacterName,
    position: Annotated[
        str, typer.Argument(metavar="POSITION", help="Or `none`, to give up and keep the points.")
    ],
    date: OnDate = None,
) -> Output:
    """Set a new character working towards another position."""
    wanted = None if position.lower() == "none" else position
    decided = Referee(work, date).for_character(name, positions.seek_position, wanted)
    return about_character(work.view, decided, name)


@commands.change("position", 'league bowl advance position "Sam Spiker"')
def change_position(work: UnitOfWork, name: CharacterName, date: OnDate = None) -> Output:
    """Make a change of position now, or learn what holds it up.

    It is otherwise made when an episode ends or a match is recorded.
    """
    decided = Referee(work, date).for_character(name, positions.change_position)
    return about_character(work.view, decided, name)
