"""A take that is extended bit by bit gives what one read afresh would."""

from random import Random

import pytest

from league.games.engine.play import Seats
from league.games.engine.take import Take
from tests.promises.released_takes import FOLDER, read_takes


def _seen(take):
    standing = take.standing
    return take.calls, take.steps, standing.waiting, take.game.gauges(standing.state)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.xz")), ids=lambda path: path.name)
def test_it_is_told_and_played_on_alike(path, monkeypatch):
    monkeypatch.setattr("league.games.engine.take._EVENTS_BETWEEN_CHECKPOINTS", 20)
    chance, compared = Random(1), 0
    for whole in chance.sample(read_takes(path), 6):
        events = [whole.bell, Seats(), *whole.play[:600]]
        grown = Take(whole.game, events[:2])
        while (told := len(grown.events)) < len(events):
            before, earlier = _seen(grown), grown
            grown = grown.extended(events[told : told + chance.randint(1, 80)])
            fresh = Take(whole.game, grown.events)
            assert _seen(grown) == _seen(fresh)
            assert _seen(earlier) == before
            compared += 1
        assert grown.advance("on").events == fresh.advance("on").events
    assert compared > 12
