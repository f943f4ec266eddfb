"""Every match type, played with random legal answers, paused and resumed at every request."""

import json
import re
from contextlib import suppress
from dataclasses import fields
from random import Random

import pytest

from league.errors import LeagueError
from league.events import from_json, to_json
from league.games.engine.play import DiceMode, DieRolled, Seats
from league.games.engine.recorder import Recorder
from league.games.engine.table import Roll
from league.games.engine.take import Take, ring_bell
from league.games.wrestling.fighter import Fighter, Hold
from league.games.wrestling.game import GAME
from league.games.wrestling.match_types import MATCH_TYPES
from league.games.wrestling.outcomes.working import Opposed
from league.games.wrestling.styles import STYLES
from tests.games.engine.race import left_to_the_program
from tests.games.wrestling.script import entrant, lineup, sheet

FALLS = {"pinfall", "submission"}
USUAL = FALLS | {"disqualification", "count_out", "double_count_out"}
TYPES = {
    "singles": ([1, 1], USUAL),
    "tag": ([2, 2], USUAL),
    "handicap": ([1, 3], USUAL),
    "tornado": ([2, 2], USUAL),
    "triple-threat": ([1, 1, 1], FALLS),
    "four-way": ([2, 1, 1, 1], FALLS),
    "multi-way": ([1] * 5, FALLS),
    "elimination": ([1, 1, 1], FALLS),
    "battle-royal": ([1] * 4, {"stipulation"}),
    "rumble": ([1] * 4, {"stipulation"}),
    "gauntlet": ([1, 2, 1], USUAL),
    "two-out-of-three-falls": ([1, 1], USUAL),
    "iron-man": ([1, 1], {"stipulation"}),
    "no-disqualification": ([1, 1], FALLS),
    "falls-count-anywhere": ([1, 1], FALLS),
    "submission-only": ([1, 1], USUAL - {"pinfall"}),
    "last-man-standing": ([1, 1], {"knockout", "draw"}),
    "cage": ([1, 1], FALLS | {"stipulation"}),
    "ladder": ([1, 1, 1], {"stipulation"}),
    "tag+elimination": ([2, 2], USUAL),
    "tornado+elimination": ([2, 2], USUAL),
    "cage+two-out-of-three-falls": ([2, 2], FALLS | {"stipulation"}),
    "last-man-standing+elimination": ([1, 1, 1], {"knockout", "draw"}),
}
RULINGS = (
    "modifier {0} -3",
    "damage {0} 4",
    "heal {0} 2",
    "stun {0}",
    "referee down",
    "referee up",
    "weapon {0} chair",
    "run-in Z against {0} 2",
    "run-in {1} against {0} 2",
    "waive-finishers",
)


def frail(random):
    """So that falls come within a short time limit."""
    kinds = random.sample(["body_blow", "flying", "power", "drop", "submission"], 2)
    return sheet(
        *random.sample(sorted(STYLES), 2),
        finishers=[f"Move {n}:{kind}" for n, kind in enumerate(kinds)],
        strength=random.randint(1, 3),
        stamina=1,
        charisma=random.randint(6, 9),
        weight=random.randint(3, 8),
    )


def any_answer(random, ring, request):
    names = [fighter.name for fighter in ring.fighters.values()]
    with suppress(LeagueError):  # not everything may be declared at every moment
        if (draw := random.random()) < 0.02:
            words = random.choice(RULINGS).format(*random.sample(names, 2)).split()
            return GAME.read_ruling(ring, words, "for sport", entrant)
        if draw < 0.2:
            text = f"{'chant' if draw < 0.03 else 'tap'}:{random.choice(names)}"
            return GAME.read_declaration(ring, text, request.by)
    if isinstance(request, Roll):
        return str(random.randint(1, request.sides))
    assert [option.word for option in GAME.options(ring, request)] == list(request.options)
    assert request.default in request.options
    return random.choice([request.default, random.choice(request.options)])


def assert_sound(ring):
    for fighter in ring.fighters.values():
        assert fighter.endurance >= 0
        assert min(fighter.scores.values()) >= 1
        if hold := fighter.hold:
            assert hold.victim.held is hold
            assert (fighter.stun, fighter.held, hold.victim.hold) == (0, None, None)
            assert fighter in ring.active
            assert hold.victim is fighter.facing
            assert hold.victim in ring.active
        if fighter.held:
            assert fighter.held.holder.hold is fighter.held
    assert len(GAME.gauges(ring)) == len(ring.fighters)


CACHES = ("form", "forms")


def picture(value, depth=0):
    """A ring as plain data, to compare one with another."""
    if isinstance(value, Fighter | Hold):
        if depth > 1 and isinstance(value, Fighter):
            return value.id
        kept = (field.name for field in fields(value) if field.name not in CACHES)
        return [picture(getattr(value, name), 2) for name in kept]
    return [picture(part, depth) for part in value] if isinstance(value, list | tuple) else value


def snapshot(ring):
    return picture([*ring.fighters.values(), ring.round, ring.falls, ring.cushion, ring.verdict])


def stored(event):
    return from_json(type(event), json.loads(json.dumps(to_json(event), sort_keys=True)))


def assert_opposed_rolls_are_whole(steps, events):
    rolled = [e for e in events if isinstance(e, Opposed) and e.margin is not None]
    told = [step.throws[:2] for step in steps if re.search("wins the (roll|tie)", step.outcome)]
    assert [(one.die.by, other.die.by, one.total - other.total) for one, other in told] == [
        (roll.by, roll.on, roll.margin) for roll in rolled
    ]


def play_at_random(match_type, seed):
    random = Random(f"{match_type} {seed}")
    shape, finishes = TYPES[match_type]
    sides = ([frail(random) for _ in range(size)] for size in shape)
    setup = lineup(*sides, match_type=match_type, time_limit=6, short_stuns=seed == 2)
    seats = Seats(DiceMode.TABLE, tuple("abcdefz"))
    events, answers = [ring_bell(GAME, setup), seats], []
    progress = Take(GAME, events).advance("")
    while progress.waiting:
        events += map(stored, progress.events)
        assert_sound(progress.state)
        answers.append(any_answer(random, progress.state, progress.waiting))
        progress = Take(GAME, events).advance("", answers[-1:])
        answers += left_to_the_program(progress)
    take = Take(GAME, events + progress.events)

    assert progress.verdict.finish in finishes | {"time_limit"}
    assert progress.verdict.finish.has_winner == (progress.verdict.winner is not None)
    assert take.replay() == progress.verdict
    unbroken = Take(GAME, events[:2]).advance("", answers)
    assert unbroken.events == take.events[2:]
    folded = Recorder(GAME, GAME.open(setup), past=take.play, seats=seats).state
    assert snapshot(unbroken.state) == snapshot(progress.state) == snapshot(folded)

    assert_opposed_rolls_are_whole(GAME.steps(setup, take.play), take.play)
    calls = GAME.commentary(setup, take.play)
    for end in (len(take.play), *random.sample(range(len(take.play)), 3)):
        so_far = take.play[:end]
        thrown = [throw.die for step in GAME.steps(setup, so_far) for throw in step.throws]
        thrown.sort(key=lambda die: die.n)
        assert thrown == [event for event in so_far if isinstance(event, DieRolled)]
        assert GAME.commentary(setup, so_far) == [call for call in calls if call.at < end]
    return progress.verdict


@pytest.mark.parametrize("match_type", TYPES)
def test_any_legal_play_ends_as_its_type_allows_and_replays_to_the_same_state(match_type):
    verdicts = [play_at_random(match_type, seed) for seed in range(3)]
    assert all(verdict.rounds <= 24 for verdict in verdicts)


def test_every_type_is_played():
    assert {kind.name for kind in MATCH_TYPES} <= set(TYPES)
