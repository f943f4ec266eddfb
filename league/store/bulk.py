"""Working on many rows: a batch at a time, and at the driver's own speed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection, Table

T = TypeVar("T")


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """The items in lists of up to `size`. `itertools.batched` needs Python 3.12."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def insert_rows(connection: Connection, table: Table, rows: Sequence[tuple[object, ...]]) -> None:
    """Insert tuples of text, integers and bytes in column order, with no dictionary for each."""
    if not rows:
        return
    name = connection.dialect.identifier_preparer.format_table(table)
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" * len(table.columns))
        connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({marks})", list(rows))
        return
    # An array for each column makes it one statement. With none prepared, each is planned anew.
    arrays = ", ".join(f"CAST(%b AS {c.type.compile(connection.dialect)}[])" for c in table.columns)
    columns = tuple(map(list, zip(*rows, strict=True)))
    connection.exec_driver_sql(f"INSERT INTO {name} SELECT * FROM unnest({arrays})", columns)
