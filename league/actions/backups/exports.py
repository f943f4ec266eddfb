"""Exports: the whole log as a file that anyone can check, and a league made from one."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BufferedReader
from pathlib import Path
from typing import IO, cast

from sqlalchemy import Connection, exists, select

from league.errors import Code, LeagueError, StoreError
from league.events import Json
from league.formats.export_file import FORMAT, VERSION, ExportFile
from league.progress import tracked
from league.projections.history import last_position
from league.projections.rebuilding import rebuild
from league.projections.settings import SETTINGS
from league.projections.view import View
from league.remedies import mention
from league.reports.backups.integrity import Chain
from league.store.bulk import batched, insert_rows
from league.store.chain import GENESIS, Entry, link
from league.store.codec import UnreadableEvent, canonical
from league.store.database import Database, Location, creating
from league.store.dialects import file_path
from league.store.files import is_database, replacing
from league.store.log import Log
from league.store.privileges import may_read
from league.store.schema import credentials, events, inbox

_BATCH = 5_000
_KINDS = (int, int, str, int, str, int, int, dict, str)
_quoted = lru_cache(maxsize=1024)(canonical)


@dataclass(frozen=True, slots=True)
class Archived:
    """What was written or read: how many events, and the hash of the last."""

    events: int
    head: str


def export(database: Database, path: str | Path, dry_run: bool = False) -> Archived:
    """Write an export, which takes the place of any file there only once it is whole."""
    if is_database(path := file_path(path)):
        message = f"{path} is a database, and an export never replaces one."
        hint = "name another file, such as league.jsonl."
        raise LeagueError(message, hint, Code.TAKEN, field="file")
    with replacing(path, database.dialect, keep=not dry_run) as draft, draft.open("wb") as file:
        return export_to(database, file)


def export_to(database: Database, file: IO[bytes]) -> Archived:
    file.write(_line({"format": FORMAT, "version": VERSION}))
    count, head = 0, GENESIS
    with database.transaction() as connection:
        log = Log(connection)
        for entry in tracked(log.entries(), "Exporting", last_position(log)):
            count, head = count + 1, link(head, entry[:-1])
            if head != entry.hash:
                verify = mention("a verification", "verify")
                raise StoreError(
                    f"Event {count} is not as it was written, so no export of it would restore.",
                    "run " + verify + ", and go back to a backup or an earlier export.",
                )
            file.write(_event_line(entry))
    file.write(_line({"events": count, "head": head.hex()}))
    return Archived(count, head.hex())


def leaves_something_out(database: Database) -> bool:
    with database.transaction() as connection:
        return any(
            not may_read(connection, t) or connection.scalar(select(exists().select_from(t)))
            for t in (credentials, inbox)
        )


def restore(location: Location, path: str | Path, dry_run: bool = False) -> Archived:
    """Make a league from an export, or from standard input for `-`. A bad one leaves nothing."""
    with _opened(path) as source, creating(location, keep=not dry_run) as connection:
        chain = Chain()
        store_entries(connection, tracked(_checked(source, chain), "Restoring"))
        archived = Archived(chain.count, chain.head.hex())
        if source.trailer != {"events": archived.events, "head": archived.head}:
            raise source.refusal(
                f"The closing line doesn't match the {chain.count:,} events above it, so the "
                "export was cut short or edited."
            )
        try:
            rebuild(connection, Log(connection))
        except UnreadableEvent as error:
            raise source.refusal(error.message) from error
        if not View(connection, Log(connection))[SETTINGS].all():
            raise source.refusal("No league is founded in this export.")
    return archived


def store_entries(connection: Connection, entries: Iterable[Entry]) -> None:
    for batch in batched(entries, _BATCH):
        insert_rows(connection, events, batch)


def _line(record: Json) -> bytes:
    return f"{json.dumps(record, separators=(',', ':'))}\n".encode()


def _event_line(entry: Entry) -> bytes:
    """An event as a line of an export. Its data is JSON already, and goes in as it is."""
    position, operation, stream, version, kind, schema, fact, data, digest = entry
    return (
        f'{{"position":{position},"operation":{operation},"stream":{_quoted(stream)},'
        f'"version":{version},"type":{_quoted(kind)},"schema":{schema},"fact":{fact},'
        f'"data":{data},"hash":"{digest.hex()}"}}\n'
    ).encode()


@contextmanager
def _opened(path: str | Path) -> Iterator[ExportFile]:
    if str(path) == "-":
        yield ExportFile("stdin", cast(BufferedReader, sys.stdin.buffer))
        return
    if not (path := file_path(path)).exists() or path.is_dir():
        raise LeagueError(
            f"There is no file {path}.", "check its name and folder.", Code.NOT_FOUND, field="file"
        )
    with path.open("rb") as file:
        yield ExportFile(str(path), file)


def _checked(source: ExportFile, chain: Chain) -> Iterator[Entry]:
    for record in source.events():
        if (entry := _entry(record)) is None:
            raise source.refusal(f"This is not an event, which has {', '.join(Entry._fields)}.")
        if fault := chain.follow(entry):
            raise source.refusal(fault)
        yield entry


def _entry(record: Json) -> Entry | None:
    values = [record.get(name) for name in Entry._fields]
    if len(record) != len(values) or tuple(map(type, values)) != _KINDS:
        return None
    with suppress(ValueError):
        data, digest = canonical(record["data"]), bytes.fromhex(record["hash"])
        data.encode()  # half of a surrogate pair can be spelled in JSON, but not stored
        entry = Entry._make((*values[:-2], data, digest))
        if entry.stream.isprintable() and entry.type.isprintable() and entry.schema > 0:
            return entry
    return None
