"""Events as canonical JSON, and back."""

import json
from collections.abc import Callable

from pydantic import ValidationError

from league.errors import StoreError
from league.events import EVENT_TYPES, Event, Json, adapter, to_json
from league.store.chain import Entry

UPCASTERS: dict[tuple[str, int], Callable[[Json], Json]] = {}
"""For a type and a schema version, how its data becomes the next version's."""

canonical = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False
).encode


class UnreadableEvent(StoreError):
    """A stored event that is not what its type says."""


def encode(event: Event) -> str:
    return canonical(to_json(event))


def decode(entry: Entry) -> Event:
    """The event, brought up to its newest schema. Its class must already be imported."""
    kind = EVENT_TYPES.get(entry.type)
    if kind is None or entry.schema > kind.SCHEMA:
        raise UnreadableEvent(
            f"Event {entry.position} ({entry.type}, version {entry.schema}) is of a kind that "
            "this League doesn't know.",
            "upgrade League, which a newer one may have written; or run `league verify`.",
        )
    data = entry.data
    try:
        for schema in range(entry.schema, kind.SCHEMA):
            data = canonical(UPCASTERS[entry.type, schema](json.loads(data)))
        event: Event = adapter(kind).validate_json(data)
    except (ValidationError, ValueError, KeyError) as error:
        raise UnreadableEvent(
            f"Event {entry.position} ({entry.type}) is damaged.",
            "run `league verify`, and go back to a backup or an export.",
        ) from error
    return event
