"""A match or a fight with its commentary, as JSON gives it."""

from dataclasses import dataclass

from league.reports.matches import MatchReport
from league.reports.play.commentary import Story


@dataclass(frozen=True, slots=True)
class Remark:
    round: int
    text: str


@dataclass(frozen=True, slots=True)
class ToldMatch(MatchReport):
    commentary: tuple[Remark, ...]


def remarks(story: Story | None) -> tuple[Remark, ...]:
    """A story's commentary, which is empty if it was never rolled."""
    return tuple(Remark(call.round, call.text) for call in story.calls) if story else ()
