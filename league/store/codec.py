"""Events as canonical JSON, and back."""

import json
from collections.abc import Callable
from functools import cache

from pydantic import ValidationError

from league.errors import LeagueError, StoreError
from league.events import EVENT_TYPES, E, Event, Json, adapter
from league.remedies import mention
from league.store.chain import Entry

UPCASTERS: dict[tuple[str, int], Callable[[Json], Json]] = {}
"""For a type and a schema version, how its data becomes the next version's."""

_VERIFY = "run " + mention("a verification", "verify")

canonical = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False
).encode


class UnreadableEvent(StoreError):
    """A stored event that is not what its type says."""


def encode(event: Event) -> str:
    return canonical(adapter(type(event)).serializer.to_python(event, mode="json"))


def as_stored(event: E) -> E:
    """The event as a rebuild will read it. One that couldn't be read back is refused."""
    kind = adapter(type(event))
    try:
        stored: E = kind.validate_json(
            canonical(kind.dump_python(event, mode="json", warnings=False))
        )
    except ValidationError as error:
        fault = error.errors()[0]
        field = " ".join(map(str, fault["loc"])) or "text"
        raise LeagueError(
            f"The {field} can't be stored in {event.TYPE}: {fault['msg']}.",
            "give a value of the right kind.",
        ) from error
    return stored


def decode(entry: Entry) -> Event:
    """The event, brought up to its newest schema. Its class must already be imported."""
    try:
        return _reader(entry.type, entry.schema)(entry.data)
    except _UnknownKind:
        raise UnreadableEvent(
            f"Event {entry.position} ({entry.type}, version {entry.schema}) is of a kind that "
            "this League doesn't know.",
            "upgrade League, which a newer one may have written; or " + _VERIFY + ".",
        ) from None
    except (ValueError, TypeError, KeyError) as error:
        raise UnreadableEvent(
            f"Event {entry.position} ({entry.type}) is damaged.",
            _VERIFY + ", and go back to a backup or an export.",
        ) from error


class _UnknownKind(Exception):
    pass


@cache
def _reader(name: str, schema: int) -> Callable[[str], Event]:
    kind = EVENT_TYPES.get(name)
    if kind is None or schema > kind.SCHEMA:
        raise _UnknownKind
    if schema == kind.SCHEMA:
        return adapter(kind).validator.validate_json
    upcast, read_next = UPCASTERS[name, schema], _reader(name, schema + 1)
    return lambda data: read_next(canonical(upcast(json.loads(data))))
