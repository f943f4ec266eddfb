"""Writers take turns, in one process and between several, and say when they are waiting."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier, Event

import pexpect
import pytest

from league.errors import Code, StoreError
from league.progress import watched_by
from league.store import dialects
from league.store.database import Database, creating
from tests.support.live import heed_ctrl_c

WAITING = "Waiting for another command to finish writing"
HUNG = 60

posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX terminal and signals")


@pytest.fixture
def database(either):
    either.sql("CREATE TABLE turns (turn INTEGER, writer INTEGER)")
    with closing(Database.open(either.location)) as opened:
        yield opened


@pytest.fixture(params=["the same", "another"])
def rival(request, either, database):
    """What holds the lock: the same open league, or another, as in another process."""
    with closing(Database.open(either.location)) as another:
        yield another if request.param == "another" else database


def write(database, writer, waiting=None):
    """Take the next turn. The event `waiting` is set when the writer says that it is."""

    def watch(items, doing, total):
        assert doing == WAITING
        waiting.set()
        return items

    with watched_by(waiting and watch), database.transaction(write=True) as connection:
        turn = connection.exec_driver_sql("SELECT count(*) FROM turns").scalar()
        connection.exec_driver_sql(f"INSERT INTO turns VALUES ({turn}, {writer})")


def turns(database):
    with database.transaction() as connection:
        return connection.exec_driver_sql("SELECT * FROM turns ORDER BY turn").all()


def test_forty_waiting_writers_let_readers_by_and_then_write_in_order(database, rival):
    with ThreadPoolExecutor(40) as threads, rival.transaction(write=True):
        writes = []
        for writer in range(40):
            writes.append(threads.submit(write, database, writer, waiting := Event()))
            assert waiting.wait(HUNG)
        assert turns(database) == []
    assert [each.exception() for each in writes] == [None] * 40
    assert turns(database) == [(turn, turn) for turn in range(40)]


def test_a_writer_that_gives_up_says_why_and_holds_nobody_up(database, rival, monkeypatch):
    with monkeypatch.context() as patch, rival.transaction(write=True):
        patch.setattr(dialects, "WAIT_SECONDS", 0.3)
        with pytest.raises(StoreError) as refusal:
            write(database, 1)
    assert refusal.value.code is Code.BUSY
    assert "after 0.3 seconds of waiting. Nothing was written." in refusal.value.message
    assert "a season's run, an import" in refusal.value.hint
    assert "Try again" in refusal.value.hint
    write(database, 2)
    assert turns(database) == [(0, 2)]


def test_a_writer_that_need_not_wait_says_nothing(database):
    write(database, 1, waiting := Event())
    assert not waiting.is_set()


def test_an_interrupted_writer_leaves_the_queue(database, rival):
    def interrupt(items, doing, total):
        raise KeyboardInterrupt

    with rival.transaction(write=True), watched_by(interrupt), pytest.raises(KeyboardInterrupt):  # noqa: SIM117
        with database.transaction(write=True):
            pytest.fail("it was given a lock that is held")
    write(database, 2)
    assert turns(database) == [(0, 2)]


def test_too_many_readers_are_refused_as_busy(cluster, monkeypatch):
    monkeypatch.setattr(dialects, "WAIT_SECONDS", 0.1)
    database = Database(dialects.dialect_for(cluster.new_database()))
    with closing(database), pytest.raises(StoreError) as refusal, ExitStack() as readers:
        [readers.enter_context(database.transaction()) for _ in range(40)]
    assert refusal.value.code is Code.BUSY


def test_leagues_can_be_created_side_by_side(tmp_path):
    together = Barrier(6)

    def create(number):
        together.wait(HUNG)
        with creating(tmp_path / f"{number}.db") as connection:
            return connection.exec_driver_sql("SELECT count(*) FROM events").scalar()

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(create, range(6))) == [0] * 6


@posix
@pytest.mark.parametrize(("interrupted", "code", "titles"), [(True, 130, 0), (False, 0, 1)])
def test_a_terminal_is_told_of_the_wait_and_can_end_it(either, database, interrupted, code, titles):
    command = ["-m", "league_cli", "--db", either.location, "title", "new", "World"]
    with database.transaction(write=True):
        child = pexpect.spawn(
            sys.executable,
            command,
            HUNG,
            env=os.environ | {"TERM": "xterm"},
            preexec_fn=heed_ctrl_c,
        )
        child.expect(WAITING)
        if interrupted:
            child.sendintr()
            child.expect(pexpect.EOF)
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, len(either.json("title list"))) == (code, titles)


def test_another_process_gets_a_turn_among_threads_that_never_stop(either, database):
    done = Event()

    def keep_writing(writer):
        while not done.is_set():
            write(database, writer)

    command = [sys.executable, "-m", "league_cli", "--db", either.location, "title", "new", "World"]
    with ThreadPoolExecutor(8) as threads:
        writers = [threads.submit(keep_writing, writer) for writer in range(8)]
        try:
            ran = subprocess.run(command, capture_output=True, text=True, timeout=HUNG)
        finally:
            done.set()
    assert (ran.returncode, [each.exception() for each in writers]) == (0, [None] * 8), ran.stderr
    taken = [turn for turn, _ in turns(database)]
    assert taken == list(range(len(taken)))
