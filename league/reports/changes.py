"""What a write changes, was and now."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Change:
    """`before` or `after` is None for something that appears or goes."""

    kind: str
    subject: str
    before: str | None
    after: str | None


@dataclass(frozen=True)  # no slots, so that a report can inherit from it and another
class Consequences:
    """All that a correction changed, and the later matches or fights that depend on it."""

    dependents: tuple[str, ...]
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Correction(Consequences):
    """A correction's consequences, and the match that it was about, if any."""

    match: str | None
