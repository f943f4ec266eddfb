"""The angles that are planned. Only the GM may read these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from league.formats.document import Document, Grid, Heading, Line
from league.games.catalog import match_game
from league.promotion.inbox import Angle
from league.promotion.matches import Match


@dataclass(frozen=True, slots=True)
class AngleReport:
    """`round` is the one that it happened in, and `obstacle` says why it can't, if it can't."""

    id: str
    match: str
    what: str
    at: str
    reason: str
    status: Literal["planned", "happened", "missed"]
    round: int | None
    obstacle: str | None

    @property
    def progress(self) -> str:
        """Where it stands, as a sentence."""
        if self.obstacle:
            return f"It can't happen now. {self.obstacle}"
        return {
            "planned": "Secret until it happens.",
            "happened": f"It happened in round {self.round}.",
            "missed": "The match ended without it.",
        }[self.status]


def angle_report(
    match: Match,
    identifier: str,
    angle: Angle,
    round: int | None = None,
    obstacle: str | None = None,
) -> AngleReport:
    game, to_come = match_game(match.booking.rules), match.status in ("booked", "in_progress")
    is_round = isinstance(angle.at, int)
    return AngleReport(
        identifier,
        match.id,
        angle.what,
        f"{game.round_name} {angle.at}" if is_round else game.moments.get(str(angle.at), "never"),
        angle.reason,
        "happened" if round else "planned" if to_come else "missed",
        round,
        obstacle,
    )


def angles_document(card: str, angles: Sequence[AngleReport]) -> Document:
    rows = [(a.id, a.match, a.what, a.at, a.progress) for a in angles]
    grid = Grid(["Id", "Match", "What", "When", "Where it stands"], rows)
    return Document(
        [Heading(f"Angles for {card}"), grid]
        if rows
        else [Line(f"No angle is planned for {card}.")],
        grid,
    )
