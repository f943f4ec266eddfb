"""Running a use case: validate, lock, authorise, run, settle, compare, commit."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from league.actions.access import opened, reading
from league.app.catalog import find_use_case
from league.app.parameters import Field, those_given
from league.app.permissions import check_call, check_ownership
from league.app.replies import Executed, Reply
from league.app.retries import offering_a_retry
from league.app.use_cases import Job, Kind, UseCase
from league.errors import BadUsage, Code, Forbidden, LeagueError
from league.principals import Principal, Role
from league.projections.view import View
from league.promotion.matches import Later
from league.remedies import steps_in
from league.store.database import Database, Location

if TYPE_CHECKING:
    from league.app.remote import Remote

MOST_LISTED = 10_000
"""For a caller elsewhere, whose reply is held in the server's memory."""

_NO_PAST = "The inbox and the sign-ins have no past, so what comes from them is today's."


def execute(
    league: Database | Location,
    name: str | UseCase,
    parameters: Mapping[str, object],
    *,
    by: Principal,
    dry_run: bool = False,
    later: str | None = None,
    reported: bool = True,
    remote: "Remote | None" = None,
) -> Executed:
    """Run a use case on an open league, or on the one at a location. Nothing is kept after it.

    A caller that shows a take for itself can save time by not having a write `reported`.
    """
    with executing(
        league,
        name,
        parameters,
        by=by,
        dry_run=dry_run,
        later=later,
        reported=reported,
        remote=remote,
    ) as outcome:
        if not isinstance(outcome.report, Iterator):
            return outcome
        most = None if by.role is Role.LOCAL else MOST_LISTED + 1
        if len(listed := list(islice(outcome.report, most))) == most:
            message = f"That is more than {MOST_LISTED:,} items, too many to send at once."
            raise LeagueError(message, "narrow it, or give a limit.", Code.TOO_LARGE)
        return replace(outcome, report=listed)


def ask(view: View, name: str, parameters: Mapping[str, object], *, by: Principal) -> Reply[Any]:
    """A query's reply, from a view that is open. A page draws several from one moment so."""
    use_case, given = find_use_case(name), those_given(parameters)
    check_call(use_case, by, given, dry_run=False, later=None)
    arguments = use_case.signature.arguments(use_case.signature.validated(given), by)
    check_ownership(use_case, by, view, arguments)
    return _finished(use_case.run(view, **arguments), by)


@contextmanager
def executing(
    league: Database | Location,
    name: str | UseCase,
    parameters: Mapping[str, object],
    *,
    by: Principal,
    dry_run: bool = False,
    later: str | None = None,
    reported: bool = True,
    remote: "Remote | None" = None,
) -> Iterator[Executed]:
    """As `execute`, but a long report may be an iterator, which is good until the block ends.

    A write has been committed before the block begins.
    """
    use_case = name if isinstance(name, UseCase) else find_use_case(name)
    given = those_given(parameters)
    with _blaming(by, {**dict.fromkeys(use_case.signature.fields), **given, "later": later}):
        check_call(use_case, by, given, dry_run, later)
        values = use_case.signature.validated(given)
        choice = _checked_options(use_case, dry_run, later)
        if use_case.accepted and values.get("accept"):
            use_case = _accepting(use_case.accepted, values)
            check_call(use_case, by, given, dry_run, later)
        arguments = use_case.signature.arguments(values, by)
        if use_case.kind is Kind.JOB:
            yield Executed.of(use_case.run(Job(league, by, dry_run), **arguments), dry_run)
        elif use_case.kind is Kind.COMMAND:
            from league.app.writing import write  # a report needs none of it

            options = {**values, "later": later, "dry_run": dry_run}
            with open_league(league) as database, offering_a_retry(use_case.name, options):
                outcome = write(
                    database, use_case, arguments, by, dry_run, choice, reported, remote
                )
            yield outcome
        else:
            with ExitStack() as held:
                database = held.enter_context(open_league(league))
                past = values.get("as_of"), values.get("at_event")
                view = held.enter_context(reading(database, *past))
                check_ownership(use_case, by, view, arguments)
                if callable(reply := use_case.run(view, **arguments)):
                    held.close()
                notices = (_NO_PAST,) if use_case.beside_the_log and any(past) else ()
                yield replace(Executed.of(_finished(reply, by)), notices=notices)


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


def _finished(reply: Reply[Any] | Callable[[], Reply[Any]], by: Principal) -> Reply[Any]:
    """Do any long work that a query has left. A caller elsewhere gets a share of the processor."""
    if isinstance(reply, Reply):
        return reply
    from league.actions.simulations.cores import rationed  # only long work loads the games

    with nullcontext() if by.role is Role.LOCAL else rationed():
        return reply()


def open_league(league: Database | Location) -> AbstractContextManager[Database]:
    """A database that was already open is left so."""
    return nullcontext(league) if isinstance(league, Database) else opened(league)


@contextmanager
def _blaming(by: Principal, parameters: Mapping[str, object]) -> Iterator[None]:
    """Have any refusal name the parameter at fault, and advise only what the caller may do."""
    try:
        yield
    except LeagueError as error:
        if not isinstance(error, BadUsage | Forbidden) or error.field is None:
            error.blame(parameters)
        if by.role is Role.PLAYER and _takes_a_gm(error.hint):
            error.reworded(hint="ask the GM.")
        raise


def _takes_a_gm(hint: str) -> bool:
    """Whether every command that a hint names is closed to players."""
    named = [find_use_case(step.command) for step in steps_in(hint) if step.command]
    return bool(named) and all(one.role > Role.PLAYER and not one.owners for one in named)
