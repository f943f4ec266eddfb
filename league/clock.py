"""The real time. It stamps operations and expires links, and decides nothing in a game."""

from datetime import UTC, datetime


def now() -> datetime:
    """To the second, in UTC, so that as ISO text it sorts."""
    return datetime.now(UTC).replace(microsecond=0)
