"""Arguments and options that several of Blood Bowl's commands take."""

from typing import Annotated

import typer

from league.bowl.projections.clubs import teams_of
from league.bowl.projections.fights import FIGHTS, LAST
from league.bowl.projections.matches import BOARD_MATCHES
from league.bowl.rules.campaign.context import FIGURE
from league.errors import LeagueError

from ..parsing.options import completing

team_names = completing(lambda view: (team.name for team in teams_of(view)))
character_names = completing(lambda view: (c.name for t in teams_of(view) for c in t.characters))
fight_ids = completing(lambda view: (LAST, *view[FIGHTS].ids()))
match_ids = completing(lambda view: view[BOARD_MATCHES].ids())

TeamName = Annotated[
    str, typer.Argument(metavar="TEAM", help="A Blood Bowl team.", autocompletion=team_names)
]
OfTeam = Annotated[
    str | None,
    typer.Option("--team", metavar="TEAM", help="Only this team's.", autocompletion=team_names),
]
CharacterName = Annotated[
    str, typer.Argument(metavar="NAME", help="A character.", autocompletion=character_names)
]
FightId = Annotated[
    str,
    typer.Argument(
        metavar="FIGHT", help="A fight's id, such as bf3, or `last`.", autocompletion=fight_ids
    ),
]
Faces = Annotated[
    list[str] | None,
    typer.Option(
        "--roll",
        metavar="FACE",
        help="What a real die showed. Repeat for each die; `auto` leaves the rest to the program.",
    ),
]
EpisodeNumber = Annotated[
    int | None, typer.Option("--episode", metavar="N", help="The episode with this number.")
]
Title = Annotated[str, typer.Option("--title", metavar="TEXT", help="What to call it.")]


def read_figure(text: str) -> int:
    if not FIGURE.fullmatch(text.strip()):
        raise LeagueError(f'"{text}" is not a whole number.', "write it like 2, -1 or 60,000.")
    return int(text.replace(",", ""))


def name_and_count(text: str) -> tuple[str, int]:
    """`Blitzer:2`, or `Blitzer` for one."""
    name, colon, count = text.rpartition(":")
    if colon and FIGURE.fullmatch(count.strip()):
        return name.strip(), read_figure(count)
    return text, 1
