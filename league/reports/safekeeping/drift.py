"""Whether the stored projections are what a rebuild would make them."""

import json
from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, Table, inspect, select

from league.projections.projection import metadata, stamp
from league.projections.rebuilding import refolded
from league.store.log import Log

_SHOWN = 5


def drift(log: Log) -> Iterator[str]:
    """Each table, lookups included, that differs from its rebuild. Nothing is repaired."""
    stored = inspect(log.connection)
    with refolded(log) as fresh:
        for table in metadata.sorted_tables:
            if table is stamp:
                continue
            present = stored.has_table(table.name)
            columns = {c["name"] for c in stored.get_columns(table.name)} if present else set()
            if columns != set(table.columns.keys()):
                yield f"The table {table.name} is missing or has the wrong columns."
            elif ids := _differing(table, log.connection, fresh.connection):
                more = f" and {len(ids) - _SHOWN:,} more" if len(ids) > _SHOWN else ""
                where = ", ".join(ids[:_SHOWN]) + more
                yield f"The table {table.name} differs from a rebuild, at {where}."


def _differing(table: Table, stored: Connection, fresh: Connection) -> list[str]:
    surplus: Counter[tuple[str, int]] = Counter()
    for connection, sign in ((stored, 1), (fresh, -1)):
        for row in connection.execute(select(table)).mappings():
            cells = (_meaning(cell) if name == "document" else cell for name, cell in row.items())
            surplus[str(row["id"]), hash(repr(tuple(cells)))] += sign
    return sorted({identifier for (identifier, _), count in surplus.items() if count})


def _meaning(document: str) -> str:
    """A document's keys may be stored in any order."""
    try:
        return json.dumps(json.loads(document), sort_keys=True)
    except (ValueError, TypeError, RecursionError):
        return document
