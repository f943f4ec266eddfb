"""Showing a correction as what it changes, before and after."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from league.actions.competitions.advancing import advance
from league.actions.dependents import settle
from league.actions.desk import Desk
from league.formats.document import Heading, Line
from league.reports.changes import Comparison, correction_document

from .joining import joined
from .output import Output


class Preview:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._comparison = Comparison(desk.view)

    def output(
        self, match: str | None = None, also: object = None, hint: str | None = None
    ) -> Output:
        """`also` is a report of the thing corrected, whose keys join the correction's in JSON."""
        desk = self._desk
        correction = self._comparison.report(match, [*desk.dependents, *desk.at_risk])
        document = correction_document(desk.view, f"{desk.summary}.", correction)
        if hint and not desk.dry_run:
            document = replace(document, blocks=[*document.blocks, Heading("Next", 2), Line(hint)])
        return Output(joined(also, correction) if also else correction, document)


@contextmanager
def compared(desk: Desk) -> Iterator[Preview]:
    preview = Preview(desk)
    yield preview
    settle(desk)
    advance(desk)
