"""The two tables that can't be rebuilt. Changing either takes a migration."""

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    text,
)

REVISION = "0001"
"""The newest migration. It is repeated here so that opening a league needn't import Alembic."""

VERSION_TABLE = "alembic_version"

IS_FACT = text("fact = 1")  # a literal, as SQLite won't match a parameter to a partial index

metadata = MetaData()

events = Table(
    "events",
    metadata,
    # On SQLite only INTEGER makes the key the row id, which saves a whole index.
    Column(
        "position",
        BigInteger().with_variant(Integer, "sqlite"),
        primary_key=True,
        autoincrement=False,
    ),
    Column("operation", Integer, nullable=False),
    Column("stream", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("type", Text, nullable=False),
    Column("schema", SmallInteger, nullable=False),
    Column("fact", SmallInteger, nullable=False),
    Column("data", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    Index("events_by_stream", "stream", "version", unique=True),
    # Partial on PostgreSQL too, but saying so here would import that dialect for every command.
    Index("facts", "position", sqlite_where=IS_FACT),
)

secrets = Table(
    "secrets",
    metadata,
    Column("commitment", Text, primary_key=True),
    Column("salt", Text, nullable=False),
    Column("secret", Text, nullable=False),
)
