"""A league made by an older League is backed up, and then migrated."""

from contextlib import closing

import pytest

from league import League, StoreError
from league.store import schema
from league.store.database import Database
from league.store.dialects import dialect_for
from tests.support.gm import Gm
from tests.support.next_format import next_format, write_migrations


@pytest.fixture
def migrations(tmp_path):
    return write_migrations(tmp_path / "migrations")


@pytest.fixture
def older(either):
    either.enter("Ace", "Bull")
    either.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    return either


def backup_of(gm):
    """Its name, and a GM who uses it with today's League."""
    if "://" not in gm.location:
        return (path := f"{gm.location}.format-{schema.REVISION}.backup"), Gm(path)
    name = f"league_format_{schema.REVISION}"
    return name, Gm(f"{gm.location}?options=-csearch_path%3D{name}")


def test_it_is_backed_up_and_then_migrated(older, migrations, caplog):
    before = older.reports()
    with next_format(migrations):
        assert older.reports() == before
        assert older.sql("SELECT count(*) FROM digests") == [(older.events(),)]
    name, backup = backup_of(older)
    (note,) = caplog.messages
    assert name in note
    assert backup.reports() == before
    assert backup.json("verify")["ok"]


def test_a_command_that_waited_for_another_to_migrate_keeps_its_backup(older, migrations, caplog):
    with next_format(migrations), closing(Database(dialect_for(older.location))) as waiting:
        older("title new World")
        waiting.upgrade(schema.REVISION)
    assert len(caplog.messages) == 1
    assert backup_of(older)[1].json("title list") == []


def test_a_migration_that_fails_changes_nothing(older, migrations):
    before = older.reports()
    with (migrations / "versions" / "next.py").open("a") as script:
        script.write('    op.execute("DELETE FROM events")\n')
    with next_format(migrations):
        ran = older.tries("status")
    assert (ran.code, "must first be upgraded" in ran.err) == (1, True)
    assert older.reports() == before
    assert older.tries("status").err == ""


@pytest.mark.parametrize("change", ["migration", "projections"])
def test_a_league_held_open_stops_once_a_newer_league_has_upgraded_it(older, migrations, change):
    with League(older.location) as held:
        if change == "migration":
            with next_format(migrations):
                older("status")
        else:
            older.sql("UPDATE projection_version SET version = version + 1")
        for use in (held.standings, lambda: held.new_title("World")):
            with pytest.raises(StoreError, match="another version of League"):
                use()
