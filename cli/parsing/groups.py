"""Groups that build a subcommand only when it is run, which keeps start-up short."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from itertools import groupby
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from .shared import Actor, AsJson, Db, take_shared_options

_SYNONYMS = {"add": "new"}


class Subcommand(NamedTuple):
    summary: str
    load: Callable[[], TyperCommand | TyperGroup]
    section: str = "Commands"
    example: str = ""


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
    sources: Sequence[Callable[[], Mapping[str, Subcommand]]]
    """Searched in order, so that a report needn't import the commands that write."""

    @property
    def entries(self) -> dict[str, Subcommand]:
        return {name: entry for source in self.sources for name, entry in source().items()}

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.entries)

    def get_command(self, ctx: Any, cmd_name: str) -> TyperCommand | TyperGroup | None:
        for source in self.sources:
            if entry := source().get(_SYNONYMS.get(cmd_name, cmd_name)):
                return entry.load()
        self.commands = {name: TyperCommand(name) for name in self.entries}  # for "did you mean"
        return None

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for section, entries in groupby(self.entries.items(), key=lambda item: item[1].section):
            with formatter.section(section):
                formatter.write_dl([(name, entry.summary) for name, entry in entries])

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        self.epilog = epilog(next(iter(self.entries.values())).example or "league demo")
        super().format_epilog(ctx, formatter)


def entries_in(package: str, module: str) -> Mapping[str, Subcommand]:
    entries: Mapping[str, Subcommand] = import_module(f".{module}", package).commands.entries
    return entries


def top_group(about: str, entries: Mapping[str, Subcommand]) -> LazyGroup:
    app = typer.Typer(name="league", rich_markup_mode=None)
    return _group(app, about, _top_options, [lambda: entries])


def noun_group(name: str, about: str, package: str, modules: Sequence[str]) -> LazyGroup:
    """A group of all the commands in some of a package's modules."""
    app = typer.Typer(name=name, add_completion=False, rich_markup_mode=None)
    return _group(
        app, about, take_shared_options, [partial(entries_in, package, m) for m in modules]
    )


def _group(
    app: typer.Typer,
    about: str,
    options: Callable[..., None],
    sources: Sequence[Callable[[], Mapping[str, Subcommand]]],
) -> LazyGroup:
    app.callback(cls=LazyGroup, help=about, no_args_is_help=True)(options)
    group = typer.main.get_command(app)
    assert isinstance(group, LazyGroup)
    group.sources = sources
    return group


def epilog(example: str) -> str:
    return "\b\nExample:\n  " + example.replace("\n", "\n  ")  # \b keeps the lines as they are


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"league {version('league')}")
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
