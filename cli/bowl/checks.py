"""`league bowl check`, `reroll` and `clue`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import Rolls
from league.bowl.actions.referee import Decision, Referee
from league.bowl.reports.checks import check_report
from league.bowl.rules.campaign import episodes
from league.bowl.rules.campaign.facts import Checked

from ..parsing.commands import Commands
from ..parsing.options import OnDate, Seed
from ..printing.output import Output, said
from .options import CharacterName, Faces
from .telling import about_character

commands = Commands()


@commands.change("check", 'league bowl check "Sam Spiker" Criminology --roll 4')
def check(
    work: UnitOfWork,
    name: CharacterName,
    skill: Annotated[
        str,
        typer.Argument(metavar="SKILL", help="A role-playing skill, or a stat such as agility."),
    ],
    modifier: Annotated[int, typer.Option(metavar="N", help="Added to the die.")] = 0,
    faces: Faces = None,
    seed: Seed = None,
    date: OnDate = None,
) -> Output:
    """Roll a d6 on a skill or a stat. A stat of 3 needs a 4, and lacking the skill is -1."""
    referee = Referee(work, date, Rolls(faces or (), seed))
    return _checked(referee.for_character(name, episodes.check, skill, modifier))


@commands.change("reroll", 'league bowl reroll "Sam Spiker"')
def reroll(work: UnitOfWork, name: CharacterName, faces: Faces = None, seed: Seed = None) -> Output:
    """Spend one of the episode's team re-rolls on the check that a character has just made."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    return _checked(referee.for_character(name, episodes.reroll))


@commands.change("clue", 'league bowl clue "Sam Spiker" --text "A torn ticket stub."')
def clue(
    work: UnitOfWork,
    name: CharacterName,
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="What they found.")] = "",
    date: OnDate = None,
) -> Output:
    """Give a character the role-playing point for finding a clue."""
    decided = Referee(work, date).for_character(name, episodes.find_clue, text)
    return about_character(work.view, decided, name)


def _checked(decided: Decision) -> Output:
    return said(check_report(decided.team, decided.first(Checked).check), *decided.told)
