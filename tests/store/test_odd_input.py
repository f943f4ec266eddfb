"""Text, paths and values that no database can hold are refused, and the league still opens."""

from datetime import UTC, date, datetime

import pytest

from league import League, LeagueError
from league.actions.access import opened
from league.promotion.xp import XpAwarded
from tests.support.gm import Gm, writing


@pytest.mark.parametrize("text", ["a\0b", "a\udcffb"], ids=["nul", "surrogate"])
def test_looking_up_what_is_not_text_is_refused(either, text):
    for command in ("card show", "match audit", "segment drop", "log --match"):
        message = either.refused(command, text)
        assert "control character" in message or "There is no" in message or "No segment" in message


def test_a_summary_may_mention_what_is_not_text(gm):
    with opened(gm.location) as database, writing(database) as work:
        work.open("Imported caf\udce9\x1b.csv")
        work.record(XpAwarded("x1", "w1", 1, "opening", None))
    assert gm.json("history")[-1]["summary"] == "Imported caf??.csv"


def test_a_fact_that_could_not_be_read_back_is_never_written(gm):
    before = gm.events()
    with League(gm.location) as league:
        with pytest.raises(LeagueError, match="points"):
            league.award_xp("Ace", 1.5, reason="half a promo")
        with pytest.raises(LeagueError, match="date"):
            league.new_card("Night", datetime(2027, 1, 8, 19, 30, tzinfo=UTC))
        assert gm.events() == before
        assert league.new_card("Night", date(2027, 1, 8)).id == "c1"
        assert league.verify().ok


@pytest.mark.parametrize(
    "address",
    [
        "postgresql:/gm:hunter2@127.0.0.1/x",
        "gm:hunter2@127.0.0.1/x",
        "host=127.0.0.1 user=gm password=hunter2",
        "postgresql://gm:hunter2@/x?port=none",
    ],
)
def test_a_mistyped_address_is_neither_repeated_nor_made_a_file(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in ("status", "init Test"):
        ran = Gm(address).tries(command)
        assert (ran.code, "hunter2" in ran.err, list(tmp_path.iterdir())) == (1, False, [])


@pytest.mark.parametrize("command", ["export", "restore"])
def test_an_address_in_place_of_a_file_is_not_repeated(gm, command):
    assert "hunter2" not in gm.refused(command, "postgresql://gm:hunter2@127.0.0.1/x")


@pytest.mark.parametrize("path", ["a\0b", "~nobody-at-all/league.db"], ids=["nul", "home"])
def test_an_impossible_path_is_refused(gm, path):
    for command in ("export", "backup", "restore"):
        gm.refused(command, path)
    assert Gm(path).tries("init Test").code == 1


def test_no_league_is_made_beside_another_leagues_wal_file(tmp_path):
    (left := tmp_path / "league.db-wal").write_bytes(b"pages of a deleted league")
    ran = Gm(tmp_path / "league.db").tries("init Test")
    assert (ran.code, list(tmp_path.iterdir())) == (1, [left])
    assert "left behind" in ran.err


def test_a_database_with_no_encoding_holds_a_league(cluster):
    import psycopg

    with psycopg.connect(cluster.address("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    gm = Gm(cluster.address("plain"))
    gm("init Test")
    gm.enter("Halcón")
    assert [wrestler["name"] for wrestler in gm.json("wrestler list")] == ["Halcón"]
    assert gm.json("verify")["ok"]
