"""One reading of a file to import, which accounts for each of its rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from heapq import nsmallest
from typing import Protocol, TypeVar

from league.errors import BadFile, LeagueError, Problem
from league.formats.accounting import Columns, Layout, RowNote
from league.formats.input_file import InputFile
from league.formats.problems import Notes, Problems
from league.formats.set_aside import REASON
from league.formats.steering import Steering, Words

Reasons = Mapping[int, str]
"""Why each row is set aside, by its line."""


FIRST_ROWS = 10


class _OnALine(Protocol):
    @property
    def line(self) -> int: ...


R = TypeVar("R", bound=_OnALine)


class Reading:
    """A file, how to read it, and what has become of each row so far.

    `left_out` are the faults that an earlier try found only as it wrote their rows.
    """

    def __init__(
        self, source: InputFile, steering: Steering | None = None, left_out: Iterable[Problem] = ()
    ) -> None:
        self.source, self.steering = source, steering or Steering()
        self._left_out: dict[int | None, list[Problem]] = defaultdict(list)
        for problem in left_out:
            self._left_out[problem.line].append(problem)
        self.written: set[int] = set()
        """With rows to set aside, the lines for which something may have been written."""
        self.namesakes: set[str] = set()
        """The names that the file shows to be another person's than one that is much the same."""
        self.words = Words(self.steering.word)
        self.start()

    def start(self) -> None:
        """Forget what was found, to read the file from the top."""
        self.problems = Problems(self.source.name, endless=self.sets_aside)
        self.notes = Notes(self.source.name)
        self.columns, self.layout = Columns(), Layout()
        self.lines: Counter[int] = Counter()
        """The rows that have been read, by line. A line of JSON may hold several."""
        self.first_rows: list[RowNote] = []
        self.passed_over: dict[int, str] = {}
        self.copy_out: Callable[[Reasons], str] = lambda _: ""
        """Writes rows, with the reasons, in a form that can be imported."""

    @property
    def sets_aside(self) -> bool:
        return self.steering.set_aside is not None

    @property
    def is_remainder(self) -> bool:
        """Whether the file holds rows that were set aside."""
        return REASON.encode() in self.source.data[:100]

    def count(self, line: int) -> None:
        self.lines[line] += 1

    def pass_over(self, line: int, reason: str) -> None:
        self.passed_over[line] = reason

    def admits(self, line: int) -> bool:
        """Whether a row that was read soundly is to be written. If not, it is at fault again."""
        self.problems.extend(self._left_out.get(line, ()))
        return line not in self._left_out

    def show(self, rows: Iterable[R], understood: Callable[[R], str]) -> None:
        """Keep the file's first sound rows in League's words, for a preview."""
        first = nsmallest(FIRST_ROWS, rows, key=lambda row: row.line)
        self.first_rows = [RowNote(row.line, understood(row)) for row in first]

    def to_write(self, rows: list[R]) -> list[R]:
        """The same rows, noted as those that writing begins with."""
        if self.problems.fatal:
            self.problems.refuse_if_any()
        self.written.update(row.line for row in rows if self.sets_aside)
        return rows

    def refusal(self, line: int | None, error: LeagueError) -> BadFile:
        """The refusal for a fault that no row can be imported past."""
        self.problems.add(line, error, fatal=True)
        return BadFile(self.problems.found)

    @property
    def can_set_aside(self) -> bool:
        """Whether each fault so far is one row's own."""
        found = self.problems.found
        return not self.problems.fatal and all(problem.line in self.lines for problem in found)

    def refuse_unless_set_aside(self) -> None:
        if not (self.sets_aside and self.can_set_aside):
            self.problems.refuse_if_any()
