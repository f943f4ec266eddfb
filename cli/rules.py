"""`league rules`."""

from typing import Annotated

import typer

from league.actions import house_rules as actions
from league.actions.unit_of_work import UnitOfWork
from league.formats.input_file import InputFile
from league.games.catalog import MAIN_GAME
from league.projections.settings import settings_of
from league.projections.view import View
from league.reports.house_rules import LoadedRules, house_rules, rules_document, rules_on, shown

from .parsing.commands import Commands
from .parsing.options import Encoding, File, OnDate
from .printing.output import Output, said

commands = Commands()


@commands.report("show", "league rules show")
def show(view: View) -> Output:
    """Show every house rule and its setting."""
    rules = house_rules(view)
    return Output(rules, rules_document(rules, settings_of(view).loaded))


@commands.change("set", "league rules set pin_counts 2")
def set_rule(
    work: UnitOfWork,
    key: Annotated[str, typer.Argument(metavar="KEY", help="A rule from `league rules show`.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="A number, a word, on or off.")],
    date: OnDate = None,
) -> Output:
    """Set a house rule from now on. Matches already begun keep their rules."""
    key, setting, when = actions.set_rule(work, key, value, date)
    report = next(rule for rule in rules_on(work.view, when) if rule.key == key)
    return said(report, f"{key} is now {shown(setting)}.")


@commands.change(
    "load", "league rules load match-types.toml\nleague rules load hit-table.csv --rules pccs"
)
def load(
    work: UnitOfWork,
    file: File,
    rules: Annotated[
        str, typer.Option("--rules", metavar="GAME", help="The game it is for.")
    ] = MAIN_GAME,
    encoding: Encoding = None,
) -> Output:
    """Load your own match types, or a game's table, from a file."""
    names = actions.load_rules(work, rules, InputFile.open(file, encoding))
    return said(LoadedRules(tuple(names)), f"Loaded {', '.join(names)}.")
