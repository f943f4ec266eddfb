"""Showing a correction as what it changes, before and after."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from league.actions.comparing import Compared, comparing
from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Heading, Line
from league.reports.changes import correction_document

from .joining import joined
from .output import Output


class Preview:
    def __init__(self, compared: Compared) -> None:
        self._compared = compared

    def output(
        self, match: str | None = None, also: object = None, hint: str | None = None
    ) -> Output:
        """`also` is a report of the thing corrected, whose keys join the correction's in JSON."""
        work, correction = self._compared.work, self._compared.correction(match)
        document = correction_document(work.view, _summary(work), correction)
        if hint and not work.dry_run:
            document = replace(document, blocks=[*document.blocks, Heading("Next", 2), Line(hint)])
        return Output(joined(also, correction) if also else correction, document)

    def beneath(self, usual: Output, match: str | None = None) -> Output:
        """For a change that is a correction only now and then, as when its match was played."""
        work, correction = self._compared.work, self._compared.correction(match)
        document = usual.document
        if correction.changes or correction.dependents:
            changes = correction_document(work.view, _summary(work), correction)
            document = replace(document, blocks=[*document.blocks, *changes.blocks])
        return Output(joined(usual.value, correction), document)


def _summary(work: UnitOfWork) -> str:
    return f"{'Dry run: ' if work.dry_run else ''}{work.summary}."


@contextmanager
def compared(work: UnitOfWork) -> Iterator[Preview]:
    with comparing(work) as found:
        yield Preview(found)
