"""Commentary as JSON gives it, beside a match's or a fight's own keys."""

from dataclasses import dataclass

from league.reports.play.commentary import Story


@dataclass(frozen=True, slots=True)
class Remark:
    round: int
    text: str


@dataclass(frozen=True, slots=True)
class Commentary:
    commentary: tuple[Remark, ...]


def commentary_of(story: Story | None) -> Commentary:
    """What was never rolled has no story."""
    return Commentary(tuple(Remark(call.round, call.text) for call in story.calls) if story else ())
