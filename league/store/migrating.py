"""Running Alembic. Importing it is slow, so only creating or upgrading a league comes here."""

import sqlite3
from contextlib import closing
from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from league.errors import StoreError
from league.store.database import Database
from league.store.dialects import Sqlite


def configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("league_migrations")).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    config = configuration()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def upgrade(database: Database, revision: str) -> None:
    """Bring an older league up to date in one transaction, keeping a copy of its file."""
    scripts = ScriptDirectory.from_config(configuration())
    if revision not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(
            f"{database.name} was written by a newer League (its format is {revision}).",
            "upgrade League to open it. It has not been changed.",
        )
    with database.transaction(write=True) as connection:
        if isinstance(file := database.dialect, Sqlite):
            copy = f"{file.path}.format-{revision}.backup"
            with closing(file.connect()) as source, closing(sqlite3.connect(copy)) as target:
                source.backup(target)
        migrate(connection)
