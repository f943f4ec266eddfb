"""Gathering a file's faults line by line, to report them all and write nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from league.errors import BadFile, LeagueError, Problem, StoreError
from league.formats.limits import FAULTS


class Problems:
    """The faults found in a file. Unless it is `endless`, too many end the reading at once."""

    def __init__(self, source: str, endless: bool = False) -> None:
        self.source, self._endless = source, endless
        self.found: list[Problem] = []
        self.fatal = False
        """Whether a fault casts doubt on more than its own row."""

    def add(self, line: int | None, error: LeagueError, fatal: bool = False) -> None:
        self.fatal |= fatal
        self.extend([Problem(self.source, line, error.message, error.hint)])

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if len(self.found) == FAULTS.most and not self._endless:
                message = f"The file has more than {FAULTS}, and was read no further."
                raise BadFile([Problem(self.source, None, message, FAULTS.hint), *self.found])
            self.found.append(problem)

    @contextmanager
    def on_line(self, line: int | None) -> Iterator[None]:
        """Turn a refusal into a problem on this line, and go on to the next."""
        try:
            yield
        except (BadFile, StoreError):
            raise
        except LeagueError as error:
            self.add(line, error)

    def refuse_if_any(self) -> None:
        if self.found:
            raise BadFile(self.found)


class Notes:
    """What the GM should know about a file that is taken all the same."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._kept: list[Problem] = []
        self._said: set[str] = set()
        self._left_out = 0

    def add(self, line: int | None, message: str, hint: str) -> None:
        if len(self._kept) < FAULTS.most:
            self._kept.append(Problem(self._source, line, message, hint))
        else:
            self._left_out += 1

    def once(self, line: int | None, message: str, hint: str) -> None:
        """Note what may hold for many rows, at the first of them."""
        if message not in self._said:
            self._said.add(message)
            self.add(line, message, hint)

    def in_order(self) -> list[Problem]:
        notes = sorted(self._kept, key=lambda note: note.line or 0)
        if self._left_out:
            message = f"{self._left_out:,} more notes are left out."
            notes.append(Problem(self._source, None, message, "import it in parts to see them."))
        return notes
