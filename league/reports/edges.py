"""A match's edges, as every report words them."""

from dataclasses import dataclass

from league.projections.edges import edges_in
from league.projections.matches import names_in
from league.projections.view import View
from league.promotion.matches import Match


@dataclass(frozen=True, slots=True)
class EdgeReport:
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


@dataclass(frozen=True, slots=True)
class BookedEdge(EdgeReport):
    """An edge that is told away from its match."""

    match: str


def edge_reports(view: View, match: Match) -> tuple[EdgeReport, ...]:
    return tuple(
        EdgeReport(names_in(view, match)[e.wrestler], e.endurance, e.rolls, e.reason)
        for e in edges_in(view, match)
    )


def booked_edges(view: View, match: Match) -> tuple[BookedEdge, ...]:
    return tuple(
        BookedEdge(e.wrestler, e.endurance, e.rolls, e.reason, match.id)
        for e in edge_reports(view, match)
    )
