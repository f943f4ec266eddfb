"""Killed at any moment, a command has done all of its work or none.

LEAGUE_KILLS sets how many kills there are, shared among the commands and the two databases.
"""

import math
import os
import random
import shutil
import time
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import inspect

from league.store.database import Database, revision_of
from league.store.dialects import dialect_for
from tests.support.gm import SHEET, Gm
from tests.support.next_format import next_format, write_migrations
from tests.survival import workers
from tests.survival.processes import CONTEXT

COMMANDS = {
    "card run": "card run c2 --seed 1",
    "import": "results import {results} --create-missing",
    "correction": "match void m6 --reason test --later void",
    "rebuild": "rebuild",
    "migration": "status",
    "invitation": "player invite Sam",
    "revocation": "player revoke Kim",
    "inbox": "inbox accept i1",
}
KILLS = math.ceil(int(os.environ.get("LEAGUE_KILLS", "32")) / (2 * len(COMMANDS)))


def _booked(gm):
    gm("demo --weeks 2")
    for _ in ("the XP", "the running of the second card"):
        gm("undo")
    _with_a_player(gm)


def _with_a_player(gm):
    gm("player invite Kim")
    gm(f"wrestler submit Newcomer --player Kim {SHEET}")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def fresh(request, built, tmp_path_factory):
    """Makes a new copy of one league, in place of the last."""
    original, folder = built(_booked), tmp_path_factory.mktemp("killed")

    def as_a_file():
        shutil.rmtree(folder)
        folder.mkdir()
        return shutil.copy(original.location, folder)

    if request.param == "sqlite":
        return as_a_file
    cluster = request.getfixturevalue("cluster")
    original("export", export := folder / "league.jsonl")
    Gm(template := cluster.new_database())("restore", export)
    _with_a_player(Gm(template))  # an export has no links and no inbox

    def on_the_server():
        with psycopg.connect(cluster.address("postgres"), autocommit=True) as server:
            server.execute("DROP DATABASE IF EXISTS killed WITH (FORCE)")
            server.execute(f"CREATE DATABASE killed TEMPLATE {template.rpartition('/')[2]}")
        return cluster.address("killed")

    return on_the_server


def run(location, command, migrations, kill_after=None):
    """How long it ran."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=workers.run_once, args=(location, command, theirs, migrations))
    process.start()
    assert ours.poll(120)
    start = time.perf_counter()
    process.join(kill_after)
    process.kill()
    process.join()
    assert kill_after is not None or process.exitcode == 0
    return time.perf_counter() - start


def state(location, migrations):
    """The format and tables as the kill left them, and then what the league says."""
    # Taking the turn to write waits for a server to finish with the killed command.
    with closing(Database(dialect_for(location))) as raw, raw.transaction(write=True) as connection:
        layout = revision_of(connection), sorted(inspect(connection).get_table_names())
    with next_format(migrations):
        gm = Gm(location)
        return (
            layout,
            gm.json("verify --quick")["events"],
            gm.json("standings"),
            gm.json("title list"),
            gm.sql("SELECT account, kind, state FROM credentials ORDER BY account"),
            gm.sql("SELECT number, state, operation FROM inbox ORDER BY number"),
        )


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_killed_command_leaves_all_of_itself_or_none(fresh, tmp_path, kind):
    lines = (
        f"2020-01-{day:02},Show,Guest {n} def. Guest {n + 1}"
        for day in range(1, 29)
        for n in range(10)
    )
    (results := tmp_path / "results.csv").write_text("\n".join(["date,card,result", *lines]))
    command = COMMANDS[kind].format(results=results.as_posix())
    migrations = write_migrations(tmp_path / "migrations") if kind == "migration" else None

    none = state(fresh(), migrations)
    duration = run(done := fresh(), command, migrations)
    whole = state(done, migrations)
    assert (whole == none) == (kind == "rebuild")
    moments = random.Random(kind)
    for kill in range(KILLS):
        moment = duration * 1.1 * (kill + moments.random()) / KILLS  # one in each stretch
        run(killed := fresh(), command, migrations, kill_after=moment)
        assert state(killed, migrations) in (none, whole)
