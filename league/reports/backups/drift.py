"""Whether the stored projections are what a rebuild would make them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import inspect

from league.projections.differences import differing_ids
from league.projections.projection import metadata, stamp
from league.projections.scratch import refolded
from league.reports.phrasing import first_few
from league.store.log import Log

_SHOWN = 5


def drift(log: Log) -> Iterator[str]:
    """Each table, lookups included, that differs from its rebuild. Nothing is repaired."""
    stored = inspect(log.connection)
    with refolded(log, "Checking the reports") as fresh:
        for table in metadata.sorted_tables:
            if table is stamp:
                continue
            present = stored.has_table(table.name)
            columns = {c["name"] for c in stored.get_columns(table.name)} if present else set()
            if columns != set(table.columns.keys()):
                yield f"The table {table.name} is missing or has the wrong columns."
                continue
            spell = _by_meaning if "document" in columns else repr
            if ids := differing_ids(table, log.connection, fresh.connection, spell):
                where = first_few(ids, _SHOWN)
                yield f"The table {table.name} differs from a rebuild, at {where}."


def _by_meaning(row: Sequence[Any]) -> str:
    """A row as text to compare, whatever order its document's keys were stored in."""
    identifier, document = row
    with suppress(ValueError, TypeError, RecursionError):
        document = json.dumps(json.loads(document), sort_keys=True)
    return repr((identifier, document))
