"""Each side of a match as it is announced: its team, its wrestlers and their managers."""

from dataclasses import dataclass

from league.projections.matches import MATCHES
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.matches import MatchReport


@dataclass(frozen=True, slots=True)
class Corner:
    team: str | None
    wrestlers: tuple[str, ...]
    managers: tuple[str, ...]
    won: bool


def corners(view: View, match: MatchReport) -> list[Corner]:
    """Winners first, as a result is written."""
    winners = match.result.winners if match.result else ()
    booked = view[MATCHES][match.id].booking.sides
    announced = (
        Corner(
            view[TEAMS][side.team].name if side.team and len(names) > 1 else None,
            names,
            tuple(view[WRESTLERS][manager].name_on(match.date) for manager in side.managers),
            names == winners,
        )
        for side, names in zip(booked, match.sides, strict=True)
    )
    return sorted(announced, key=lambda corner: not corner.won)
