"""Whether entries follow one from another as a log's must, whether stored or in an export."""

from league.events import EVENT_TYPES
from league.facts import Fact
from league.games.catalog import GAMES, game_called
from league.projections import catalog
from league.projections.play import TakeEnded, take_stream, takes_among
from league.store.chain import GENESIS, Entry, link
from league.store.codec import UnreadableEvent, decode
from league.store.operations import OPERATIONS


def know_every_event() -> None:
    catalog.load()
    for game in GAMES:
        game_called(game)


class Chain:
    """A check of a log's entries, given in order. It keeps only a number for each stream."""

    def __init__(self) -> None:
        know_every_event()
        self.count = self.position = self._operation = 0
        self.head = GENESIS
        self.versions: dict[str, int] = {}

    def follow(self, entry: Entry) -> str | None:
        """What is wrong with the next entry. Those after it are judged as if it were right."""
        fault = self._misplaced(entry) or self._misread(entry)
        self.count += 1
        self.position = entry.position
        self.head = entry.hash if isinstance(entry.hash, bytes) else GENESIS
        if isinstance(entry.version, int) and isinstance(entry.operation, int):
            self.versions[entry.stream], self._operation = entry.version, entry.operation
        return fault

    def takes(self) -> dict[str, list[int]]:
        """The numbers of the takes seen, by match or fight."""
        return takes_among(self.versions)

    def _misplaced(self, entry: Entry) -> str | None:
        due = self.position + 1
        if entry.position != due:
            return f"Event {due} is missing: event {entry.position} stands in its place."
        if link(self.head, entry[:-1]) != entry.hash:
            return f"{_named(entry)} is not as it was written: its hash doesn't match."
        if entry.version != (due := self.versions.get(entry.stream, 0) + 1):
            return f"{_named(entry)} is number {entry.version} in its stream, where {due} is due."
        if entry.operation != (due := self._operation + (entry.stream == OPERATIONS)) or not due:
            return f"{_named(entry)} is outside operation {entry.operation}, which it claims."
        return None

    def _misread(self, entry: Entry) -> str | None:
        kind = EVENT_TYPES.get(entry.type)
        if kind and entry.fact != issubclass(kind, Fact):
            return f"{_named(entry)} is wrongly marked as {'a fact' if entry.fact else 'play'}."
        if kind and entry.schema == kind.SCHEMA and not entry.fact and "/" in str(entry.stream):
            return None  # play is read when its take is replayed
        try:
            event = decode(entry)
        except UnreadableEvent as error:
            return error.message
        except TypeError:
            return f"{_named(entry)} is damaged."
        if entry.type.endswith("finished") and isinstance(event, TakeEnded):
            played = take_stream(entry.stream, event.take) in self.versions
            return None if played else f"{_named(entry)} ends a take that is not in the log."
        return None


def _named(entry: Entry) -> str:
    return f"Event {entry.position} ({entry.type} in {entry.stream})"
