"""Behind a pooler in transaction mode, where no session is League's own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest

from league import League
from league.store import dialects
from league.store.database import Database
from tests.support.gm import Gm
from tests.support.next_format import next_format, write_migrations

LEFT_IN_A_SESSION = """
    SELECT name FROM pg_prepared_statements
    UNION ALL SELECT name FROM pg_cursors WHERE name <> ''
    UNION ALL SELECT name FROM pg_settings WHERE source = 'session' AND setting <> reset_val
              AND name NOT IN ('application_name', 'client_encoding')  -- the pooler's own
    UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory'
    UNION ALL SELECT channel FROM pg_listening_channels() AS channel
    UNION ALL SELECT relname FROM pg_class WHERE relpersistence = 't'
"""


@pytest.fixture
def pooled(pooler):
    (gm := Gm(pooler.new_database()))("init Test")
    return gm


def left_in_each_session(address):
    """Four open transactions hold the whole pool, so each is in another session."""
    with ExitStack() as held:
        sessions = [held.enter_context(psycopg.connect(address)) for _ in range(4)]
        return [session.execute(LEFT_IN_A_SESSION).fetchall() for session in sessions]


def test_every_kind_of_command_works_and_leaves_nothing_in_a_session(pooler, tmp_path):
    gm, plain = Gm(pooler.new_database() + "?pgbouncer=true"), Gm(tmp_path / "plain.db")
    address = gm.location.partition("?")[0]
    left_in_each_session(address)  # so that there are four to take turns
    for each in (gm, plain):
        each("demo --weeks 1")
        each("xp award 'Big Tom' 1 --reason promo")
        each("undo")
        each("rebuild")
    assert gm.json("standings --as-of 2030-01-01") == plain.json("standings --as-of 2030-01-01")
    gm("export", tmp_path / "league.jsonl")
    gm("backup", tmp_path / "backup.db")
    Gm(pooler.new_database())("restore", tmp_path / "league.jsonl")
    with next_format(write_migrations(tmp_path / "migrations")):
        assert gm.json("verify")["ok"]
    assert left_in_each_session(address) == [[]] * 4


def test_writers_take_turns_and_lose_nothing(pooled):
    pooled.enter("Ace")

    def award(_):
        with League(pooled.location) as league:
            for _ in range(3):
                league.execute("xp.award", names=["Ace"], points=1, reason="promo")

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(award, range(6)))
    assert pooled.json("wrestler show Ace")["xp"]["balance"] == 18
    assert pooled.json("verify")["ok"]


def test_the_write_lock_holds_on_both_sides_of_the_pooler(cluster, pooler, monkeypatch):
    (direct := Gm(cluster.new_database()))("init Test")
    through = Gm(pooler.address_of(direct.location))
    monkeypatch.setattr(dialects, "WAIT_SECONDS", 0.05)
    for holder, waiter in ((direct, through), (through, direct), (through, through)):
        with closing(Database.open(holder.location)) as database, database.transaction(write=True):
            assert "still writing" in waiter.tries("title new World").err
    through("title new World")
