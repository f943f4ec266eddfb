"""A take that is extended bit by bit gives what one read afresh would."""

from random import Random

import pytest

from league.games.engine.cues import Cue, angle_of
from league.games.engine.play import DiceMode, RoundStarted, Seats
from league.games.engine.take import Take
from league.games.wrestling.outcomes.position import Held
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


def test_a_moment_that_came_before_the_checkpoint_is_not_forgotten(monkeypatch):
    monkeypatch.setattr("league.games.engine.take._EVENTS_BETWEEN_CHECKPOINTS", 0)
    whole, covered = next(
        (take, at)
        for path in sorted(FOLDER.glob("*wrestling*.xz"))
        for take in read_takes(path)
        for at, event in enumerate(take.play[:-200])
        if isinstance(event, Held) and event.kind == "pin"
    )
    grown = Take(whole.game, [whole.bell, Seats(dice=DiceMode.TABLE)])
    later = next(n for n in range(covered, len(whole.play)) if type(whole.play[n]) is RoundStarted)
    ruling = whole.game.read_ruling(grown.standing.state, ["referee down"], "Why", None)
    cue = Cue("i1", "cover", lambda state: ruling)
    played = grown.extended(whole.play[: later + 1]).advance("on", cues=[cue]).events
    assert [angle for angle in map(angle_of, played) if angle] == ["i1"]
