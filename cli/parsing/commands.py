"""Making a Typer command from a use case and its wording."""

import datetime as dt
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, get_args, get_origin

import typer
from typer.core import TyperCommand

from league.app import opened, reading
from league.app.catalog import find_use_case
from league.app.parameters import Field
from league.app.use_cases import Kind, UseCase
from league.errors import LeagueError
from league.events import adapter
from league.formats.dates import read_date
from league.formats.input_file import InputFile
from league.formats.output_file import OutputFile
from league.formats.paste import Format
from league.promotion.matches import Later

from ..invocations import Invocation
from ..printing.progress import showing_progress
from .groups import PlainCommand, epilog
from .shared import Shared, take_shared_options
from .wording import Spelling, Wording


def worded_command(name: str, wording: Wording) -> TyperCommand:
    use_case = find_use_case(name)
    spelled = [(field, wording.spelling(field.name)) for field in _fields(use_case, wording)]
    parameters = [_parameter(field, spelling) for field, spelling in spelled if spelling]

    def run(shared: Shared, **given: Any) -> None:
        options = {key: given.pop(key) for key in _CALL_OPTIONS if key in given}
        (wording.run or Invocation.run)(Invocation(name, given, shared, **options))

    free = any(spelling and spelling.free for _, spelling in spelled)
    return _build(name, wording.example, inspect.getdoc(use_case.run), run, parameters, free)


def plain_command(function: Callable[..., None], example: str) -> TyperCommand:
    """A command that is no use case, such as `serve`. It is given the shared options."""
    own = _parameters_of(function)[1:]
    return _build(function.__name__, example, inspect.getdoc(function), function, own, False)


_CALL_OPTIONS = ("later", "dry_run", "paste", "spoilers")


def _fields(use_case: UseCase, wording: Wording) -> Iterator[Field]:
    yield from use_case.signature.fields.values()
    if use_case.kind is Kind.QUERY or wording.pastes:
        yield Field("paste", Format)
        yield from [Field("spoilers", bool, default=False)] * wording.spoilers
    yield from [Field("later", Later)] * use_case.takes_later
    yield from [Field("dry_run", bool, default=False)] * use_case.takes_dry_run


def _parameter(field: Field, spelling: Spelling) -> inspect.Parameter:
    settings: dict[str, Any] = {"help": spelling.help, "metavar": spelling.metavar}
    settings |= {"case_sensitive": False, "autocompletion": _completing(spelling.completes)}
    kind = str if field.kind in (InputFile, OutputFile) else field.kind
    if get_origin(kind) is Annotated:
        schema, kind = adapter(kind).json_schema(), get_args(kind)[0]
        settings |= {"min": schema.get("minimum"), "max": schema.get("maximum")}
    if kind is dt.date:
        settings["parser"] = read_date
    if spelling.is_argument:
        info, required = typer.Argument(**settings), not str(spelling.metavar).startswith("[")
    else:
        info, required = typer.Option(spelling.flag_for(field.name), **settings), field.required
    kind, default = (list[kind], None) if field.repeats else (kind, field.default)  # type: ignore[valid-type]
    return inspect.Parameter(
        field.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if required else default,
        annotation=Annotated[kind | None if default is None and not required else kind, info],
    )


def _completing(what: str | None) -> Callable[[typer.Context], list[str]] | None:
    def complete(ctx: typer.Context) -> list[str]:
        from league.app.completions import NAMES  # it loads every game's projections

        levels = (ctx, ctx.parent, ctx.find_root())
        db = next(filter(None, (level.params.get("db") for level in levels if level)), None)
        try:
            with opened(Shared(db).location) as database, reading(database) as view:
                return list(NAMES[str(what)](view))  # Typer keeps those that start as typed
        except LeagueError:
            return []

    return complete if what else None


def _build(
    name: str,
    example: str,
    about: str | None,
    run: Callable[..., None],
    own: Sequence[inspect.Parameter],
    free_words: bool,
) -> TyperCommand:
    everywhere = _parameters_of(take_shared_options)

    def command(**given: Any) -> None:
        shared = {parameter.name: given.pop(parameter.name) for parameter in everywhere}
        take_shared_options(**shared)
        with showing_progress():
            run(shared["ctx"].obj, **given)

    parameters = [*own, *everywhere]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(
        name.rpartition(".")[2],
        cls=PlainCommand,
        help=about,
        epilog=epilog(example),
        context_settings={"ignore_unknown_options": free_words},
    )(command)
    built = typer.main.get_command(app)
    assert isinstance(built, TyperCommand)
    return built


def _parameters_of(function: Callable[..., Any]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
