"""A match's edges, as every report words them."""

from dataclasses import dataclass

from league.projections.edges import edges_in
from league.projections.matches import names_in
from league.projections.view import View
from league.promotion.matches import Match


@dataclass(frozen=True, slots=True)
class EdgeReport:
    match: str
    wrestler: str
    endurance: int
    rolls: int
    reason: str

    @property
    def terms(self) -> str:
        sizes = ((self.endurance, "Endurance"), (self.rolls, "on rolls"))
        given = " and ".join(f"{size:+} {what}" for size, what in sizes if size)
        return f"{given} ({self.reason})"

    def __str__(self) -> str:
        return f"{self.wrestler} has an edge of {self.terms}"


def edge_reports(view: View, match: Match) -> tuple[EdgeReport, ...]:
    return tuple(
        EdgeReport(match.id, names_in(view, match)[e.wrestler], e.endurance, e.rolls, e.reason)
        for e in edges_in(view, match)
    )
