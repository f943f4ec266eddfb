"""Opening an operation: in a league that exists, or in a new one."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from league.actions.access import check_version
from league.actions.consequences.settling import follow_through
from league.actions.unit_of_work import UnitOfWork
from league.names import clean_name
from league.principals import Principal
from league.projections import catalog, rebuilding
from league.promotion.matches import Later
from league.promotion.settings import LeagueFounded
from league.store.database import Database, Location, creating
from league.store.log import Log


@contextmanager
def writing(
    database: Database,
    by: Principal,
    command: str,
    dry_run: bool = False,
    later: Later | None = None,
) -> Iterator[UnitOfWork]:
    """Take the turn to write, for `execute`. A dry run is the real thing, rolled back."""
    catalog.load(catalog.INTERLOCKING)
    with database.transaction(write=True, keep=not dry_run) as connection:
        check_version(database, connection)
        yield UnitOfWork(connection, by, command, dry_run, later)


@contextmanager
def founding(
    location: Location, name: str, by: Principal, command: str, dry_run: bool = False
) -> Iterator[Callable[[], AbstractContextManager[UnitOfWork]]]:
    """Make a new league, and give a way to add operations. It exists only if all ends well."""

    @contextmanager
    def operation() -> Iterator[UnitOfWork]:
        yield (work := UnitOfWork(connection, by, command))
        follow_through(work)

    name = clean_name(name, "league's name")
    with creating(location, keep=not dry_run) as connection:
        rebuilding.rebuild(connection, Log(connection))
        with operation() as work:
            work.open(f"Founded {name}")
            work.record(LeagueFounded(name, defaults={}))
        yield operation
