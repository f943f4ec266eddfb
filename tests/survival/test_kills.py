"""Killed at any moment, a command has done all of its work or none. LEAGUE_KILLS sets how often."""

import os
import random
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.gm import Gm
from tests.support.next_format import next_format, write_migrations
from tests.survival import workers
from tests.survival.processes import CONTEXT

COMMANDS = {
    "card run": "card run c2 --seed 1",
    "import": "results import {results} --create-missing",
    "correction": "match void m6 --reason test --later void",
    "rebuild": "rebuild",
    "migration": "status",
}
KILLS = int(os.environ.get("LEAGUE_KILLS", "20")) // len(COMMANDS)


def _booked(gm):
    gm("demo --weeks 2")
    for _ in ("the XP", "the running of the second card"):
        gm("undo")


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
    with closing(sqlite3.connect(location)) as connection:
        layout = [
            connection.execute(f"SELECT {query}").fetchall()
            for query in ("* FROM alembic_version", "name FROM sqlite_master ORDER BY 1")
        ]
    with next_format(migrations):
        gm = Gm(location)
        return (
            layout,
            gm.json("verify --quick")["events"],
            gm.json("standings"),
            gm.json("title list"),
        )


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_killed_command_leaves_all_of_itself_or_none(built, tmp_path, kind):
    original = built(_booked).location
    lines = (
        f"2020-01-{day:02},Show,Guest {n} def. Guest {n + 1}"
        for day in range(1, 29)
        for n in range(10)
    )
    (results := tmp_path / "results.csv").write_text("\n".join(["date,card,result", *lines]))
    command = COMMANDS[kind].format(results=results.as_posix())
    migrations = write_migrations(tmp_path / "migrations") if kind == "migration" else None

    def fresh():
        shutil.rmtree(tmp_path / "try", ignore_errors=True)
        (tmp_path / "try").mkdir()
        return shutil.copy(original, tmp_path / "try")

    none = state(fresh(), migrations)
    duration = run(done := fresh(), command, migrations)
    whole = state(done, migrations)
    assert (whole == none) == (kind == "rebuild")
    moments = random.Random(kind)
    for _ in range(KILLS):
        run(killed := fresh(), command, migrations, kill_after=moments.uniform(0, duration * 1.1))
        assert state(killed, migrations) in (none, whole)
