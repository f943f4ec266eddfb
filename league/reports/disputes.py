"""Disputes, with the GM's answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from league.formats.document import Document, Grid, Group, Line
from league.projections.disputes import DISPUTES, disputes_about, open_disputes
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.promotion.disputes import Dispute

HIDDEN = "The GM has hidden these words."


@dataclass(frozen=True, slots=True)
class DisputeReport:
    """A dispute. `billing` is None once its match is off the card, and `text` once it is hidden.

    `correction` is the summary of the one that answered it, if one did.
    """

    id: str
    match: str
    billing: str | None
    take: int | None
    round: int | None
    die: int | None
    by: str
    text: str | None
    status: Literal["open", "closed"]
    answer: str | None
    correction: str | None

    @property
    def place(self) -> str:
        """Such as `round 3, die 17`, or nothing for the match as a whole."""
        parts = (("round", self.round), ("die", self.die))
        return ", ".join(f"{word} {number}" for word, number in parts if number)

    @property
    def words(self) -> str:
        return self.text or HIDDEN

    @property
    def progress(self) -> str:
        return f"The GM: {self.answer}" if self.answer else "Not answered yet."


def dispute_report(view: View, dispute: Dispute) -> DisputeReport:
    match = view[MATCHES].get(dispute.match)
    return DisputeReport(
        dispute.id,
        dispute.match,
        billing(view, match) if match else None,
        dispute.take,
        dispute.round,
        dispute.die,
        dispute.by,
        None if dispute.hidden else dispute.text,
        "open" if dispute.is_open else "closed",
        dispute.answer,
        dispute.correction,
    )


def dispute_reports(view: View) -> list[DisputeReport]:
    return [dispute_report(view, dispute) for dispute in view[DISPUTES].all()]


def unanswered(view: View) -> list[DisputeReport]:
    return [dispute_report(view, dispute) for dispute in open_disputes(view)]


def disputes_of(view: View, match: str) -> list[DisputeReport]:
    return [dispute_report(view, dispute) for dispute in disputes_about(view, match)]


def disputes_document(disputes: Sequence[DisputeReport]) -> Document:
    columns = ["id", "match", "round", "die", "by", "text", "status", "answer", "correction"]
    sheet = Grid(columns, [[getattr(d, column) or "" for column in columns] for d in disputes])
    return Document([*map(_told, disputes)] or [Line("Nothing has been disputed.")], sheet)


def _told(dispute: DisputeReport) -> Group:
    about = filter(None, (dispute.match, dispute.billing or "now off the card", dispute.place))
    lines = [
        Line(f"{dispute.by} disputes {', '.join(about)}", "strong", tag=dispute.id),
        Line(dispute.words, "plain" if dispute.text else "quiet", indent=1),
    ]
    if dispute.answer is None:
        return Group([*lines, Line("Not answered yet.", "bad", indent=1)])
    correction = dispute.correction or "Dismissed"
    return Group([*lines, Line(f"{correction}: {dispute.answer}", "good", indent=1)])
