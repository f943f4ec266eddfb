"""What a caller over a network needs of a write: that it happens once, and as it was previewed."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from pydantic_core import to_json
from sqlalchemy import Connection

from league.app.replies import Executed
from league.errors import Code, LeagueError
from league.events import adapter
from league.principals import Principal
from league.projections.view import View
from league.store.receipts import find_receipt, keep_receipt


@dataclass(frozen=True, slots=True)
class Remote:
    """The terms of one call from elsewhere."""

    identify: Callable[[View], Principal]
    """Asked again once the lock is held, as the caller may have lost access while they waited."""
    key: str | None = None
    """Makes a second call a retry, which gets the first one's reply. Put the caller's secret in."""
    request: str = ""
    """What was asked, to tell a retry from a key that is used twice."""
    previewed: str | None = None
    """The `effects` of the dry run that the caller confirmed."""


@dataclass(frozen=True, slots=True)
class _Receipt:
    request: str
    outcome: Executed


def effects(outcome: Executed) -> str:
    """A digest of what a write does, which is the same for its dry run."""
    return sha256(to_json([outcome.summary, outcome.changes, outcome.dependents])).hexdigest()


def receipt(connection: Connection, key: str, request: str | None = None) -> Executed | None:
    """The outcome that was given under a key. Its report is plain JSON."""
    if (kept := find_receipt(connection, key)) is None:
        return None
    found: _Receipt = adapter(_Receipt).validate_json(kept)
    if request not in (None, found.request):
        message = "That idempotency key was used for a different request."
        raise LeagueError(message, "give each request a key of its own.", Code.STALE)
    return found.outcome


def conclude(connection: Connection, remote: Remote, outcome: Executed) -> None:
    """The last step before a write commits."""
    if remote.previewed not in (None, effects(outcome)):
        message = "This would now do something other than what you were shown."
        raise LeagueError(message, "look at the new effects, and confirm those.", Code.STALE)
    if remote.key and not outcome.dry_run:
        keep_receipt(connection, remote.key, to_json(_Receipt(remote.request, outcome)))
