import json
from random import Random

import pytest

from benchmarks.fights import LINE_UPS
from league.bowl.rules.fight.events import Injured
from league.bowl.rules.fight.story import story
from league.bowl.rules.game import GAME
from league.bowl.rules.harm import Aftermath, CardEffect, Harm
from league.bowl.rules.lineup import Lineup, Skill, Weapon
from league.errors import LeagueError
from league.events import from_json, to_json
from league.games.engine.play import DiceMode, DieRolled, Outcome, Seats
from league.games.engine.quick import play_quickly
from league.games.engine.table import Choose
from league.games.engine.take import Take, ring_bell
from tests.games.bowl.ring import Ring, fighter, side

NAMES = (
    "Fireball",
    "End Turn",
    "Auto",
    "!!",
    "Zoë",
    "Block",
    "Sam",
    "Sam 2",
    "Keep",
    "5",
    "A",
    "B",
)


def any_lineup(random, turns=16):
    names = iter(random.sample(NAMES, len(NAMES)))

    def anyone():
        return fighter(
            next(names),
            *(skill.value for skill in random.sample(list(Skill), random.randint(0, 3))),
            st=random.randint(1, 5),
            ag=random.randint(1, 5),
            av=random.randint(5, 9),
            weapon=random.choice([None, None, *Weapon]),
            referees=random.random() < 0.5,
        )

    sides = [
        side(
            *(anyone() for _ in range(random.randint(1, 3))),
            team=f"t{number}",
            rerolls=random.randint(0, 3),
            apothecary=random.random() < 0.5,
            wizard=random.random() < 0.5,
            fans=random.randint(0, 3),
        )
        for number in range(random.choice([2, 2, 3, 4]))
    ]
    return Lineup(tuple(sides), turns)


def automatic(lineup, seed):
    events = [ring_bell(GAME, lineup)]
    progress = Take(GAME, events).advance(seed)
    return events + progress.events, progress


def assert_sound(state):
    for brawler in state.fighters.values():
        assert brawler.standing or not brawler.engaged
        assert all(brawler.id in state[other].engaged for other in brawler.engaged)
        assert all(state[other].side != brawler.side for other in brawler.engaged)
        assert not (brawler.hurt and brawler.fighting)
    assert all(bench.rerolls >= 0 for bench in state.benches)


def assert_told(lineup, play):
    dice = [throw.die for step in GAME.steps(lineup, play) for throw in step.throws]
    assert dice == [event for event in play if isinstance(event, DieRolled)]
    calls, cut = GAME.commentary(lineup, play), len(play) // 2
    assert GAME.commentary(lineup, play[:cut]) == [call for call in calls if call.at < cut]
    deeds = [deed for passage in story(lineup, play) for deed in passage.deeds]
    for out in (e for e in play if isinstance(e, Injured) and e.harm is not Harm.STUNNED):
        name = GAME.open(lineup)[out.who].name
        fate = "killed" if out.harm is Harm.DEAD else out.harm.label
        assert any(deed.telling and name in deed.text and fate in deed.text for deed in deeds)


def assert_replays(lineup, events, state):
    stored = [from_json(type(event), to_json(event)) for event in events]
    assert Take(GAME, stored).replay() == state.verdict is not None
    applied = GAME.open(lineup)
    for event in stored:
        if isinstance(event, Outcome):
            event.apply(applied)
            assert_sound(applied)
    assert applied == state
    assert from_json(Aftermath, to_json(state.aftermath())) == state.aftermath()
    assert_told(lineup, Take(GAME, stored).play)


@pytest.mark.parametrize("seed", range(60))
def test_every_fight_ends_and_replays_to_the_same_state(seed):
    lineup = any_lineup(Random(seed))
    events, progress = automatic(lineup, str(seed))
    assert progress.verdict.rounds <= 16
    assert_replays(lineup, events, progress.state)


@pytest.mark.parametrize("seed", range(8))
def test_pausing_at_every_request_changes_nothing(seed):
    lineup = any_lineup(Random(seed), turns=6)
    straight, progress = automatic(lineup, "seed")
    ring = Ring(lineup=lineup)
    while ring.waiting:
        ring.play("auto")
    assert ring.state == progress.state
    assert [e for e in ring.events if e != Seats(DiceMode.TABLE, ring.events[1].humans)] == straight


@pytest.mark.parametrize("seed", range(40))
def test_no_choice_or_ruling_at_any_pause_corrupts_a_fight(seed):
    random = Random(seed)
    ring = Ring(lineup=any_lineup(random, turns=4))
    while ring.waiting:
        if random.random() < 0.15:
            effect = random.choice([e for e in CardEffect if e != "end" or random.random() < 0.2])
            name = random.choice(GAME.gauges(ring.state)).name
            words = [effect, name, *(["-1"] if effect.needs_amount else [])]
            try:
                declared = GAME.read_ruling(ring.state, words, "Because", None)
            except LeagueError:
                continue
            ring.play(declared)
        elif isinstance(ring.waiting, Choose):
            assert tuple(ring.chances) == ring.waiting.options
            assert all(chance is None or 0 <= chance <= 100 for chance in ring.chances.values())
            ring.play(random.choice(ring.waiting.options))
        else:
            ring.play("roll")
    assert_replays(ring.lineup, ring.events, ring.state)


def test_a_fights_events_are_small():
    events = [e for n in range(10) for e in automatic(any_lineup(Random(n)), str(n))[0][1:]]
    sizes = [len(json.dumps(to_json(event), separators=(",", ":"))) for event in events]
    assert sum(sizes) / len(sizes) < 95


@pytest.mark.parametrize("lineup", LINE_UPS.values(), ids=LINE_UPS)
def test_at_most_15_percent_of_automatic_fights_are_drawn(lineup):
    random = Random(1)
    assert sum(play_quickly(GAME, lineup, random).winner is None for _ in range(40)) <= 6
