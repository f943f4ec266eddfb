"""Groups that build a subcommand only when it is run, which keeps start-up short."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from .shared import Actor, AsJson, Db, take_shared_options

_SYNONYMS = {"add": "new"}


class Subcommand(NamedTuple):
    """A command or a group, not yet built. With no `summary`, its help gives one."""

    load: Callable[[], TyperCommand | TyperGroup]
    summary: str = ""
    section: str = "Commands"


class PlainCommand(TyperCommand):
    """Shows arguments as the manual writes them, without Typer's braces and Python types."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.BadParameter as error:  # Typer passes on Pydantic's words
            error.message = error.message.removeprefix("Value error, ")
            if error.message.startswith("Input should be a valid integer"):
                error.message = "it takes a whole number."
            raise

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [p.metavar or "" for p in self.params if isinstance(p, TyperArgument)]
        return [*arguments, "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments, options = [], []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperArgument):
                arguments.append((parameter.metavar or "", parameter.help or ""))
            elif record := parameter.get_help_record(ctx):
                options.append(record)
        for heading, rows in (("Arguments", arguments), ("Options", options)):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=24)


class LazyGroup(TyperGroup):
    """A group that builds a subcommand only when it is run or described."""

    entries: Mapping[str, Subcommand]

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.entries)

    def get_command(self, ctx: Any, cmd_name: str) -> TyperCommand | TyperGroup | None:
        if entry := self.entries.get(_SYNONYMS.get(cmd_name, cmd_name)):
            return entry.load()
        self.commands = {name: TyperCommand(name) for name in self.entries}  # for "did you mean"
        return None

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for section, entries in groupby(self.entries.items(), key=lambda item: item[1].section):
            with formatter.section(section):
                formatter.write_dl([(name, _summary(entry)) for name, entry in entries])


def _summary(entry: Subcommand) -> str:
    return entry.summary or str(entry.load().help).partition("\n")[0]


def top_group(about: str, entries: Mapping[str, Subcommand], example: str) -> LazyGroup:
    app = typer.Typer(name="league", rich_markup_mode=None)
    return _group(app, about, _top_options, entries, example)


def noun_group(name: str, about: str, entries: Mapping[str, Subcommand], example: str) -> LazyGroup:
    app = typer.Typer(name=name, add_completion=False, rich_markup_mode=None)
    return _group(app, about, take_shared_options, entries, example)


def _group(
    app: typer.Typer,
    about: str,
    options: Callable[..., None],
    entries: Mapping[str, Subcommand],
    example: str,
) -> LazyGroup:
    app.callback(cls=LazyGroup, help=about, no_args_is_help=True, epilog=epilog(example))(options)
    group = typer.main.get_command(app)
    assert isinstance(group, LazyGroup)
    group.entries = entries
    return group


def epilog(example: str) -> str:
    return "\b\nExample:\n  " + example.replace("\n", "\n  ")  # \b keeps the lines as they are


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"league {version('league')}", flush=True)
        raise typer.Exit


def _top_options(
    ctx: typer.Context,
    db: Db = None,
    as_json: AsJson = False,
    actor: Actor = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    take_shared_options(ctx, db, as_json, actor)
