"""`league bowl races`, `skills`, `decks` and `load`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.projections.almanac import almanac_of
from league.bowl.reports import almanac as reports
from league.formats.input_file import InputFile
from league.projections.view import View

from ..parsing.commands import Commands
from ..parsing.options import Encoding, File, OnDate
from ..printing.output import Output, said

commands = Commands()


@commands.report("races", "league bowl races orc")
def races(
    view: View,
    race: Annotated[str | None, typer.Argument(metavar="[RACE]", help="Only this one.")] = None,
) -> Output:
    """List each race's positions. The first is its Lineman."""
    almanac = almanac_of(view)
    listed = list(map(reports.race_report, [almanac.race(race)] if race else almanac.races))
    return Output(listed, reports.races_document(listed))


@commands.report("skills", "league bowl skills")
def skills(view: View) -> Output:
    """List the role-playing skills by their stat, and the match skills."""
    listed = reports.skills(almanac_of(view))
    return Output(listed, reports.skills_document(listed))


@commands.report("decks", "league bowl decks")
def decks(view: View) -> Output:
    """List every card in the three decks."""
    cards = almanac_of(view).cards
    return Output(cards, reports.decks_document(cards))


@commands.change("load", "league bowl load fixtures/bowl-almanac.toml")
def load(work: UnitOfWork, file: File, encoding: Encoding = None, date: OnDate = None) -> Output:
    """Add races, skills and cards from a TOML file. Each replaces any of the same name."""
    from league.bowl.actions import loading

    new = reports.loaded(loading.load(work, InputFile.open(file, encoding), date))
    names = (*new.races, *new.skills, *new.cards)
    return said(new, f"Loaded {', '.join(names)}." if names else "The league has all of that.")
