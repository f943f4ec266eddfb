"""Whole bouts, through the engine."""

import json
from collections import Counter
from random import Random
from statistics import mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.events import from_json, to_json
from league.games.engine.play import Ask, DiceMode, DieRolled, Outcome, Seats
from league.games.engine.quick import play_quickly
from league.games.engine.table import Roll
from league.games.engine.take import Take, ring_bell
from league.games.pccs.events import BoutEnded, MoveBegun
from league.games.pccs.game import GAME
from league.games.pccs.moves import CHOKES, FOULS
from tests.games.engine.race import left_to_the_program
from tests.games.pccs.script import NAMES, enter, setup

RULINGS = (
    "surprise {}",
    "strikes on",
    "strikes off",
    "modifier {} +4",
    "modifier {} -2",
    "damage {} 2",
    "damage {} 5 sp",
    "heal {} 9",
)

figures = st.fixed_dictionaries(
    {"sl": st.integers(0, 20), "ca": st.integers(1, 24), "will": st.integers(3, 18)}
)
kinds = st.sampled_from([None, "no-dq", "ambush", "no-dq ambush"])


def automatic(bout, seed):
    return Take(GAME, [ring_bell(GAME, bout)]).advance(str(seed)).events


def any_answer(random, progress):
    request, name, mark = progress.waiting, random.choice(list(NAMES.values())), random.random()
    if mark < 0.002:
        return f"tap {name}"
    if mark < 0.08:
        words = "finish forfeit {}" if mark < 0.004 else random.choice(RULINGS)
        return GAME.read_ruling(progress.state, [words.format(name)], "why not", enter)
    if isinstance(request, Roll):
        return str(random.randint(1, request.sides))
    assert [o.word for o in GAME.options(progress.state, request)] == list(request.options)
    return random.choice([option for option in request.options if option != "tap"])


def assert_sound(bout):
    for fighter in bout.fighters:
        assert min(fighter.pd, fighter.ready, fighter.owed, fighter.debt) >= 0
        assert fighter.move != "escape" or bout.is_held(fighter)
        assert not fighter.choked or bout.grip.kind in CHOKES
    assert all(0 <= gauge.left <= gauge.full for gauge in GAME.gauges(bout))


def assert_told(bout, events, calls):
    dice = [throw.die for step in GAME.steps(bout, events) for throw in step.throws]
    assert dice == [event for event in events if isinstance(event, DieRolled)]
    told = GAME.commentary(bout, events)
    assert told == calls[: len(told)]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(figures, figures, kinds, st.integers(0, 2**32))
def test_any_bout_ends_and_replays_alike_though_paused_at_every_request(a, b, kind, seed):
    bout, random = setup(a, b, kind, minutes=1), Random(seed)
    opening = [ring_bell(GAME, bout), Seats(DiceMode.TABLE, ("a", "b"))]
    progress = Take(GAME, opening).advance("seed")
    events, answers = progress.events, []
    while progress.waiting:
        answers.append(any_answer(random, progress))
        progress = Take(GAME, opening + events).advance("seed", answers[-1:])
        events += progress.events
        answers += left_to_the_program(progress)
        assert_sound(progress.state)

    in_one_go = Take(GAME, opening).advance("seed", answers)
    assert (in_one_go.events, in_one_go.state) == (events, progress.state)
    stored = [from_json(type(e), json.loads(json.dumps(to_json(e)))) for e in opening + events]
    assert progress.verdict.seconds <= 60
    assert Take(GAME, stored).replay() == progress.verdict
    folded = GAME.open(bout)
    for event in stored:
        if isinstance(event, Outcome):
            event.apply(folded)
    assert folded == progress.state

    calls = GAME.commentary(bout, events)
    for cut in (len(events), *(random.randrange(len(events)) for _ in range(3))):
        assert_told(bout, events[:cut], calls)


@pytest.fixture(scope="module")
def bouts():
    """With the eased escapes that the independent simulation had."""
    return [automatic(setup(escape_bonus=2), seed) for seed in range(300)]


def test_equals_win_half_each():
    bout, random = setup(), Random(1)
    wins = Counter(play_quickly(GAME, bout, random).winner for _ in range(2000))
    assert wins[0] == pytest.approx(1000, abs=70)  # three standard deviations
    assert wins[1] == pytest.approx(1000, abs=70)


def test_one_more_sl_wins_about_85_percent():
    bout, random = setup({"sl": 7}, escape_bonus=2), Random(1)
    assert mean(play_quickly(GAME, bout, random).winner == 0 for _ in range(400)) == pytest.approx(
        0.85, abs=0.08
    )


def test_finishes_are_near_those_of_a_rough_independent_simulation(bouts):
    endings = [events[-1] for events in bouts]
    mix = Counter("choke" if end.move in CHOKES else end.finish for end in endings)
    rough = {"knockout": 38, "pinfall": 26, "choke": 20, "submission": 16}
    assert {finish: mix[finish] / 3 for finish in rough} == pytest.approx(rough, abs=10)
    phases = [sum(e.TYPE == "round.started" for e in events) for events in bouts]
    assert 2 * median(phases) == pytest.approx(45, abs=15)


def test_the_automatic_player_fouls_only_where_it_is_allowed(bouts):
    def fouls(records):
        return {e.move for events in records for e in events if isinstance(e, MoveBegun)} & {*FOULS}

    assert fouls(bouts) == set()
    assert fouls(automatic(setup(kind="no-dq"), seed) for seed in range(30)) == {*FOULS}


def test_events_are_small(bouts):
    outcomes = [e for events in bouts[:20] for e in events if isinstance(e, Outcome)]
    assert all(event.TYPE.startswith("pccs.") for event in outcomes)
    assert mean(len(json.dumps(to_json(e), separators=(",", ":"))) for e in outcomes) < 95


def test_key_moments_are_a_handful_of_questions():
    asked = []
    for seed in map(str, range(20)):
        events = [ring_bell(GAME, setup()), Seats(humans=("a",), ask=Ask.KEY_MOMENTS)]
        events += Take(GAME, events).advance(seed).events
        questions = 0
        while not isinstance(events[-1], BoutEnded):
            events += Take(GAME, events).advance(seed, ["auto"]).events
            questions += 1
        asked.append(questions)
    assert 2 <= mean(asked) <= 12
