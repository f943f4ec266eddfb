"""A League from the future, with one more migration than this one has."""

import shutil
from contextlib import contextmanager
from unittest.mock import patch

from league.store import database, migrating, schema
from tests.support.requirements import ROOT

MIGRATION = f'''
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{schema.REVISION}"


def upgrade():
    op.create_table("digests", sa.Column("hash", sa.LargeBinary))
    op.execute("INSERT INTO digests SELECT hash FROM events")
    op.add_column("secrets", sa.Column("note", sa.Text))
'''


def write_migrations(folder):
    shutil.copytree(ROOT / "migrations", folder)
    (folder / "versions" / "next.py").write_text(MIGRATION)
    return folder


@contextmanager
def next_format(migrations):
    """With None, today's League."""
    if migrations is None:
        yield
        return
    with (
        patch.object(migrating, "files", lambda _: migrations),
        patch.object(database, "REVISION", "next"),
    ):
        yield
