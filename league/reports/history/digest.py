"""The history for a reader: newest first, with a run of answers in one match as one line."""

import re
from collections import defaultdict
from itertools import groupby, islice
from typing import NamedTuple

from league.projections.history import Operation, find_operation, newest_first
from league.projections.view import View

_ANSWER = re.compile(r"Answered in (\w+): |Time ran out for .* in (\w+)$")
"""By the summary, as operations of format 0001 don't name their command."""


class Entry(NamedTuple):
    """An operation or, with a `contest`, all the answers that were given in it in a row."""

    operations: list[Operation]
    contest: str | None


def history_page(view: View, before: int | None, length: int) -> list[Entry]:
    """Matches that are played side by side take turns in a run of answers, and each gets a line."""
    runs = groupby(
        newest_first(view.log, before), lambda op: 0 if _contest_of(op) else op.operation
    )
    entries = []
    for _, run in islice(runs, length):
        by_contest: dict[str | None, list[Operation]] = defaultdict(list)
        for operation in run:
            by_contest[_contest_of(operation)].append(operation)
        entries += [Entry(operations, contest) for contest, operations in by_contest.items()]
    return entries


def one_operation(view: View, number: int) -> Operation:
    return find_operation(view.log, number)


def _contest_of(operation: Operation) -> str | None:
    return answer[1] or answer[2] if (answer := _ANSWER.match(operation.summary)) else None
