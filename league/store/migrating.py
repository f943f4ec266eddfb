"""Running Alembic. Importing it is slow, so only creating or upgrading a league comes here."""

from importlib.resources import files
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from league.progress import tracked
from league.store.dialects import Dialect, Sqlite, exclude_readers
from league.store.files import copy_league, replacing
from league.store.privileges import keeping_privileges, privileges_on, set_privileges
from league.store.schema import VERSION_TABLE, metadata, secrets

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


def upgrade(connection: Connection) -> None:
    """Migrate a league that others may be using. A new table is as private as the secrets."""
    exclude_readers(connection)
    with keeping_privileges(connection, like=secrets.name):
        migrate(connection)


def is_known(revision: str) -> bool:
    scripts = ScriptDirectory.from_config(configuration())
    return revision in {script.revision for script in scripts.walk_revisions()}


def back_up(league: Dialect, connection: Connection, revision: str) -> str:
    """Copy a league that is about to be upgraded. Returns where the copy is, in words."""
    if not isinstance(league, Sqlite):
        return _copy_tables(connection, f"league_format_{revision}")
    path = Path(f"{league.path}.format-{revision}.backup")
    with replacing(path, league) as draft:
        copy_league(league, draft, path)
    return str(path)


def _copy_tables(connection: Connection, name: str) -> str:
    """Copy the tables that can't be rebuilt, within the same PostgreSQL database.

    They go in a new schema or, for a user who may not make one, beside the league's own.
    """
    inspector, run = inspect(connection), connection.exec_driver_sql
    while inspector.has_schema(name) or inspector.has_table(f"{name}_events"):
        name += "_again"  # left by a league that was here before
    if run("SELECT has_database_privilege(current_database(), 'CREATE')").scalar():
        run(f"CREATE SCHEMA {name}")
        prefix, place = f"{name}.", f"the schema {name}"
    else:
        prefix, place = f"{name}_", f"the tables whose names begin {name}_"
    tables = [table for table in (VERSION_TABLE, *metadata.tables) if inspector.has_table(table)]
    for table in tracked(tables, "Backing up"):
        run(f"CREATE TABLE {prefix}{table} (LIKE {table} INCLUDING ALL)")
        run(f"INSERT INTO {prefix}{table} SELECT * FROM {table}")
        set_privileges(connection, prefix + table, privileges_on(connection, table))
    return place
