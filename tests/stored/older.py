"""A stored league of format 0001, as that League would have left it in PostgreSQL."""

import sqlite3
from contextlib import closing

from alembic import command
from sqlalchemy import create_engine, text

from league.store import migrating
from league.store.bulk import insert_rows
from league.store.schema import events, secrets


def _engine(address):
    return create_engine(address.replace("postgresql://", "postgresql+psycopg://"))


def on_postgres(sample, cluster):
    engine, config = _engine(address := cluster.new_database()), migrating.configuration()
    stored = sqlite3.connect(f"{sample.database.as_uri()}?immutable=1", uri=True)
    with closing(stored), engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        for table in (events, secrets):
            insert_rows(connection, table, stored.execute(f"SELECT * FROM {table.name}").fetchall())
    engine.dispose()
    return address


def format_and_length(address):
    """Of a league that is read without being upgraded."""
    engine = _engine(address)
    with engine.connect() as connection:
        query = "SELECT version_num, (SELECT count(*) FROM events) FROM alembic_version"
        found = tuple(connection.execute(text(query)).one())
    engine.dispose()
    return found
