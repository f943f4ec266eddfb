"""A match or a fight with its commentary, as JSON gives it."""

from dataclasses import dataclass, fields
from typing import Any

from league.reports.matches import MatchReport
from league.reports.play.commentary import Story


@dataclass(frozen=True, slots=True)
class Remark:
    round: int
    text: str


@dataclass(frozen=True, slots=True)
class ToldMatch(MatchReport):
    commentary: tuple[Remark, ...]


def with_commentary(report: Any, story: Story | None) -> dict[str, Any]:
    """A report's fields and its commentary, which is empty if it was never rolled."""
    remarks = tuple(Remark(call.round, call.text) for call in story.calls) if story else ()
    return {f.name: getattr(report, f.name) for f in fields(report)} | {"commentary": remarks}


def told_match(report: MatchReport, story: Story | None) -> ToldMatch:
    return ToldMatch(**with_commentary(report, story))
