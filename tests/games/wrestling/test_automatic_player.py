"""The automatic player, over many seeded matches."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, islice, permutations
from random import Random

import pytest

from league.events import to_json
from league.games.engine.game import Terms
from league.games.engine.play import Ask, Seats
from league.games.engine.quick import QuickTable, play_quickly
from league.games.engine.table import Over
from league.games.engine.take import Take, ring_bell
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.condition import Chanted
from tests.games.wrestling.roster import ROSTER
from tests.games.wrestling.script import entrant, lineup, sheet
from tests.games.wrestling.test_any_play import TYPES

NAMED = {one.name: one for one in ROSTER}
PAIRS = [GAME.prepare([[a], [b]], Terms()) for a, b in permutations(ROSTER, 2)]


class Tally(QuickTable):
    """Counts what each wrestler chooses."""

    def choose(self, by, purpose, options, advice, key=False, moot=False):
        word = super().choose(by, purpose, options, advice, key)
        assert word in options
        self.chosen.update([(by, word), (by, purpose)])
        return word

    offer = choose

    def emit(self, outcome):
        super().emit(outcome)
        if isinstance(outcome, Chanted):
            self.chosen[outcome.by, "chanted"] += 1


def tally(setups):
    random, chosen, finishes = Random(1), Counter(), Counter()
    for setup in setups:
        table = Tally(GAME.open(setup), random)
        table.chosen = chosen
        with pytest.raises(Over):  # noqa: PT012
            while True:
                GAME.play_round(table)
        finishes[table.state.verdict.finish] += 1
    return chosen, finishes


@cache
def thousand():
    return tally(islice(cycle(PAIRS), 1000))


def test_every_attack_form_occurs_on_the_sample_roster():
    forms = """body_blow cheap_shot counter chanted defend finisher_1 finisher_2 flying grapple
        irish_whip pin power drop submission taunt weapon rip_cushion flee technique stamina"""
    assert set(forms.split()) <= {word for _, word in thousand()[0]}


def test_most_matches_end_by_pinfall_and_few_by_a_weapon():
    finishes = thousand()[1]
    assert finishes["pinfall"] > 700
    assert 0 < finishes["disqualification"] < 50


@pytest.mark.parametrize(
    ("word", "does", "does_not"),
    [
        ("power", "Big Tom", "Kid Comet"),
        ("flying", "El Halcon", "Iron Anvil"),
        ("cheap_shot", "Doc Sly", "Johnny Sunrise"),
        ("chanted", "Johnny Sunrise", "Mika Thunder"),
        ("submission", "Professor Knot", "El Halcon"),
    ],
)
def test_wrestlers_wrestle_in_character(word, does, does_not):
    chosen = thousand()[0]
    assert chosen[NAMED[does].id, word] > 4 * chosen[NAMED[does_not].id, word] + 20


def under_orders(word, **orders):
    ordered = entrant("A", sheet(charisma=8), **orders)
    return tally([GAME.prepare([[ordered], [entrant("B")]], Terms())] * 30)[0]["a", word]


@pytest.mark.parametrize(
    ("word", "more", "less"),
    [
        ("submission", {"favourite": "submission"}, {}),
        ("turnbuckle", {"favourite": "flying"}, {}),
        ("pin", {"cover": "always"}, {"cover": "likely"}),
        ("pin", {"cover": "always"}, {"cover": "finisher"}),
        ("cheap_shot", {"cheat": "always"}, {"cheat": "losing"}),
        ("cheap_shot", {"cheat": "losing"}, {"cheat": "never"}),
        ("chanted", {"chant": "early"}, {"chant": "late"}),
        ("chanted", {"chant": "late"}, {"chant": "never"}),
    ],
)
def test_standing_orders_are_followed(word, more, less):
    assert under_orders(word, **more) > 1.2 * under_orders(word, **less)


def test_equal_sheets_win_half_each():
    setup, random = lineup(sheet(), sheet()), Random(2)
    wins = Counter(play_quickly(GAME, setup, random).winner for _ in range(1000))
    assert abs(wins[0] - wins[1]) < 95  # three standard deviations


@pytest.mark.parametrize("match_type", TYPES)
def test_the_automatic_player_finishes_every_type_before_time(match_type):
    shape, allowed = TYPES[match_type]
    random = Random(3)

    def booking():
        people = iter(random.sample(ROSTER, sum(shape)))
        return GAME.prepare([list(islice(people, size)) for size in shape], Terms(match_type))

    finishes = tally(booking() for _ in range(10))[1]
    level = {"time_limit"} if match_type == "iron-man" else set()
    assert sum(finishes[finish] for finish in allowed | level) >= 8


def test_later_entrants_and_tougher_wrestlers_win_more_rumbles():
    tough, ordinary = entrant("Tough", sheet(stamina=10, strength=8)), entrant("Ordinary")
    field = [replace(tough if n % 2 else ordinary, id=f"w{n}", name=f"No. {n}") for n in range(30)]
    setup, random = GAME.prepare([[one] for one in field], Terms("rumble")), Random(4)
    winners = [play_quickly(GAME, setup, random).winner for _ in range(60)]
    assert sum(n >= 15 for n in winners) > 40
    assert sum(n % 2 for n in winners) > 40


def test_a_player_who_wants_the_key_moments_gets_about_ten_questions():
    questions = 0
    for n, setup in enumerate(PAIRS[::5]):
        events = [
            ring_bell(GAME, setup),
            Seats(humans=(setup.sides[0][0].id,), ask=Ask.KEY_MOMENTS),
        ]
        progress = Take(GAME, events).advance(f"seed {n}")
        while progress.waiting:
            events += progress.events
            progress = Take(GAME, events).advance(f"seed {n}", ["default"])
            questions += 1
    assert 7 <= questions / len(PAIRS[::5]) <= 13


def test_an_event_averages_under_95_bytes():
    takes = [Take(GAME, [ring_bell(GAME, setup)]) for setup in PAIRS[::13]]
    events = [event for take in takes for event in (take.bell, *take.advance("seed").events)]
    size = sum(len(json.dumps(to_json(event), separators=(",", ":"))) for event in events)
    assert size / len(events) < 95
