"""What a use case answers with, and what `execute` makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar

from league.formats.accounting import FilePreview
from league.formats.document import Document, Line
from league.formats.output_file import Attachment
from league.promotion.calendar import Day
from league.reports.changes import Change

R = TypeVar("R", covariant=True)
T = TypeVar("T")


@dataclass(frozen=True)
class Reply(Generic[R]):
    """A report, which is the JSON, and the same for people."""

    report: R
    document: Document
    attachment: Attachment | None = None
    changes: tuple[Change, ...] = ()
    """Those of the commands that a job has run. A command's own are found for it."""
    file_preview: FilePreview | None = None


def said(report: T, *lines: str) -> Reply[T]:
    """A reply that a sentence or two describes."""
    return Reply(report, Document([Line(line) for line in lines]))


def combined(kind: type[T], *parts: Any, **more: object) -> T:
    """A report of this kind, with its fields taken from these others."""
    known = {field.name: getattr(part, field.name) for part in parts for field in fields(part)}
    return kind(**{field.name: (known | more)[field.name] for field in fields(kind)})  # type: ignore[arg-type]


@dataclass(frozen=True, slots=True)
class CommandResult:
    """What a use case did. `operation` is its number in the history, or None if it wrote none."""

    report: Any
    notices: tuple[str, ...]
    changes: tuple[Change, ...]
    operation: int | None


@dataclass(frozen=True, slots=True)
class Executed(CommandResult):
    """An outcome, with what a front end needs to tell it to people."""

    document: Document
    consequences: Document | None = None
    """The changes that `document` leaves unsaid."""
    summary: str = ""
    dated: Sequence[Day] = ()
    """The day given to a change that is on no card, if there was such a change."""
    dependents: tuple[str, ...] = ()
    dry_run: bool = False
    idle: bool = False
    """Whether a command found nothing to write."""
    attachment: Attachment | None = None
    """A file that goes with the report, such as the rows that an import set aside."""
    file_preview: FilePreview | None = None

    @classmethod
    def of(cls, reply: Reply[Any], dry_run: bool = False) -> "Executed":
        return cls(reply.report, (), reply.changes, None, reply.document, dry_run=dry_run)
