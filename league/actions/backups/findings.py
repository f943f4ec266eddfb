"""What a check finds wrong with a league, which may be too damaged even to read."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from league.errors import LeagueError
from league.projections.scratch import NoScratchSpace
from league.store.diagnoses import diagnose


@contextmanager
def noting_damage(what: str, problems: list[str]) -> Iterator[None]:
    """Add whatever damage does to a reader to the problems. A failing machine still raises."""
    try:
        yield
    except (NoScratchSpace, MemoryError, OSError, ImportError):
        raise
    except LeagueError as error:
        problems.append(error.message)
    except DBAPIError as error:
        if not diagnose(error.orig).is_damage:
            raise
        problems.append(f"{what} can't be read: {str(error.orig)[:200]}")
    except Exception as error:
        problems.append(f"{what} can't be checked: {error!r:.200}")
