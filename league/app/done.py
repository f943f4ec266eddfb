"""A write that has settled, and the replies that tell it as a correction."""

from dataclasses import dataclass
from typing import Any, TypeVar

from league.app.replies import Reply, combined
from league.formats.document import Block, Document
from league.projections.view import View
from league.reports.change_text import correction_document
from league.reports.changes import Change, Correction

T = TypeVar("T")

_UNCHANGED = "No result, reign, standing or XP balance changes."


@dataclass(frozen=True, slots=True)
class Done:
    """A write once all that follows from it has settled, for its reply to describe."""

    view: View
    summary: str
    dry_run: bool
    dependents: tuple[str, ...]
    changes: tuple[Change, ...]

    def correction(
        self, match: str | None = None, *after: Block, unchanged: str = _UNCHANGED
    ) -> Reply[Correction]:
        """The write told as what it changed, was and now."""
        report = Correction(self.dependents, self.changes, match)
        summary = f"{'Dry run: ' if self.dry_run else ''}{self.summary}."
        document = correction_document(self.view, summary, report, unchanged)
        return Reply(report, Document([*document.blocks, *after], document.sheet))

    def corrected(self, kind: type[T], subject: object) -> Reply[T]:
        """The same, in a report that also has the fields of the thing corrected."""
        correction = self.correction()
        return Reply(combined(kind, subject, correction.report), correction.document)

    def beneath(self, kind: type[T], usual: Reply[Any], match: str | None = None) -> Reply[T]:
        """For a write that is a correction only now and then, as when its match was played."""
        correction = self.correction(match)
        more = correction.document.blocks if self.changes or self.dependents else ()
        document = Document([*usual.document.blocks, *more])
        return Reply(combined(kind, usual.report, correction.report), document)
