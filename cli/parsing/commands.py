"""Declaring commands. A command says what is its own, and its kind adds the usual options.

A *report* is given a View, and a *change* a Desk. Each returns an Output, which is printed once
its transaction has ended. A *plain* command is given the shared options and does the rest itself.
"""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperCommand

from league.actions.access import opened, reading, writing
from league.formats.paste import Format
from league.promotion.calendar import Day
from league.promotion.matches import Later

from ..printing.output import Output, print_output, print_receipt
from ..printing.progress import showing_progress
from .groups import PlainCommand, Subcommand, epilog
from .options import DryRun, date_option
from .shared import Shared, take_shared_options

F = TypeVar("F", bound=Callable[..., Output | None])

Own = Callable[[Any], Any]
"""A command's function with its own arguments filled in, still wanting its first."""

AsOf = Annotated[Day, date_option("--as-of", "As of this day, with every later correction.")]
AtEvent = Annotated[
    int | None, typer.Option(metavar="POSITION", help="As the log stood at this event.")
]
PasteFormat = Annotated[
    Format | None, typer.Option("--format", case_sensitive=False, help="Print it ready to paste.")
]
Spoilers = Annotated[
    bool, typer.Option("--spoilers", help="With --format, hide the results behind spoiler marks.")
]
LaterOption = Annotated[
    Later | None,
    typer.Option(case_sensitive=False, help="What becomes of later matches that depend on this."),
]


class Commands:
    """A module's commands. Each decorator takes the name and an example for its help."""

    def __init__(self) -> None:
        self.entries: dict[str, Subcommand] = {}

    def report(self, name: str, example: str) -> Callable[[F], F]:
        return self._declare(name, example, _report)

    def change(self, name: str, example: str, later: bool = False) -> Callable[[F], F]:
        """With `later` it takes --later, as anything must that can move a belt or a bracket."""
        return self._declare(name, example, _change_with_dependents if later else _change)

    def plain(self, name: str, example: str) -> Callable[[F], F]:
        return self._declare(name, example, _plain)

    def _declare(self, name: str, example: str, kind: Callable[..., None]) -> Callable[[F], F]:
        def declare(function: F) -> F:
            summary = (function.__doc__ or "").strip().partition("\n")[0]
            load = partial(_build, name, example, function, kind)
            self.entries[name] = Subcommand(summary, load, example=example)
            return function

        return declare


def _report(
    own: Own,
    shared: Shared,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
    spoilers: Spoilers = False,
) -> None:
    with opened(shared.location) as database, reading(database, as_of, at_event) as view:
        print_output(own(view), shared, paste, spoilers)  # some reports stream from the view


def _change(own: Own, shared: Shared, dry_run: DryRun = False) -> None:
    _change_with_dependents(own, shared, None, dry_run)


def _change_with_dependents(
    own: Own, shared: Shared, later: LaterOption = None, dry_run: DryRun = False
) -> None:
    with (
        opened(shared.location) as database,
        writing(database, shared.actor, dry_run, later) as work,
    ):
        output = own(work)
    print_output(output, shared)
    print_receipt(work, shared)


def _plain(own: Own, shared: Shared) -> None:
    if output := own(shared):
        print_output(output, shared)


def _build(
    name: str, example: str, function: Callable[..., Any], kind: Callable[..., None]
) -> TyperCommand:
    """One Typer command whose parameters are the function's, its kind's, and the shared ones."""
    own, usual, everywhere = (
        _parameters(function)[1:],
        _parameters(kind)[2:],
        _parameters(take_shared_options),
    )

    def command(**given: Any) -> None:
        def pick(parameters: list[inspect.Parameter]) -> dict[str, Any]:
            return {parameter.name: given[parameter.name] for parameter in parameters}

        take_shared_options(**pick(everywhere))
        with showing_progress():
            kind(partial(function, **pick(own)), given["ctx"].obj, **pick(usual))

    parameters = [*own, *usual, *everywhere]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    # Where the rest of the line is free words, such as a ruling's, -2 is a word and not an option.
    settings = {"ignore_unknown_options": any(parameter.name == "words" for parameter in own)}
    app.command(
        name,
        cls=PlainCommand,
        help=inspect.getdoc(function),
        epilog=epilog(example),
        context_settings=settings,
    )(command)
    built = typer.main.get_command(app)
    assert isinstance(built, TyperCommand)
    return built


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
