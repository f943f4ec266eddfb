"""A player's answers are for their own contestants, and show them nothing of a secret seed."""

import pytest

from league.errors import Forbidden
from league.games.engine.answer_queue import Player
from league.games.engine.play import DiceMode, Seats
from tests.games.engine.race import BELL, LEAP, RACE, RUNNERS, TABLE, go

A, BOTH = Player({"a"}, True), Player(RUNNERS, True)


@pytest.mark.parametrize("word", ["walk", "wa", "auto", "leap", "nonsense"])
def test_nobody_answers_for_another(word):
    events, _ = go([BELL, TABLE], "1", "walk", "2", player=A)
    with pytest.raises(Forbidden, match="an answer for B"):
        go(events, word, player=A)


def test_a_declaration_is_its_speakers_whoever_is_asked(monkeypatch):
    events, _ = go([BELL, TABLE])
    monkeypatch.setattr(RACE, "read_declaration", lambda *_: LEAP)
    with pytest.raises(Forbidden, match="an answer for B"):
        go(events, "leap", player=A)
    assert go(events, "leap", player=Player({"b"}, True))[1].events == [LEAP]


@pytest.mark.parametrize(
    ("seats", "before", "answers"),
    [
        (Seats(humans=RUNNERS), [], ["walk", "walk"]),  # the program rolls
        (TABLE, [], ["auto", "walk"]),  # it is asked to
        (Seats(DiceMode.TABLE, ("a",)), ["1", "walk"], ["2", "3"]),  # it chooses for b
    ],
)
def test_no_answer_follows_what_is_drawn_from_a_secret_seed(seats, before, answers):
    events, _ = go([BELL, seats], *before)
    with pytest.raises(Forbidden, match="rolls or chooses"):
        go(events, *answers, player=BOTH)
    assert go(events, answers[0], player=BOTH)[1].waiting
    assert go(events, *answers, player=Player(RUNNERS, False))[0] == go(events, *answers)[0]


def test_a_default_is_no_secret_so_an_answer_may_follow_it():
    events, _ = go([BELL, TABLE], "1")
    assert go(events, "default", "2", player=A)[1].waiting.by == "b"
