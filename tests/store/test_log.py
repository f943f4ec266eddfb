"""The log itself, on each database."""

import datetime as dt
import hashlib
import json
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from league import League, LeagueError, StoreError
from league.actions import access
from league.actions.cards import schedule
from league.events import EVENT_TYPES
from league.promotion.settings import LeagueFounded
from league.store import codec, schema
from league.store.chain import Entry
from league.store.database import Database
from league.store.migrating import configuration
from league.store.operations import cancelled
from tests.support.gm import Gm, writing

COLUMNS = "position, operation, stream, version, type, schema, fact, data, hash"


def test_each_hash_covers_the_one_before_and_every_other_column(either):
    either.enter("Åsa", "Bull")
    either("card new One --date 2027-01-08")
    either("card book One 'Åsa vs Bull'")
    either("card run One")
    previous = bytes(32)
    rows = either.sql(f"SELECT {COLUMNS} FROM events ORDER BY position")
    for *columns, stored in rows:
        previous = hashlib.sha256(previous + "\n".join(map(str, columns)).encode()).digest()
        assert bytes(stored) == previous
    assert [row.position for row in rows] == list(range(1, len(rows) + 1))
    assert {"die.rolled", "choice.made", "match.booked"} <= {row.type for row in rows}


def test_data_is_canonical_json_with_no_floats(demo):
    for (data,) in demo.sql("SELECT data FROM events"):
        value = json.loads(data, parse_float=pytest.fail)
        assert data == json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


@pytest.mark.parametrize("change", ["UPDATE events SET type = 'x'", "DELETE FROM events"])
def test_the_database_refuses_to_change_an_event(either, change):
    with pytest.raises(StoreError, match="append-only"):
        either.sql(change)


def test_a_command_that_fails_late_writes_nothing(either):
    def announce_and_fail(database):
        with writing(database) as work:
            schedule.new_card(work, "One", dt.date(2027, 1, 8))
            work.log.flush()
            work.view.save()
            raise KeyboardInterrupt

    before = either.events()
    with access.opened(either.location) as database, pytest.raises(KeyboardInterrupt):
        announce_and_fail(database)
    assert (either.events(), either.json("card list")) == (before, [])


def test_the_same_seed_gives_the_same_matches_on_both_databases(cluster, tmp_path):
    here, there = Gm(tmp_path / "league.db"), Gm(cluster.new_database())
    play = "SELECT stream, type, data FROM events WHERE stream <> 'operations' ORDER BY position"
    for gm in (here, there):
        gm("demo --weeks 2 --seed 7")
    assert here.sql(play) == there.sql(play)
    assert here.reports() == there.reports()


def test_rebuild_changes_no_report_and_needs_only_the_log(nowhere):
    gm = Gm(nowhere)
    gm("demo --weeks 2")
    gm("wrestler rename 'Big Tom' Thomas")
    before, events = gm.reports(), gm.events()
    gm.sql("DELETE FROM matches", "DELETE FROM wrestlers", "UPDATE lineages SET document = '{'")
    assert "league rebuild" in gm.refused("card show c1")
    gm("rebuild")
    assert (gm.reports(), gm.events()) == (before, events)


def test_projections_of_another_version_are_rebuilt_on_opening(either):
    either.enter("Ace")
    either.sql("DELETE FROM wrestlers", "UPDATE projection_version SET version = -1")
    assert [wrestler["name"] for wrestler in either.json("wrestler list")] == ["Ace"]


@pytest.mark.parametrize("table", ["wrestlers", "appearances", "projection_version"])
def test_a_missing_table_is_rebuilt_on_opening(either, table):
    either.enter("Ace")
    either.sql(f"DROP TABLE {table}")
    assert [wrestler["name"] for wrestler in either.json("wrestler list")] == ["Ace"]
    assert either.json("verify")["ok"]


def test_writers_at_once_take_turns_and_spend_xp_only_once(either):
    either.enter("Ace")
    either("xp award Ace 4 --reason start")
    spend = [
        sys.executable,
        "-m",
        "league_cli",
        "--db",
        either.location,
        "xp",
        "spend",
        "Ace",
        "endurance",
    ]
    writers = [
        subprocess.Popen(spend, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for _ in range(4)
    ]
    assert sorted(writer.wait() for writer in writers) == [0, 0, 1, 1]
    ace = either.json("wrestler show Ace")
    assert (ace["xp"]["balance"], ace["endurance"]) == (0, 38)


def test_ids_are_never_reused(either):
    either("card new One --date 2027-01-08")
    either("undo")
    assert either.json("card new Two --date 2027-01-08")["id"] == "c2"


def test_the_migrations_build_the_schema_that_the_code_expects(either):
    assert ScriptDirectory.from_config(configuration()).get_current_head() == schema.REVISION
    only_the_log = {
        "include_name": lambda name, kind, _: kind != "table" or name in schema.metadata.tables
    }
    with closing(Database.open(either.location)) as database, database.transaction() as connection:
        context = MigrationContext.configure(connection, opts=only_the_log)
        assert compare_metadata(context, schema.metadata) == []


def test_an_old_schema_version_is_upcast_when_read(monkeypatch):
    monkeypatch.setitem(EVENT_TYPES, "league.begun", LeagueFounded)
    monkeypatch.setattr(LeagueFounded, "SCHEMA", 2)
    monkeypatch.setitem(codec.UPCASTERS, ("league.begun", 1), lambda old: {"name": old["called"]})
    entry = Entry(2, 1, "league", 1, "league.begun", 1, 1, '{"called":"Old"}', b"")
    assert codec.decode(entry) == LeagueFounded("Old")
    with pytest.raises(LeagueError, match="doesn't know"):
        codec.decode(entry._replace(schema=3))


def test_an_undo_that_is_undone_cancels_nothing():
    assert cancelled([(5, 3)]) == {3}
    assert cancelled([(5, 3), (6, 5)]) == {5}
    assert cancelled([(5, 3), (6, 5), (7, 3)]) == {5, 3}


def test_sql_in_a_name_stays_a_name(either):
    name = "Bobby'); DROP TABLE events; -- 100% :x %s ?"
    either.enter(name)
    with League(either.location) as league:
        assert league.wrestler(name).name == name
