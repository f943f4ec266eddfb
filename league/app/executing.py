"""Running a use case: validate, lock, authorise, run, settle, compare, commit."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

from league.actions.access import opened, reading
from league.app.catalog import find_use_case
from league.app.parameters import Field, those_given
from league.app.permissions import check_call, check_ownership
from league.app.replies import Executed
from league.app.use_cases import Job, Kind, UseCase
from league.errors import BadUsage, Forbidden, LeagueError
from league.principals import Principal
from league.promotion.matches import Later
from league.store.database import Database, Location

if TYPE_CHECKING:
    from league.reports.play.take_cache import TakeCache


def execute(
    league: Database | Location,
    name: str | UseCase,
    parameters: Mapping[str, object],
    *,
    by: Principal,
    dry_run: bool = False,
    later: str | None = None,
    following: "TakeCache | None" = None,
) -> Executed:
    """Run a use case on an open league, or on the one at a location. Nothing is kept after it.

    A caller that is `following` a take, and shows it itself, lends its cache and gets no report.
    """
    with executing(
        league, name, parameters, by=by, dry_run=dry_run, later=later, following=following
    ) as outcome:
        streamed = isinstance(outcome.report, Iterator)
        return replace(outcome, report=list(outcome.report)) if streamed else outcome


@contextmanager
def executing(
    league: Database | Location,
    name: str | UseCase,
    parameters: Mapping[str, object],
    *,
    by: Principal,
    dry_run: bool = False,
    later: str | None = None,
    following: "TakeCache | None" = None,
) -> Iterator[Executed]:
    """As `execute`, but a long report may be an iterator, which is good until the block ends.

    A write has been committed before the block begins.
    """
    use_case = name if isinstance(name, UseCase) else find_use_case(name)
    given = those_given(parameters)
    with _blaming({**dict.fromkeys(use_case.signature.fields), **given, "later": later}):
        check_call(use_case, by, given, dry_run, later)
        values = use_case.signature.validated(given)
        choice = _checked_options(use_case, dry_run, later)
        if use_case.accepted and values.get("accept"):
            use_case = _accepting(use_case.accepted, values)
            check_call(use_case, by, given, dry_run, later)
        arguments = use_case.signature.arguments(values)
        if use_case.kind is Kind.JOB:
            yield Executed.of(use_case.run(Job(league, by, dry_run), **arguments), dry_run)
        elif use_case.kind is Kind.COMMAND:
            from league.app.writing import write  # a report needs none of it

            with _open(league) as database:
                outcome = write(database, use_case, arguments, by, dry_run, choice, following)
            yield outcome
        else:
            with ExitStack() as held:
                database = held.enter_context(_open(league))
                past = values.get("as_of"), values.get("at_event")
                view = held.enter_context(reading(database, *past))
                check_ownership(use_case, by, view, arguments)
                if callable(reply := use_case.run(view, **arguments)):
                    held.close()
                    reply = reply()
                yield Executed.of(reply)


def _checked_options(use_case: UseCase, dry_run: bool, later: str | None) -> Later | None:
    for name, given, taken in (
        ("dry_run", dry_run, use_case.takes_dry_run),
        ("later", later is not None, use_case.takes_later),
    ):
        if given and not taken:
            raise BadUsage(f"{use_case.name} takes no {name}.", "leave it out.", field=name)
    choice = None if later is None else Field("later", Later).read(later)
    assert choice is None or isinstance(choice, Later)
    return choice


def _accepting(command: UseCase, values: Mapping[str, object]) -> UseCase:
    if past := [name for name in ("as_of", "at_event") if name in values]:
        raise BadUsage(
            "Accepting a suggestion changes the present.",
            "leave out the past date or event.",
            field=past[0],
        )
    return command


def _open(league: Database | Location) -> AbstractContextManager[Database]:
    return nullcontext(league) if isinstance(league, Database) else opened(league)


@contextmanager
def _blaming(parameters: Mapping[str, object]) -> Iterator[None]:
    """Have any refusal name the parameter at fault."""
    try:
        yield
    except LeagueError as error:
        if not isinstance(error, BadUsage | Forbidden) or error.field is None:
            error.blame(parameters)
        raise
