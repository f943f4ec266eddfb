"""Running Alembic. Importing it is slow, so only creating or upgrading a league comes here."""

from importlib.resources import files
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from league.progress import tracked
from league.store.dialects import Dialect, Sqlite
from league.store.files import copy_league, replacing
from league.store.schema import VERSION_TABLE, metadata

_ALEMBIC = Lock()
"""Alembic keeps the migration in hand in module globals, so a process runs one at a time."""


def configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("league_migrations")).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    config = configuration()
    config.attributes["connection"] = connection
    with _ALEMBIC:
        command.upgrade(config, "head")


def is_known(revision: str) -> bool:
    scripts = ScriptDirectory.from_config(configuration())
    return revision in {script.revision for script in scripts.walk_revisions()}


def back_up(league: Dialect, connection: Connection, revision: str) -> str:
    """Copy a league that is about to be upgraded. Returns where the copy is, in words."""
    if not isinstance(league, Sqlite):
        return f"the schema {_copy_tables(connection, f'league_format_{revision}')}"
    path = Path(f"{league.path}.format-{revision}.backup")
    with replacing(path, league) as draft:
        copy_league(league, draft, path)
    return str(path)


def _copy_tables(connection: Connection, schema: str) -> str:
    """Copy the tables that can't be rebuilt into a new schema of the same PostgreSQL database."""
    inspector, run = inspect(connection), connection.exec_driver_sql
    while inspector.has_schema(schema):  # left by a league that was here before
        schema += "_again"
    run(f'CREATE SCHEMA "{schema}"')
    tables = [name for name in (VERSION_TABLE, *metadata.tables) if inspector.has_table(name)]
    for table in tracked(tables, "Backing up"):
        run(f'CREATE TABLE "{schema}"."{table}" (LIKE "{table}" INCLUDING ALL)')
        run(f'INSERT INTO "{schema}"."{table}" SELECT * FROM "{table}"')
    return schema
