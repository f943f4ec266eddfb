"""A take that a release played replays exactly, however the rules have changed since."""

import shutil
from dataclasses import replace

import pytest

from league.games.catalog import GAMES
from league.games.engine.play import Outcome, RoundRestarted, Seats
from league.games.engine.recorder import Diverged
from league.games.engine.take import Take
from league.games.engine.verdict import Verdict
from tests.promises.released_takes import FOLDER, read_takes
from tests.stored.samples import samples
from tests.support.gm import Gm

FILES = sorted(FOLDER.glob("*.xz"))


@pytest.fixture(scope="module", params=FILES, ids=lambda path: path.name)
def takes(request):
    return read_takes(request.param)


def test_every_game_has_released_takes():
    assert {path.name.partition("-")[0] for path in FILES} == set(GAMES)


def test_the_recorded_inputs_give_the_recorded_outcomes(takes):
    assert {type(take.replay()) for take in takes} == {Verdict}


def test_a_take_left_in_play_finishes_under_the_rules_that_it_began_with(takes):
    for take in takes[::6]:
        begun = [take.bell, Seats(), *take.play[: len(take.play) // 2]]
        added = Take(take.game, begun).advance("another seed").events
        assert not any(isinstance(event, RoundRestarted) for event in added)
        assert isinstance(Take(take.game, begun + added).replay(), Verdict)


def test_a_missing_outcome_is_caught(takes):
    take = takes[0]
    first = next(event for event in take.play if isinstance(event, Outcome))
    without = [event for event in take.events if event is not first]
    assert isinstance(Take(take.game, without).replay(), Diverged)


def test_a_changed_outcome_is_caught():
    take = read_takes(FOLDER / "wrestling-1.jsonl.xz")[0]
    stun = next(event for event in take.play if event.TYPE == "ring.stunned")
    longer = replace(stun, turns=stun.turns + 1)
    changed = [longer if event is stun else event for event in take.events]
    assert Take(take.game, changed).replay().recorded is longer


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.folder.name)
def test_every_take_of_a_stored_league_is_replayed(sample, tmp_path):
    report = Gm(shutil.copyfile(sample.database, tmp_path / "copy.db")).json("verify")
    bells = [event for event in sample.events() if event["type"] == "bell.rung"]
    assert (report["ok"], report["replayed"]) == (True, len(bells))
