"""Finding, opening and creating a league, and what is said when that fails."""

import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from league.store import dialects
from league.store.database import Database
from league_cli.main import run
from tests.support.gm import Gm


def refusal(location, command="status"):
    ran = Gm(location).tries(command)
    assert (ran.code, ran.out) == (1, "")
    assert "\nHint: " in ran.err
    return ran.err


def test_reading_never_creates_a_league(tmp_path):
    assert "There is no league at" in refusal(tmp_path / "typo.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("content", [b"", b"name,strength\n" * 100])
def test_a_file_that_is_not_a_league_is_refused_and_left_alone(tmp_path, content):
    (file := tmp_path / "roster.csv").write_bytes(content)
    assert "not a league" in refusal(file)
    assert "already exists" in refusal(file, "init Test")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (content, [file])


def test_another_programs_database_is_not_a_league(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE events (id)")
    assert "not a league" in refusal(tmp_path / "other.db")


def test_a_league_is_never_created_over_another(either):
    for command in ("init Again", "demo --weeks 0"):
        assert "already exists" in either.refused(command)


def test_a_dry_run_or_a_refusal_founds_nothing(nowhere, tmp_path):
    Gm(nowhere)("init Test --dry-run")
    assert "empty" in refusal(nowhere, "init ' '")
    assert "league init" in refusal(nowhere)
    assert list(tmp_path.iterdir()) == []


def test_a_newer_format_is_refused_unchanged(either):
    either.sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer League" in refusal(either.location, "card new One --date 2027-01-08")


def test_a_server_that_is_down_is_named_without_its_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        for address in (
            f"gm:hunter2@127.0.0.1:{port}/x",
            f"gm@127.0.0.1:{port}/x?password=hunter2",
        ):
            message = refusal(f"postgresql://{address}")
            assert "PostgreSQL is running" in message
            assert "hunter2" not in message


@pytest.mark.parametrize(
    "address", ["mysql://gm:hunter2@127.0.0.1/x", "postgresql://gm:hunter2@127.0.0.1:port/x"]
)
def test_a_bad_address_is_not_repeated(address):
    assert "hunter2" not in refusal(address)


def test_a_locked_league_says_so_and_can_still_be_read(either, monkeypatch):
    monkeypatch.setattr(dialects, "WAIT_SECONDS", 0.05)
    with closing(Database.open(either.location)) as database, database.transaction(write=True):
        assert "still writing" in refusal(either.location, "title new World")
        assert either.json("title list") == []


def test_a_clean_exit_leaves_one_file(gm):
    gm("xp award Ace 1 --reason test")
    gm("status")
    assert [file.name for file in Path(gm.location).parent.iterdir()] == ["league.db"]


def test_the_league_is_the_flag_then_the_variable_then_the_nearest_file(
    tmp_path, monkeypatch, capsys
):
    def name(*flags):
        assert run(["status", *flags]) == 0
        return capsys.readouterr().out.splitlines()[0]

    for file in ("league", "variable", "flag"):
        Gm(tmp_path / f"{file}.db")(f"init {file}")
    (below := tmp_path / "week" / "one").mkdir(parents=True)
    monkeypatch.chdir(below)
    assert name() == "league"
    monkeypatch.setenv("LEAGUE_DB", str(tmp_path / "variable.db"))
    assert name() == "variable"
    assert name("--db", str(tmp_path / "flag.db")) == "flag"
