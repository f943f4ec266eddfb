"""PostgreSQL stops, or a commit is cut short: the GM is told what is known, and no more."""

import datetime as dt
import sqlite3
import subprocess
import sys

import pytest
from sqlalchemy import Connection, event

from league import StoreError
from league.actions import access
from league.actions.cards import schedule
from league.remedies import worded
from tests.support.gm import Gm, writing
from tests.support.postgres import Cluster

UNKNOWN = "can't tell which. look at `league history`"


@pytest.fixture(scope="module")
def server():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.fixture
def hosted(server):
    gm = Gm(server.new_database())
    gm("init Test")
    return gm


def announce(gm, mishap):
    """What is said when a mishap befalls the connection, once a card has been written on it."""

    def write():
        with access.opened(gm.location) as database, writing(database) as work:
            schedule.new_card(work, "One", dt.date(2027, 1, 8))
            mishap(work.log.connection)

    with pytest.raises(StoreError) as failure:
        write()
    hint = worded(failure.value.hint, lambda step: f"`league {step.command}`")
    return f"{failure.value.message} {hint}"


def at_the_commit(mishap):
    return lambda connection: event.listen(connection, "commit", mishap)


def test_the_server_stops_before_the_commit(server, hosted):
    said = announce(hosted, lambda _: server.stop())
    server.start()
    assert "the server stopped answering" in said
    assert (hosted.json("card list"), hosted.json("verify")["ok"]) == ([], True)


@pytest.mark.parametrize("saved", [False, True])
def test_the_server_stops_during_the_commit(server, hosted, saved):
    def stop(connection):
        if saved:  # and its answer never comes
            connection.connection.driver_connection.execute("COMMIT AND CHAIN")
        server.stop()

    said = announce(hosted, at_the_commit(stop))
    server.start()
    assert UNKNOWN in said
    assert ("One" in hosted("history"), hosted.json("verify")["ok"]) == (saved, True)


def test_the_server_stops_while_the_log_is_being_read(server):
    (gm := Gm(server.new_database()))("demo --weeks 1")
    command = [sys.executable, "-m", "league_cli", "--db", gm.location, "export", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(20_000)  # it can't get far ahead, as a pipe holds so little
        server.stop()
        rest, said = process.communicate()
    server.start()
    error, hint = said.decode().splitlines()
    assert (process.returncode, b'"head"' in rest) == (1, False)
    assert error.endswith("the server stopped answering.")
    assert "PostgreSQL is running" in hint


def test_ctrl_c_during_the_commit(either):
    def interrupt(_):
        raise KeyboardInterrupt

    assert UNKNOWN in announce(either, at_the_commit(interrupt))


def test_a_disk_that_fails_to_confirm_the_commit(empty):
    def fail(connection):
        def commit(_):
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorname = "SQLITE_IOERR_FSYNC"
            raise error

        connection.dialect.do_commit = commit

    assert UNKNOWN in announce(empty, fail)


def test_a_command_whose_fate_is_unknown_exits_with_a_code_of_its_own(empty, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Connection, "commit", interrupt)
    ran = empty.tries("card new One --date 2027-01-08")
    assert (ran.code, "can't tell which" in ran.err) == (4, True)
