"""A reader keeps the league as it stood when it began, whatever is done beside it."""

import os
import shutil
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from league import League
from league.actions import access
from league.reports.backups.drift import drift
from league.store.database import Database
from league.store.log import Log
from tests.support.gm import Gm
from tests.support.postgres import run_sql
from tests.survival import workers
from tests.survival.processes import CONTEXT

posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX system's modes and locks")

HUNG = 120


def test_a_rebuild_neither_waits_for_a_reader_nor_changes_what_it_sees(either):
    either.enter("Ace", "Bull")
    with access.opened(either.location) as database, access.reading(database) as view:
        either.enter("Crow")
        either("rebuild")
        assert list(drift(view.log)) == []
        assert view.connection.exec_driver_sql("SELECT count(*) FROM wrestlers").scalar() == 2


def test_a_reader_does_not_wait_for_a_rebuild(either):
    either.enter("Ace", "Bull")
    with access.opened(either.location) as database, database.transaction(write=True) as writer:
        access.rebuilding.rebuild(writer, Log(writer))
        assert either.json("verify")["notes"] == ["Every report's table equals its rebuild."]


def test_a_table_is_made_again_after_the_readers_under_way_and_before_the_next(cluster):
    (gm := Gm(cluster.new_database()))("init Test")
    gm.enter("Ace", "Bull")
    run_sql(gm.location, "ALTER TABLE wrestlers ADD COLUMN older text")

    def until_waiting(count):
        deadline = time.monotonic() + HUNG
        while run_sql(gm.location, "SELECT count(*) FROM pg_locks WHERE NOT granted") < [(count,)]:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def wrestlers(connection):
        return connection.exec_driver_sql("SELECT count(*) FROM wrestlers").scalar()

    def read():
        with access.reading(database) as view:
            return wrestlers(view.connection)

    with closing(Database.open(gm.location)) as database, ThreadPoolExecutor(2) as threads:
        with access.reading(database) as view:
            rebuilt = threads.submit(access.rebuild, database)
            until_waiting(1)
            later = threads.submit(read)
            until_waiting(2)
            assert wrestlers(view.connection) == 2
        assert (later.result(), rebuilt.exception()) == (2, None)


@pytest.fixture(params=[0o755, 0o777], ids=["in a closed folder", "in an open folder"])
def shared(request, demo):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        Path(folder).chmod(request.param)
        yield Gm(shutil.copy(demo.location, folder))


@contextmanager
def onlooker(work, gm):
    """Has another process, which may not write to the league, do the work. Gives a pipe to it."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=work, args=(gm.location, theirs))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


@posix
def test_a_read_only_reader_keeps_its_snapshot_while_the_gm_writes_much(shared):
    events = shared.events()
    with onlooker(workers.check_after_a_pause, shared) as pipe:
        pipe.recv()
        shared("xp award 'Big Tom' 1 --reason promo")
        shared("rebuild")
        # More than the 1,000 pages after which SQLite would by itself write to the league's file.
        shared.sql("CREATE TABLE ballast AS SELECT zeroblob(5000000)")
        pipe.send("go on")
        assert pipe.recv() == (events, [], events + 2)
    shared("status")
    assert [file.name for file in Path(shared.location).parent.iterdir()] == ["league.db"]


@posix
def test_a_file_that_another_program_changes_under_a_read_only_reader_is_not_damage(shared):
    with onlooker(workers.check_after_a_pause, shared) as pipe:
        pipe.recv()
        with closing(sqlite3.connect(shared.location, isolation_level=None)) as other:
            other.executescript("DELETE FROM matches; VACUUM; PRAGMA wal_checkpoint")
        pipe.send("go on")
        assert pipe.recv() == "busy"


@posix
def test_read_only_readers_never_fail_while_the_gm_opens_and_closes_the_league(shared):
    with onlooker(workers.read_until_told, shared) as pipe, League(shared.location) as league:
        pipe.recv()
        for _ in range(int(os.environ.get("LEAGUE_TURNS", 40))):
            league.execute("xp.award", names=["Big Tom"], points=1, reason="promo")
        pipe.send("stop")
        assert pipe.recv() == {shared.events()}
