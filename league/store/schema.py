"""The tables that can't be rebuilt. Changing one takes a migration."""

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

REVISION = "0002"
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


# Times are ISO text in UTC, which sorts, and reads the same on both databases.
credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("expires", Text),
)

inbox = Table(
    "inbox",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, nullable=False),
    Column("submitted", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("content", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("operation", Integer),
    Column("held_for", Text, index=True),
)

receipts = Table(
    "receipts",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires", Text, nullable=False),
    Column("reply", LargeBinary, nullable=False),
    Index("receipts_by_expiry", "expires"),
)

hosting = Table(
    "hosting",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("expires", Text),
)

BESIDE_THE_LOG = [table for table in metadata.tables.values() if table is not events]
"""What a backup holds and an export doesn't."""
