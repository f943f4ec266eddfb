"""What a player is asked, and what they are spared."""

import pytest

from benchmarks.taps import MOST_TAPS, effort_of
from league.games.catalog import MATCH_GAMES, match_game
from league.games.engine.menus import menu
from league.games.engine.play import Ask, ChoiceMade, DiceMode, Seats
from league.games.engine.table import Choose
from league.games.engine.take import Take, ring_bell
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.position import Held
from league.games.wrestling.sheet import read_move
from tests.games.wrestling.script import (
    NO,
    WIN,
    asked,
    d4,
    d10,
    d20,
    grappled,
    lineup,
    match,
    moves,
    ready,
    sheet,
)

OWN = tuple(map(read_move, ("Drop Kick:body_blow", "The Big Boot:body_blow", "619:flying")))


def offered(ring, fighter, default="wait"):
    return menu(GAME, ring, Choose(fighter.id, "move", moves(ring, fighter), default))


@pytest.mark.parametrize(
    ("lead", "face", "spared"),
    [
        (0, 10, []),  # a 10 would tie
        (1, 10, ["b retort"]),
        (0, 1, ["b retort"]),  # a tie at best
        (0, 2, []),
        (9, 5, ["b retort"]),
        (10, 1, ["a taunt", "b retort"]),
        (-9, 10, ["a taunt", "b retort"]),
    ],
)
def test_an_opposed_die_is_asked_for_only_while_the_roll_is_in_doubt(lead, face, spared):
    ring, a, _ = match()
    a.ruled = lead
    boost = ["strength"] * (face + lead > 10)
    assert asked(ring, a, "taunt", d10(face), d10(10), *boost).moot == spared


def test_a_sure_miss_is_still_rolled_if_it_could_give_away_a_counter():
    ring, a, b = match()
    assert asked(ring, a, "body_blow", d10(1), d10(2)).moot == []
    b.dejected_until = 3
    assert asked(ring, a, "body_blow", d10(1), d10(2)).moot == ["b dodge"]


@pytest.mark.parametrize(("endurance", "spared"), [(26, ["a damage"]), (25, [])])
def test_damage_is_asked_for_only_if_a_20_would_add_to_it(endurance, spared):
    ring, a, b = grappled()  # d20 + 12, against Endurance + 6
    b.endurance = endurance
    assert asked(ring, a, "power", d10(3), d4(1), d20(1), NO).moot == spared


def test_nobody_rolls_to_stun_the_stunned_or_to_floor_the_floored():
    ring, a, b = match()
    b.stun = b.prone = 2
    assert asked(ring, a, "body_blow", NO, NO).moot == ["b stun", "b knock_down"]
    b.stun = b.prone = 1  # both would be prolonged
    assert asked(ring, a, "body_blow", NO, NO).moot == []


@pytest.mark.parametrize(("charisma", "spared"), [(6, 2), (7, 0)])
def test_initiative_is_moot_against_the_stunned_unless_the_crowd_could_wake_them(charisma, spared):
    ring, _, b = match(sheet(), sheet(charisma=charisma))
    b.stun = 1
    assert len(asked(ring, None, d10(5), d10(4), "wait").moot) == spared


def test_a_swing_that_loses_the_match_needs_no_dice():
    ring, a, _ = match()
    a.weapon = "chair"
    assert asked(ring, a, "weapon", *WIN, NO, NO).moot[:2] == ["a body_blow", "b dodge"]


def test_a_victim_with_no_hope_either_way_is_not_asked_how_to_struggle():
    ring, a, _ = match()
    Held("submission", "a", "b").apply(ring)
    assert asked(ring, a, "hold", "stamina", d20(2), d10(10)).moot == []
    a.ruled = 10
    assert asked(ring, a, "hold", "stamina", d20(1), d10(10), NO).moot[0] == "b struggle"


def test_a_ready_finisher_and_a_cover_come_first_under_their_own_names():
    ring, a, b = match(sheet(moves=OWN))
    ready(a, b)
    b.prone, b.endurance = 2, 7  # d10 + 12 must beat d10 + 12, three times: 0.45 cubed
    finisher, pin, *others = offered(ring, a, "body_blow")
    assert (finisher.label, finisher.finisher) == ("Haymaker (finisher, Body Blow)", True)
    assert (pin.word, pin.chance, pin.chance_of) == ("pin", 9, "the fall")
    assert "Drop Kick (Body Blow)" in [option.label for option in others if option.featured]
    assert [gauge.finisher_ready for gauge in GAME.gauges(ring)] == [True, False]


def test_the_chance_of_a_fall_says_what_it_leaves_out():
    ring, a, b, _ = match(sheet(), [sheet(charisma=7), sheet()], match_type="handicap")
    b.prone, b.endurance = 2, 7
    pin = next(option for option in offered(ring, a) if option.word == "pin")
    assert pin.chance_of == "the fall, barring a chant or a save"


def test_nothing_that_is_hopeless_or_leads_to_a_disqualification_is_featured():
    ring, a, b = match()
    b.prone = 2
    assert not {"pin", "pick_up"} & {option.word for option in offered(ring, a) if option.featured}
    a.weapon = "bat"
    strike = next(option for option in offered(ring, a) if option.word == "weapon")
    assert (strike.featured, bool(strike.warning)) == (False, True)


@pytest.mark.parametrize(
    ("words", "told"),
    [(["big", "boot"], "Big Boot"), (["The Big Boot"], "Big Boot"), (["bod"], "Drop Kick")],
)
def test_the_commentary_calls_a_move_what_its_player_called_it(words, told):
    booked = lineup(sheet(moves=OWN), sheet())
    events = [ring_bell(GAME, booked), Seats(DiceMode.TABLE, ("a", "b"))]
    play = Take(GAME, events).advance("", ["9", "1", *words, "9", "1"]).events
    assert [e.option for e in play if isinstance(e, ChoiceMade)] == ["body_blow"]
    assert told in GAME.commentary(booked, play)[-1].text


@pytest.mark.parametrize("game", MATCH_GAMES)
def test_with_mixed_dice_and_key_moments_a_median_match_takes_few_taps(game):
    effort = effort_of(match_game(game), DiceMode.MIXED, Ask.KEY_MOMENTS, matches=15)
    assert 5 <= effort.taps <= MOST_TAPS
