"""A full disk, a read-only file or a damaged one: the GM is told so, and nothing is lost."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from league.store.dialects import Sqlite
from league_cli.printing import output
from tests.support.gm import Gm
from tests.support.next_format import write_migrations
from tests.support.requirements import ROOT
from tests.survival import workers
from tests.survival.processes import apart

posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX system's limits and modes")


def refusal(ran):
    assert (ran.code, ran.out, ran.err[:7]) == (1, "", "Error: "), ran
    assert "\nHint: " in ran.err
    return ran.err


def files_beside(gm):
    return {file.name: file.read_bytes() for file in Path(gm.location).parent.iterdir()}


def test_a_disk_that_sqlite_finds_full(demo, monkeypatch, tmp_path):
    demo("card import", ROOT / "fixtures" / "card.toml")
    connect, most_pages = Sqlite.connect, 1  # which SQLite raises to the present size

    def with_limited_room(self):
        connection = connect(self)
        connection.execute(f"PRAGMA max_page_count = {most_pages}")
        return connection

    monkeypatch.setattr(Sqlite, "connect", with_limited_room)
    gm = Gm(shutil.copy(demo.location, tmp_path))
    assert "the disk is full" in gm.refused("card run next")
    most_pages = 1_000_000
    gm("card run next")
    assert gm.json("verify --quick")["ok"]


@posix
@pytest.mark.parametrize(
    "command",
    [
        "card run next",
        "rebuild",
        "export {folder}/earlier.jsonl",
        "backup {folder}/earlier.db",
        "restore {folder}/earlier.jsonl --db {folder}/new.db",
        "demo --db {folder}/new.db",
        "status",
    ],
)
def test_a_write_that_the_system_refuses_changes_no_file(demo, tmp_path, command):
    folder = Path(demo.location).parent
    demo("export", folder / "earlier.jsonl")
    demo("backup", folder / "earlier.db")
    demo("card import", ROOT / "fixtures" / "card.toml")
    migrations = write_migrations(tmp_path / "migrations") if command == "status" else None
    before = files_beside(demo)
    command = command.format(folder=folder)
    said = refusal(apart(workers.run_with_little_room, demo.location, command, 50_000, migrations))
    assert "free space" in said
    assert files_beside(demo) == before


@pytest.mark.parametrize("command", ["verify --quick", "undo", "standings --as-of 2027-01-10"])
def test_a_full_temporary_folder_is_not_blamed_on_the_league(demo, monkeypatch, command):
    connect = sqlite3.connect

    def with_no_room_for_scratch(name, **options):
        connection = connect(name, **options)
        if name == "":
            connection.execute("PRAGMA max_page_count = 5")
        return connection

    monkeypatch.setattr(sqlite3, "connect", with_no_room_for_scratch)
    assert "temporary folder" in demo.refused(command)


@posix
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_a_read_only_league_can_be_read_but_not_written(demo, folder_mode):
    writes = ["title new Hardcore", "undo", "rebuild"]
    reads = ["standings", "standings --as-of 2027-01-10", "verify --quick"]
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        frozen = Gm(shutil.copy(demo.location, folder))
        Path(frozen.location).chmod(0o444)
        Path(folder).chmod(folder_mode)
        before, expected = files_beside(frozen), [demo(command) for command in reads]
        ran = apart(workers.run_unprivileged, frozen.location, writes + reads, demo.location)
        assert files_beside(frozen) == before
    assert all("read-only" in refusal(write) for write in ran[: len(writes)])
    assert [read.out for read in ran[len(writes) :]] == expected


@pytest.mark.parametrize(
    "command", ["standings", "match show m1", "card new Next --date 2028-01-01", "rebuild"]
)
def test_a_file_cut_short(demo, command):
    file = Path(demo.location)
    file.write_bytes(remains := file.read_bytes()[:30_000])
    assert "the file is damaged" in refusal(demo.tries(command))
    assert file.read_bytes() == remains


def spoil_the_first_page_of(gm, name):
    with closing(sqlite3.connect(gm.location)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, [name]).fetchone()
    with Path(gm.location).open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def test_a_spoiled_page_of_the_log_is_never_copied_as_if_sound(demo, tmp_path):
    spoil_the_first_page_of(demo, "events")
    for command in ("export", "backup"):
        assert "damaged" in refusal(demo.tries(command, tmp_path / "copy"))
    assert list(tmp_path.iterdir()) == []
    assert demo.tries("verify").code == 3


def test_an_export_saves_a_league_whose_reports_are_spoiled(demo, tmp_path):
    before = demo.reports()
    spoil_the_first_page_of(demo, "matches")
    assert "league export" in refusal(demo.tries("match show m1"))
    assert "league export" in refusal(demo.tries("backup", tmp_path / "copy.db"))
    demo("export", tmp_path / "league.jsonl")
    (saved := Gm(tmp_path / "saved.db"))("restore", tmp_path / "league.jsonl")
    assert saved.reports() == before


def test_a_change_that_was_saved_but_not_printed_is_no_refusal(empty, monkeypatch):
    def write(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(output, "_print_json", write)
        ran = empty.tries("--json card new One --date 2027-01-08")
    assert (ran.code, "league history" in ran.err) == (4, True)
    assert len(empty.json("card list")) == 1
