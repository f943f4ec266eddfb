"""`league bowl scene`, `fall`, `spell` and `heal`: getting hurt and better between fights."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import Rolls
from league.bowl.actions.referee import Referee
from league.bowl.rules.campaign import mishaps
from league.bowl.rules.harm import Spell

from ..parsing.commands import Commands
from ..parsing.options import Seed
from ..printing.output import Output
from .options import CharacterName, Faces, TeamName, Title, character_names
from .telling import about_character, about_team

commands = Commands()


@commands.change("scene", 'league bowl scene Reavers --title "The docks"')
def scene(
    work: UnitOfWork, team: TeamName, title: Title = "", faces: Faces = None, seed: Seed = None
) -> Output:
    """Begin a new scene. Each who is knocked out comes round on a 4 or more."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    return about_team(work.view, referee.for_team(team, mishaps.next_scene, title))


@commands.change("fall", 'league bowl fall "Sam Spiker" --cause "a pit trap"')
def fall(
    work: UnitOfWork,
    name: CharacterName,
    cause: Annotated[str, typer.Option(metavar="TEXT", help="What felled them.")] = "a mishap",
    faces: Faces = None,
    seed: Seed = None,
) -> Output:
    """Knock a character down outside a fight: 2d6 for armour, and if it breaks, 2d6 for injury."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    return about_character(work.view, referee.for_character(name, mishaps.fall, cause), name)


@commands.change("spell", "league bowl spell Reavers lightning --target Grum")
def spell(
    work: UnitOfWork,
    team: TeamName,
    cast: Annotated[
        Spell, typer.Argument(metavar="SPELL", case_sensitive=False, help="lightning or fireball.")
    ],
    targets: Annotated[
        list[str] | None,
        typer.Option(
            "--target",
            metavar="NAME",
            help="A character in its way. Repeat for a fireball. Else the referee narrates it.",
            autocompletion=character_names,
        ),
    ] = None,
    faces: Faces = None,
    seed: Seed = None,
) -> Output:
    """Cast the wizard's one spell of the episode, outside a fight."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    return about_team(work.view, referee.for_team(team, mishaps.cast_spell, cast, targets or ()))


@commands.change("heal", 'league bowl heal "Sam Spiker"')
def heal(
    work: UnitOfWork,
    name: CharacterName,
    hospital: Annotated[
        bool, typer.Option("--hospital", help="Try a hospital instead of the apothecary.")
    ] = False,
    faces: Faces = None,
    seed: Seed = None,
) -> Output:
    """Treat one of this episode's casualties, even a death. It works on a 2 or more."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    return about_character(work.view, referee.for_character(name, mishaps.treat, hospital), name)
