"""A night under load. With LEAGUE_NIGHT naming a long league's file, it is held at full size."""

import os
import shutil

import pytest

from tests.support.gm import Gm
from tests.survival.night.running import Size, hold

LONG_LEAGUE = os.environ.get("LEAGUE_NIGHT")
FULL = Size(seconds=600, players=40, spectators=200, pace=4, kills=20)
SHORT = Size(seconds=6, players=6, spectators=6, pace=0.4, kills=1)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_every_acknowledged_write_is_there_once_and_nobody_sees_anothers(
    request, demo, tmp_path, database
):
    gm = Gm(shutil.copy(LONG_LEAGUE, tmp_path / "league.db")) if LONG_LEAGUE else demo
    if database == "postgresql":
        gm("export", tmp_path / "league.jsonl")
        gm = Gm(request.getfixturevalue("pooler").new_database())
        gm("restore", tmp_path / "league.jsonl")
    figures = hold(gm, tmp_path, FULL if LONG_LEAGUE else SHORT)
    print(database, figures)
    assert all(figures[kind] for kind in ("xp.spend", "dispute.open", "events watched"))
