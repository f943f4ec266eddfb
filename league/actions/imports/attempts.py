"""Running an import: all of it or nothing, or else every row that is sound."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

from league.actions.unit_of_work import UnitOfWork
from league.errors import BadFile, LeagueError, Problem
from league.formats.accounting import Accounting, FilePreview, ImportRefused, RowCounts, RowNote
from league.formats.input_file import InputFile
from league.formats.output_file import Attachment
from league.formats.reading import Reading
from league.formats.set_aside import REASON
from league.formats.steering import FINISHES, Steering, is_finish
from league.names import name_key
from league.projections.teams import team_or_none
from league.projections.titles import title_or_none
from league.projections.wrestlers import wrestler_or_none
from league.reports.phrasing import sentence

T = TypeVar("T")
R = TypeVar("R", bound=Accounting)


class _FaultsWritten(Exception):
    """Rows turned out to be at fault after something had been written for them."""


def run_import(
    work: UnitOfWork, source: InputFile, steering: Steering, write: Callable[[Reading], T]
) -> tuple[T, Reading]:
    """Call `write` until it meets no new fault, so that a row set aside leaves no trace."""
    left_out: list[Problem] = []
    while True:
        reading = Reading(source, steering, left_out)
        try:
            with work.revocably() if reading.sets_aside else nullcontext():
                return write(reading), reading
        except _FaultsWritten:
            left_out += (p for p in reading.problems.found if p.line in reading.written)
        except BadFile as error:
            raise _refused(error, reading) from None


def check_rows(reading: Reading) -> None:
    """Go on only if no row that has been written is at fault, and the others may be set aside."""
    reading.refuse_unless_set_aside()
    if any(problem.line in reading.written for problem in reading.problems.found):
        raise _FaultsWritten


def check_words(work: UnitOfWork, reading: Reading) -> None:
    """Note a word that the file lacks. Refuse it if its meaning is nothing that League knows."""
    for word, meaning in reading.words.unmet():
        finders = (wrestler_or_none, team_or_none, title_or_none)
        is_name = name_key(meaning) in ("", name_key(word)) or any(
            find(work.view, meaning) for find in finders
        )
        if not (is_name or is_finish(meaning) or reading.is_remainder):
            message = f'"{meaning[:100]}" is no finish, and the file has no name "{word[:100]}".'
            raise LeagueError(message, f"the finishes are {FINISHES}.", field="word")
        reading.notes.add(None, f'Nothing here was read as "{word[:100]}".', "check its spelling.")


def accounted(report: R, reading: Reading, added: int, already_in: int) -> R:
    """A report with the account of its file's rows."""
    reasons = _reasons(reading)
    passed = sorted(item for item in reading.passed_over.items() if item[0] not in reasons)
    return replace(
        report,
        rows=RowCounts(reading.lines.total(), added, already_in, len(passed), len(reasons)),
        columns=reading.columns,
        passed_over=tuple(RowNote(*item) for item in passed),
        set_aside=tuple(RowNote(*item) for item in reasons.items()),
    )


def preview_of(reading: Reading) -> FilePreview:
    return FilePreview(reading.columns, reading.layout, tuple(reading.first_rows))


def remainder(reading: Reading) -> Attachment | None:
    """The rows that were set aside, as a file. It is made even for none, to replace an old one."""
    if (target := reading.steering.set_aside) is None:
        return None
    return Attachment("set_aside", target, reading.copy_out(_reasons(reading)), REASON)


def _reasons(reading: Reading) -> dict[int, str]:
    reasons: dict[int, dict[str, None]] = defaultdict(dict)
    for problem in sorted(reading.problems.found, key=lambda problem: problem.line or 0):
        reasons[problem.line or 0][problem.message + " " + sentence(problem.hint)] = None
    return {
        line: next(iter(why)) if len(why) == 1 else " ".join(why) for line, why in reasons.items()
    }


def _refused(error: BadFile, reading: Reading) -> ImportRefused:
    refusal = ImportRefused(error.problems)
    refusal.preview = preview_of(reading)
    own = all(problem.line in reading.lines for problem in error.problems)
    refusal.can_set_aside = own and reading.can_set_aside
    return refusal
