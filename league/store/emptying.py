"""Emptying the tables that can be rebuilt, without disturbing those who read or depend on them."""

from sqlalchemy import Connection, Inspector, MetaData, Table, delete, inspect

from league.store.dialects import exclude_readers
from league.store.privileges import keeping_privileges


def make_empty(connection: Connection, metadata: MetaData, like: Table) -> None:
    """Leave each table empty and of its declared shape. A new one has the privileges of `like`.

    Deleting rows needs no owner, keeps views and grants, and leaves readers their snapshots.
    Dropping does none of that, nor does TRUNCATE, so only a table of another shape is dropped.
    """
    stored = inspect(connection)
    present, tables = set(stored.get_table_names()), metadata.sorted_tables
    fit = [table for table in tables if table.name in present and _has_its_shape(table, stored)]
    if unfit := [table for table in tables if table not in fit]:
        exclude_readers(connection)
        with keeping_privileges(connection, like.name):
            metadata.drop_all(connection, [t for t in unfit if t.name in present], checkfirst=False)
            metadata.create_all(connection, unfit, checkfirst=False)
    for table in fit:
        connection.execute(delete(table))


def _has_its_shape(table: Table, stored: Inspector) -> bool:
    """Whether it has just these columns and this key, and these indexes among any of the GM's."""
    columns = [(c["name"], str(c["type"]), c["nullable"]) for c in stored.get_columns(table.name)]
    key = stored.get_pk_constraint(table.name)["constrained_columns"]
    indexes = [(i["name"], i["column_names"], i["unique"]) for i in stored.get_indexes(table.name)]
    return (
        columns == [(c.name, str(c.type), c.nullable) for c in table.columns]
        and key == table.primary_key.columns.keys()
        and all((i.name, i.columns.keys(), i.unique) in indexes for i in table.indexes)
    )
