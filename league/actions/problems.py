"""Gathering an import's faults line by line, to report them all and write nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from league.errors import BadFile, LeagueError, Problem, StoreError


class Problems:
    def __init__(self, source: str, found: Iterable[Problem] = ()) -> None:
        self.source = source
        self.found = list(found)

    def add(self, line: int | None, error: LeagueError) -> None:
        self.found.append(Problem(self.source, line, error.message, error.hint))

    @contextmanager
    def on_line(self, line: int | None) -> Iterator[None]:
        """Turn a refusal into a problem on this line, and go on to the next."""
        try:
            yield
        except StoreError:
            raise
        except LeagueError as error:
            self.add(line, error)

    def refuse_if_any(self) -> None:
        if self.found:
            raise BadFile(self.found)
