"""Limiting how often one caller may do something."""

from collections import Counter
from threading import Lock

from league import clock
from league.errors import Code, LeagueError


class RateLimit:
    """Counts what each caller does in a minute of the clock. One process counts for itself."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._lock = Lock()
        self._minute, self._counts = 0, Counter[str]()

    def count(self, caller: str, times: int = 1) -> None:
        """Refuse a caller who has reached the limit. With no `times`, it only checks."""
        with self._lock:
            if (minute := int(clock.now().timestamp()) // 60) != self._minute:
                self._minute, self._counts = minute, Counter()
            if self._counts[caller] >= self._most:
                message = f"That is more than {self._most} {self._what} in a minute."
                raise LeagueError(message, "wait a minute, and try again.", Code.TOO_MANY)
            if times:
                self._counts[caller] += times
