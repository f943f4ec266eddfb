"""The menus of all three games, at every question of some matches that people play."""

from itertools import product
from random import Random

import pytest

from league.games.engine.menus import FEW, menu, pad, question
from league.games.engine.play import Declared, DiceMode, Seats
from league.games.engine.table import Choose, Roll
from league.games.engine.take import Take, ring_bell
from tests.games.bowl.ring import Ring, fighter, side
from tests.games.pccs.script import Script
from tests.games.test_moot_dice import BOWL, PCCS, WRESTLING, bowl, pccs, wrestling
from tests.games.wrestling.script import entrant

GAMES = [(WRESTLING, wrestling), (PCCS, pccs), (BOWL, bowl)]


def pauses(game, make, seeds):
    for seed in range(seeds):
        random = Random(seed)
        booked = make(random)
        everyone = tuple(gauge.id for gauge in game.gauges(game.open(booked)))
        events, answers = [ring_bell(game, booked), Seats(DiceMode.AUTO, everyone)], []
        for _ in range(50):
            progress = Take(game, events).advance(str(seed), answers)
            events = [*events, *progress.events]
            if not (asked := progress.waiting):
                break
            yield Take(game, events), progress.state, asked
            answers = [random.choice(asked.options) if random.random() < 0.2 else "default"]


@pytest.mark.parametrize(("game", "make"), GAMES)
def test_a_menu_has_every_option_once_and_features_a_few_first_with_the_default(game, make):
    long = 0
    for _, state, asked in pauses(game, make, 6):
        options = menu(game, state, asked)
        featured = [option.word for option in options if option.featured]
        assert sorted(option.word for option in options) == sorted(asked.options)
        assert featured == [option.word for option in options[: len(featured)]]
        assert asked.default in featured
        assert len(featured) <= FEW or len(featured) == len(options) == FEW + 1
        assert "_" not in question(game, asked)
        long += len(featured) < len(options)
    assert long


@pytest.mark.parametrize(("game", "make"), GAMES[:2])
def test_whatever_may_be_declared_is_taken_as_an_answer(game, make):
    declared = set()
    for take, state, _ in pauses(game, make, 6):
        for gauge in game.gauges(state):
            for option in game.declarable(state, gauge.id):
                first = take.advance("", [option.word]).events[0]
                assert first == Declared(gauge.id, option.word.partition(":")[0], {})
                assert bool(option.warning) == (first.what == "tap")
                declared.add(first.what)
    assert declared == set(game.declarations)


def fillings(form):
    """Every choice of each blank, and each number at its limits."""
    values = (
        {"choice": [o.word for o in b.options], "number": [b.least, b.most]}.get(b.kind, ["Zed"])
        for b in form.blanks
    )
    for filled in product(*values):
        yield {blank.name: str(value) for blank, value in zip(form.blanks, filled, strict=True)}


@pytest.mark.parametrize(
    ("game", "make", "kinds"), [(*GAMES[0], 10), (*GAMES[1], 6), (*GAMES[2], 12)]
)
def test_every_ruling_on_the_menu_can_be_made_however_it_is_filled_in(game, make, kinds):
    made = set()
    for take, state, _ in list(pauses(game, make, 2))[::15]:
        ids = {gauge.name: gauge.id for gauge in game.gauges(state)}

        def enter(name, ids=ids):
            return entrant(ids.get(name, name))

        forms = game.ruling_forms(state)
        assert len({form.key for form in forms}) == len(forms)
        for form in forms:
            for filled in fillings(form):
                ruling = game.read_ruling(state, form.words(filled), "Because", enter)
                made.add(ruling.what)
            assert ruling in take.advance("", [ruling]).events
    assert len(made) == kinds


def test_block_dice_are_on_the_pad_by_their_pictures_and_other_dice_by_number():
    assert [(face.word, face.label) for face in pad(BOWL, Roll("a", 6, "block"))] == [
        ("1", "Attacker down (skull)"),
        ("2", "Both down"),
        ("3", "Push"),
        ("4", "Push"),
        ("5", "Stumble"),
        ("6", "Defender down (pow)"),
    ]
    assert [face.label for face in pad(BOWL, Roll("a", 4, "stat_lost"))] == list("1234")


def test_a_fight_offers_no_ruling_that_has_nobody_to_fall_on():
    ring = Ring(side(fighter("Ann")), side(fighter("Bob"))).play("1 3 4")
    assert "restore" not in {form.key for form in BOWL.ruling_forms(ring.state)}
    forms = {form.key: form for form in BOWL.ruling_forms(ring.rule("stun Bob").play("stay").state)}
    assert [option.word for option in forms["restore"].blanks[0].options] == ["Bob"]


@pytest.mark.parametrize(
    ("held", "word", "victims_ca", "chance", "of"),
    [
        # Of 216 throws, 181 make a pin, 56 escape a grab, and 20 a pin.
        ("grab", "pin", 4, 160 / 216 * 181 / 216 * (196 / 216) ** 5, "the fall"),
        ("grab", "pin", 8, (160 / 216) ** 2 * 181 / 216 * (196 / 216) ** 10, "the fall"),
        ("grab", "pin", 1, 181 / 216 * 196 / 216, "the fall"),
        ("pin_one_hand_free", "pin", 4, 181 / 216, "the hold"),
    ],
)
def test_a_pccs_pin_has_the_chance_of_the_fall(held, word, victims_ca, chance, of):
    bout = Script(None, {"ca": victims_ca}).holding(held).state
    pin, throw = PCCS.options(bout, Choose("a", "move", (word, "throw"), word))
    assert (pin.chance, pin.chance_of, throw.chance_of) == (round(100 * chance), of, "")
    assert (bout.impulse, bout.grip.kind) == (0, held)


@pytest.mark.parametrize(("impulse", "possible"), [(96, True), (97, False)])
def test_a_pccs_pin_has_no_chance_if_time_would_run_out(impulse, possible):
    bout = Script(minutes=1).holding().state
    bout.impulse = impulse  # of 120: it takes 4 to put on, and 20 to win
    assert bool(PCCS.options(bout, Choose("a", "move", ("pin",), "pin"))[0].chance) == possible
