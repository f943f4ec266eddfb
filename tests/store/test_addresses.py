"""Every way of saying where a league is."""

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote

import pytest

from league.store.dialects import sqlite_uri
from tests.support.gm import Gm
from tests.support.postgres import free_port


@pytest.fixture(scope="module")
def database(cluster):
    Gm(address := cluster.new_database())("init Hosted")
    return address.rpartition("/")[2]


@pytest.mark.parametrize(
    "form",
    [
        "host=127.0.0.1 port={port} dbname={database} user=league password='hunter2 x'",
        " dbname = {database} host={folder} port={port} user=league",
        "host=127.0.0.1,127.0.0.1 port={down},{port} dbname={database} user=league",
        "host=127.0.0.1,127.0.0.1 port={port} dbname={database} user=league",
        "postgresql://league:hunter2@127.0.0.1:{down},127.0.0.1:{port}/{database}?pgbouncer=true",
        "postgresql://league@{escaped}:{port}/{database}",
        "postgresql:///{database}?host={folder}&port={port}&user=league&password=hunter2",
        "postgres://league:hunter2/%x@127.0.0.1:{port}/{database}?pgbouncer=true&sslmode=disable",
        "postgresql+psycopg://league@127.0.0.1:{port}/{database}?connect_timeout=3",
    ],
)
def test_an_address_reaches_its_league_and_is_shown_without_its_password(
    cluster, database, form, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    places = {"folder": cluster.folder, "escaped": quote(str(cluster.folder), safe="")}
    gm = Gm(form.format(port=cluster.port, down=free_port(), database=database, **places))
    assert gm("status").startswith("Hosted")
    said = gm.tries("init Again").err
    assert ("already exists" in said, database in said, "hunter2" in said) == (True, True, False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "address",
    [
        "host=127.0.0.1 password='hunter2",
        "host=127.0.0.1 port=hunter2",
        "Server=127.0.0.1;Database=league;Pwd=hunter2",
        "postgresql://gm:p@hunter2@127.0.0.1:1,127.0.0.1:2/x",
    ],
)
def test_what_is_meant_as_an_address_is_never_made_a_file(address, gm, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for ran in (Gm(address).tries("init Test"), gm.tries("export", address)):
        assert (ran.code, "address" in ran.err, "hunter2" in ran.err) == (1, True, False)
    assert list(tmp_path.iterdir()) == []


def test_a_league_that_an_earlier_version_named_like_an_address_still_opens(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Gm("./dbname=league")("init Filed")
    assert Gm("dbname=league")("status").startswith("Filed")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\a b.db"), "file:////nas/share/a%20b.db"),
        (PureWindowsPath(r"C:\GM\league.db"), "file:///C:/GM/league.db"),
        (PurePosixPath("/gm/100%?#é.db"), "file:///gm/100%25%3F%23%C3%A9.db"),
    ],
)
def test_a_path_is_given_to_sqlite_with_no_host(path, uri):
    assert sqlite_uri(path) == uri
    with closing(sqlite3.connect(f"{uri}?mode=memory", uri=True)):  # which refuses any host
        pass
