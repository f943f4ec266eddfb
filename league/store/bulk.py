"""Inserting many rows at the driver's own speed."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table


def insert_rows(connection: Connection, table: Table, rows: Sequence[tuple[object, ...]]) -> None:
    """Insert tuples of text, integers and bytes in column order, with no dictionary for each."""
    if rows:
        mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
        name = connection.dialect.identifier_preparer.format_table(table)
        marks = ", ".join([mark] * len(table.columns))
        connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({marks})", list(rows))
