"""Printing a refusal. A file's faults are grouped by cause, with the command to try next."""

from collections.abc import Iterator, Sequence

from league.errors import BadFile, LeagueError, Problem

from .messages import say
from .remedies import typed

_MOST_CAUSES = 100
_MOST_OF_A_CAUSE = 10
_MOST_LINES = 200


def refuse(error: LeagueError) -> None:
    if not isinstance(error, BadFile):
        say(f"Error: {typed(error.message)}\nHint: {typed(error.hint)}")
        return
    causes = error.by_cause()
    for problems in causes[:_MOST_CAUSES]:
        say("\n".join(_cause(problems)))
    if (count := len(error.problems)) > 1:
        kinds = f", of {len(causes):,} kinds" if 1 < len(causes) < count else ""
        shown = f" The first {_MOST_CAUSES} kinds are shown." if len(causes) > _MOST_CAUSES else ""
        say(f"{count:,} problems{kinds}.{shown} Nothing was written.")
    if error.next_try:
        say(f"Try next: {typed(error.next_try)}")


def _cause(problems: Sequence[Problem]) -> Iterator[str]:
    shown, more = problems[:_MOST_OF_A_CAUSE], problems[_MOST_OF_A_CAUSE:]
    yield from (f"Error: {problem}" for problem in shown)
    if more:
        lines = ", ".join(str(problem.line) for problem in more[:_MOST_LINES])
        yield f"  and {len(more):,} more, on lines {lines}{' …' * (len(more) > _MOST_LINES)}"
    yield from dict.fromkeys(f"Hint: {typed(problem.hint)}" for problem in shown)
