"""When the disk or the server fails, the GM is told so and nothing is lost."""

import datetime as dt
import os
from pathlib import Path

import pytest
from sqlalchemy import event

from league import StoreError
from league.actions import access, cards
from league.store.dialects import Sqlite
from tests.support.gm import Gm
from tests.support.next_format import next_format, write_migrations
from tests.support.postgres import Cluster


def test_a_full_disk(demo, monkeypatch):
    demo("card import", Path(__file__).parents[2] / "fixtures" / "card.toml")
    connect = Sqlite.connect

    def with_no_room_to_grow(self):
        connection = connect(self)
        connection.execute("PRAGMA max_page_count = 1")  # which SQLite raises to the present size
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Sqlite, "connect", with_no_room_to_grow)
        assert "the disk is full" in demo.refused("card run next")
    demo("card run next")
    assert demo.json("verify --quick")["ok"]


def test_a_read_only_league_can_be_read_but_not_written(demo, monkeypatch):
    before = Path(demo.location).read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions don't bind root, as CI is
    assert len(demo.json("standings")) == 12
    ran = demo.tries("title new Hardcore")
    assert (ran.code, "read-only" in ran.err) == (1, True)
    assert Path(demo.location).read_bytes() == before


@pytest.mark.parametrize(
    "command", ["standings", "match show m1", "card new Next --date 2028-01-01"]
)
def test_a_damaged_file(demo, command):
    file = Path(demo.location)
    file.write_bytes(file.read_bytes()[:30_000])
    ran = demo.tries(command)
    assert (ran.code, "the file is damaged" in ran.err) == (1, True)


@pytest.fixture
def own_cluster():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.mark.parametrize(
    ("at_the_commit", "said"), [(False, "PostgreSQL is running"), (True, "can't tell which")]
)
def test_postgresql_stopping_mid_command(own_cluster, at_the_commit, said):
    gm = Gm(own_cluster.new_database())
    gm("init Test")

    def announce():
        with access.opened(gm.location) as database, access.writing(database) as desk:
            cards.new_card(desk, "One", dt.date(2027, 1, 8))
            if at_the_commit:
                event.listen(desk.log.connection, "commit", lambda _: own_cluster.stop())
            else:
                own_cluster.stop()

    with pytest.raises(StoreError) as failure:
        announce()
    own_cluster.start()
    assert said in f"{failure.value.message} {failure.value.hint}"
    assert (gm.json("card list"), gm.json("verify")["ok"]) == ([], True)


def test_an_older_league_is_backed_up_and_then_migrated(demo, tmp_path):
    before = demo.reports()
    with next_format(write_migrations(tmp_path / "migrations")):
        assert demo.reports() == before
        assert demo.sql("SELECT count(*) FROM digests") == [(demo.events(),)]
    (backup,) = Path(demo.location).parent.glob("*.backup")
    assert Gm(backup).reports() == before
