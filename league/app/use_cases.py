"""Declaring a use case: a typed function, its name, and who may run it.

The function's first parameter is given by its kind. The rest are the use case's parameters.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, get_args, get_origin, get_type_hints

from league.app.parameters import Signature
from league.app.replies import Reply
from league.errors import Code, LeagueError
from league.principals import Principal, Role
from league.projections.view import View
from league.store.database import Database, Location

Function = Callable[..., Any]
Describe = Callable[[Any, Any], Reply[Any]]
"""Makes a reply from a `Done`, and from what the command returned."""
Declare = Callable[[Function], "UseCase"]


class Kind(Enum):
    QUERY = auto()
    COMMAND = auto()
    JOB = auto()


@dataclass(frozen=True, slots=True)
class Owners:
    """Lets in a player who owns someone that the call is about, with only these parameters."""

    parameters: Collection[str]
    about: Callable[[View, Mapping[str, Any]], Collection[str]] | None = None
    """The ids of the wrestlers, characters or accounts that a call is about. None lets in all."""
    previews: bool = False
    """Whether a player may ask for a dry run. Never where it would roll a die."""


@dataclass(frozen=True)
class UseCase:
    """A query, a command or a job. `role` is the least that may run it freely."""

    name: str
    kind: Kind
    run: Function
    role: Role
    owners: Owners | None = None
    reply: Describe | None = None
    takes_later: bool = False
    takes_dry_run: bool = False
    accepted: "UseCase | None" = None
    """For a suggestion, the command that runs in its place when `accept` is given."""
    beside_the_log: bool = False
    """Whether a query reads the inbox or the sign-ins, which have no past."""

    @cached_property
    def signature(self) -> Signature:
        return Signature(self.run, dated=self.kind is Kind.QUERY, accepts=bool(self.accepted))

    @property
    def report_type(self) -> Any:
        """The type of the report that `execute` gives for it."""
        returned = get_type_hints(self.reply or self.run)["return"]
        while get_origin(returned) is not Reply:  # it is last in a union, or a function's result
            returned = get_args(returned)[-1]
        (report,) = get_args(returned)
        return list[get_args(report)[0]] if get_origin(report) is Iterator else report  # type: ignore[misc]


def query(
    name: str, who: Role = Role.GM, *, owners: Owners | None = None, beside_the_log: bool = False
) -> Declare:
    """Declare a report. It is given a `View`, and returns a `Reply`.

    For long work it returns a function that makes the reply, which is called with the view closed.
    """
    return lambda run: UseCase(name, Kind.QUERY, run, who, owners, beside_the_log=beside_the_log)


def command(
    name: str,
    reply: Describe | None = None,
    *,
    later: bool = False,
    owners: Owners | None = None,
) -> Declare:
    """Declare a write. It is given a `UnitOfWork`, and returns a `Reply`.

    Where the reply depends on all that follows from the write, it returns a value for `reply` to
    describe once that has settled. Anything that can move a belt or a bracket must take `later`.
    """
    return lambda run: UseCase(name, Kind.COMMAND, run, Role.GM, owners, reply, later, True)


def suggestion(name: str, accept: Function) -> Declare:
    """Declare a query whose advice is carried out by the command `accept`, on request."""
    return lambda run: replace(query(name)(run), takes_dry_run=True, accepted=command(name)(accept))


def job(name: str, *, writes: bool = True) -> Declare:
    """Declare work on a league as a whole, such as a backup. It is given a `Job`."""
    return lambda run: UseCase(name, Kind.JOB, run, Role.LOCAL, takes_dry_run=writes)


@dataclass(frozen=True, slots=True)
class Job:
    """The league that a job is for, which may not exist yet, and how the job was asked for."""

    league: Database | Location
    by: Principal
    dry_run: bool

    @property
    def vacant_place(self) -> Location:
        """Where to make a new league."""
        if isinstance(self.league, Database):
            raise LeagueError(
                f"{self.league.name} already exists, and a new league never replaces anything.",
                "name another place.",
                Code.TAKEN,
            )
        return self.league

    @contextmanager
    def database(self) -> Iterator[Database]:
        """The league as it stands, with nothing repaired first."""
        if isinstance(self.league, Database):
            yield self.league
        else:
            with closing(Database.open(self.league)) as database:
                yield database
