"""Takes, read straight from the log: play is never projected."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, Protocol, runtime_checkable

from league.events import Event
from league.games.catalog import GAMES, game_called
from league.games.engine.dice import commitment_to
from league.games.engine.play import (
    BellRung,
    ClockAdjusted,
    Seats,
    SeedChosen,
    SeedRevealed,
)
from league.games.engine.take import Take
from league.games.engine.verdict import Verdict
from league.projections.history import GO_BACK
from league.store.chain import Entry
from league.store.codec import UnreadableEvent, decode
from league.store.log import Log
from league.store.vault import Vault


@dataclass(frozen=True, slots=True)
class LoggedTake:
    """A take as the log has it. `entries` are the rows of `take.events`, one for one."""

    contest: str
    number: int
    take: Take[Any, Any]
    entries: list[Entry]
    taken_back: list[Entry]
    undone: bool

    @property
    def stream(self) -> str:
        return take_stream(self.contest, self.number)

    @property
    def request(self) -> int:
        """The number of the question now being asked. It changes with every answer.

        New seats leave it alone, or one player could keep another's answers out until time ran out.
        """
        no_change = (SeedRevealed.TYPE, ClockAdjusted.TYPE, Seats.TYPE)
        return next(e.position for e in reversed(self.entries) if e.type not in no_change)

    def position(self, event: Event) -> int:
        """Where this very event is in the log, rather than one equal to it."""
        rows = zip(self.take.events, self.entries, strict=True)
        return next(row.position for own, row in rows if own is event)


@runtime_checkable
class TakeEnded(Protocol):
    """A fact that closes a take. Its type's name ends in `finished`."""

    take: int
    verdict: Verdict


def take_stream(contest: str, number: int) -> str:
    """The stream of one take of a match or fight, such as `m12/1`."""
    return f"{contest}/{number}"


def split_stream(stream: str) -> tuple[str, int] | None:
    """The match or fight and the number, if this is a take's stream."""
    contest, _, number = stream.rpartition("/")
    return (contest, int(number)) if contest and number.isdecimal() else None


def takes_among(streams: Iterable[str]) -> dict[str, list[int]]:
    """The numbers of the takes that these streams hold, by match or fight."""
    found: dict[str, list[int]] = {}
    for contest, number in filter(None, map(split_stream, map(str, streams))):
        found.setdefault(contest, []).append(number)
    return found


def take_numbers(log: Log, contest: str) -> list[int]:
    """Every take ever begun, undone or not."""
    return list(takewhile(lambda number: log.version(take_stream(contest, number)), count(1)))


def read_take(log: Log, contest: str, number: int) -> LoggedTake:
    return log.kept(_read_take, contest, number)


def _read_take(log: Log, contest: str, number: int) -> LoggedTake:
    stream = take_stream(contest, number)
    rows = log.stream(stream)
    bell = decode(rows[0]) if rows else None
    if not isinstance(bell, BellRung) or bell.game not in GAMES:
        raise _damaged(stream)
    game = game_called(bell.game)  # which also makes its events known
    undone = rows[0].operation in log.cancelled
    # An undone take is shown as it last stood.
    gone = Log(log.connection, rows[-1].position).cancelled if undone else log.cancelled
    # No undo makes a seed secret again.
    stands = [row.operation not in gone or row.type == SeedRevealed.TYPE for row in rows]
    entries = [row for row, kept in zip(rows, stands, strict=True) if kept]
    taken_back = [row for row, kept in zip(rows, stands, strict=True) if not kept]
    try:
        take = Take(game, [decode(entry) for entry in entries])
    except ValueError as error:
        raise _damaged(stream) from error
    return LoggedTake(contest, number, take, entries, taken_back, undone)


def ending_of(log: Log, logged: LoggedTake) -> Verdict | None:
    """How the facts say that a take ended. An undone take keeps the ending that it last had."""
    return next((verdict for verdict, stands in reversed(endings_of(log, logged)) if stands), None)


def endings_of(log: Log, logged: LoggedTake) -> list[tuple[Verdict, bool]]:
    """Each time that a take ended, and whether that stands or was taken back."""
    gone = {row.operation for row in logged.taken_back} if logged.undone else log.cancelled
    rows = (row for row in log.stream(logged.contest) if row.type.endswith("finished"))
    return [
        (fact.verdict, row.operation not in gone)
        for row in rows
        if isinstance(fact := decode(row), TakeEnded) and fact.take == logged.number
    ]


def seed_in_use(log: Log, logged: LoggedTake, seats: Seats | None = None) -> str | None:
    """The seed that a take rolls from.

    It is None if the secret is lost, as after a restore, or is out and people are to play on.
    """
    latest = logged.take.seed
    if isinstance(latest, SeedChosen):
        return latest.seed
    if latest is None:
        return None
    if secret := Vault(log.connection).find(latest.commitment):
        return secret.text
    if (seats or logged.take.seats).unattended:
        return revealed_seeds(logged.take.events).get(latest.commitment)
    return None


def revealed_seeds(events: Sequence[Event]) -> dict[str, str]:
    """The seeds that these events reveal, by their commitments."""
    return {commitment_to(e.seed, e.salt): e.seed for e in events if isinstance(e, SeedRevealed)}


def _damaged(stream: str) -> UnreadableEvent:
    return UnreadableEvent(
        f"The opening of take {stream} is missing or damaged.",
        GO_BACK,
    )
