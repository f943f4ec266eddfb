"""Showing a correction as what it changes, before and after."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from league.actions.comparing import Compared, comparing
from league.actions.unit_of_work import Desk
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
        desk, correction = self._compared.desk, self._compared.correction(match)
        document = correction_document(desk.view, _summary(desk), correction)
        if hint and not desk.dry_run:
            document = replace(document, blocks=[*document.blocks, Heading("Next", 2), Line(hint)])
        return Output(joined(also, correction) if also else correction, document)

    def beneath(self, usual: Output, match: str | None = None) -> Output:
        """For a change that is a correction only now and then, as when its match was played."""
        desk, correction = self._compared.desk, self._compared.correction(match)
        document = usual.document
        if correction.changes or correction.dependents:
            changes = correction_document(desk.view, _summary(desk), correction)
            document = replace(document, blocks=[*document.blocks, *changes.blocks])
        return Output(joined(usual.value, correction), document)


def _summary(desk: Desk) -> str:
    return f"{'Dry run: ' if desk.dry_run else ''}{desk.summary}."


@contextmanager
def compared(desk: Desk) -> Iterator[Preview]:
    with comparing(desk) as found:
        yield Preview(found)
