"""Running Alembic. Importing it is slow, so only creating or upgrading a league comes here."""

import logging
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from league.errors import LeagueError, StoreError
from league.progress import tracked
from league.store.database import VERSION_TABLE, Database, revision_of
from league.store.dialects import Sqlite
from league.store.files import copy_league, replacing
from league.store.schema import metadata


def configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("league_migrations")).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    config = configuration()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def upgrade(database: Database, revision: str) -> None:
    """Back up an older league, and then bring it up to date in one transaction."""
    scripts = ScriptDirectory.from_config(configuration())
    if revision not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(
            f"{database.name} was written by a newer League (its format is {revision}).",
            "upgrade League to open it. It has not been changed.",
        )
    try:
        with database.transaction(write=True) as connection:
            if revision_of(connection) != revision:
                return  # another command has just done it, and its backup must stand
            backup = _back_up(database, connection, revision)
            migrate(connection)
    except LeagueError as error:
        message = f"{error.message} It must first be upgraded, as an older League made it."
        raise StoreError(message, error.hint) from error
    # With no logging set up, Python prints a warning to stderr as it is.
    logging.getLogger("league").warning(
        "Note: %s was upgraded for this version of League. It is kept as it was in %s.",
        database.name,
        backup,
    )


def _back_up(database: Database, connection: Connection, revision: str) -> str:
    """Returns where, in words."""
    if not isinstance(league := database.dialect, Sqlite):
        return f"the schema {_copy_tables(connection, f'league_format_{revision}')}"
    path = Path(f"{league.path}.format-{revision}.backup")
    with replacing(path, database) as draft:
        copy_league(league, draft, path)
    return str(path)


def _copy_tables(connection: Connection, schema: str) -> str:
    """Those that can't be rebuilt, into a new schema of the same PostgreSQL database."""
    inspector, run = inspect(connection), connection.exec_driver_sql
    while inspector.has_schema(schema):  # left by a league that was here before
        schema += "_again"
    run(f'CREATE SCHEMA "{schema}"')
    tables = [name for name in (VERSION_TABLE, *metadata.tables) if inspector.has_table(name)]
    for table in tracked(tables, "Backing up"):
        run(f'CREATE TABLE "{schema}"."{table}" (LIKE "{table}" INCLUDING ALL)')
        run(f'INSERT INTO "{schema}"."{table}" SELECT * FROM "{table}"')
    return schema
