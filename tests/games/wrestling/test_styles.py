"""Each style, by playing the same dice with it and without it."""

import pytest

from league.games.engine.play import Declared
from league.games.wrestling.outcomes.condition import Stunned
from league.games.wrestling.outcomes.working import Opposed
from league.games.wrestling.styles import STYLES, Edge, Style
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    TIE,
    WIN,
    d10,
    d20,
    d100,
    declare,
    grappled,
    match,
    ready,
    set_up_dive,
    sheet,
    turn,
)

DIVER = ("Dive:flying", "Spike:drop")


def margin(outcomes):
    return [outcome.margin for outcome in outcomes if isinstance(outcome, Opposed)][-1]


def attacking(*script):
    def play(*style):
        ring, a, _ = match(sheet(*style))
        return margin(turn(ring, a, *script))

    return play


def dive(*style):
    ring, a, _ = match(sheet(*style))
    set_up_dive(ring, a, "ropes")
    return margin(turn(ring, a, "flying", *WIN, NO))


def dodge(*style):
    ring, a, _ = match(sheet(), sheet(*style))
    return margin(turn(ring, a, "body_blow", *TIE))


def counter(*style):
    ring, a, _ = match(sheet(), sheet(*style))
    return margin(turn(ring, a, "body_blow", *LOSE, "grapple", d10(5), d20(10)))


def break_from(*style):
    ring, _, b = grappled(sheet(*style))
    return margin(turn(ring, b, *TIE))


def break_free(*style):
    ring, _, b = grappled(sheet(), sheet(*style))
    return margin(turn(ring, b, *TIE))


def struggle(way, styled):
    def play(*style):
        ring, a, _ = grappled(*(sheet(*style * (who == styled)) for who in "ab"))
        return margin(turn(ring, a, "submission", *EXECUTE, NO, way, d20(15), d10(5), NO))

    return play


def kick_out(*style):
    ring, a, b = match(sheet(), sheet(*style))
    b.prone, b.endurance = 2, 7
    return margin(turn(ring, a, "pin", *TIE))


def chant(*style):
    ring, *_ = match(sheet(*style, charisma=7))
    return margin(declare(ring, Declared("a", "chant", {}), *TIE, d10(1)))


def recovery(*style):
    ring, a, _ = match(sheet(*style, charisma=7))
    declare(ring, Declared("a", "chant", {}), *TIE, d10(1))
    return a.endurance - 36


def chant_against(*style):
    ring, *_ = match(sheet(charisma=7), sheet(*style))
    return margin(declare(ring, Declared("a", "chant", {}), *WIN, d10(1)))


def special(word, styled, **given):
    def play(*style):
        ring, a, b = grappled(*(sheet(*style * (who == styled), **given) for who in "ab"))
        ready(a, b)
        turn(ring, a, word, *EXECUTE, d20(1), NO)
        return 36 - b.endurance

    return play


def dive_from(perch, word):
    def play(*style):
        ring, a, b = match(sheet(*style, finishers=DIVER))
        ready(a, b)
        set_up_dive(ring, a, perch)
        turn(ring, a, word, *WIN, NO)
        return 36 - b.endurance

    return play


def struck(*script, weapon="chair"):
    def play(*style):
        ring, a, b = match(sheet(), sheet(*style), match_type="no-dq")
        a.weapon = weapon
        ready(a, b)
        turn(ring, a, *script)
        return 36 - b.endurance

    return play


def stunned(*script):
    def play(*style):
        ring, a, _ = match(sheet(), sheet(*style))
        return any(isinstance(outcome, Stunned) for outcome in turn(ring, a, *script))

    return play


def charisma_after_cheating(*style):
    ring, a, _ = match(sheet(*style))
    turn(ring, a, "cheap_shot", *WIN, "agility")
    return a.scores["charisma"]


def agility_after_a_cheap_shot(*style):
    ring, a, b = match(sheet(), sheet(*style))
    turn(ring, a, "cheap_shot", *WIN, "agility")
    return b.scores["agility"]


def endurance(*style):
    return match(sheet(*style))[1].endurance


CASES = [
    ("Agility Wrestling", special("drop", "a"), 2, 3),
    ("Agility Wrestling", special("finisher_2", "a", finishers=DIVER), 4, 5),
    ("Bad Reputation", charisma_after_cheating, 5, 6),
    ("Counter Specialist", counter, 1, 3),
    ("Counter Specialist", attacking("body_blow", *TIE), 0, 0),
    ("Crowd Favorite", chant, 1, 4),
    ("Crowd Favorite", recovery, 8, 11),
    ("Crowd Favorite", chant_against, 10, 10),
    ("Death from Above", dive_from("turnbuckle", "flying"), 3, 4),
    ("Death from Above", dive_from("turnbuckle", "finisher_1"), 6, 7),
    ("Death from Above", dive_from("ropes", "flying"), 3, 3),
    ("Flyer", dive, 9, 11),
    ("Hardcore Champion", struck("weapon", *WIN, NO, NO), 3, 2),
    ("Hardcore Champion", struck("weapon", *WIN, NO, NO, weapon="knuckles"), 2, 1),
    ("Hardcore Champion", struck("finisher_1", "weapon", *WIN, NO), 6, 4),
    ("Hardcore Champion", struck("finisher_1", "bare", *WIN, NO), 2, 2),
    ("Iron Grip", attacking("grapple", d10(5), d20(11)), 0, 1),
    ("Iron Grip", break_from, 0, -1),
    ("Iron Grip", struggle("technique", "a"), 10, 10),
    ("Masochism", struggle("stamina", "b"), 10, 9),
    ("Masochism", struggle("technique", "b"), 10, 10),
    ("Pain Means Nothing", agility_after_a_cheap_shot, 3, 5),
    ("Power Wrestling", special("power", "a"), 3, 4),
    ("Power Wrestling", special("finisher_2", "a"), 6, 7),
    ("Slippery Fighter", break_free, 0, 1),
    ("Slippery Fighter", struggle("technique", "b"), 10, 10),
    ("Smack-Talker", attacking("taunt", *WIN, "agility"), 9, 11),
    ("Speedy Gonzalez", dodge, 0, -1),
    ("Steel Warrior", stunned("body_blow", *WIN, d100(10), NO), True, True),
    ("Steel Warrior", stunned("body_blow", *WIN, d100(11), NO), True, False),
    ("Steel Warrior", stunned("irish_whip", *WIN, d100(51)), True, False),
    ("Striker", attacking("body_blow", *WIN, NO, NO), 9, 10),
    ("Submission Specialist", struggle("technique", "a"), 10, 11),
    ("Submission Specialist", struggle("stamina", "a"), 10, 11),
    ("Tough as Nails", endurance, 36, 39),
    ("Unbreakable", special("power", "b"), 3, 2),
    ("Unbreakable", special("finisher_2", "b"), 6, 4),
    ("Unbreakable", special("drop", "b"), 2, 2),
    ("Vicious", attacking("cheap_shot", *WIN, "agility"), 9, 10),
    ("Won't Stay Down", kick_out, 0, -3),
]


@pytest.mark.parametrize(("style", "play", "without", "with_it"), CASES)
def test_a_style_changes_what_the_book_says_and_no_more(style, play, without, with_it):
    assert (play(), play(style)) == (without, with_it)


def test_every_style_has_a_case_where_it_counts():
    assert {style for style, _, without, with_it in CASES if without != with_it} == set(STYLES)


def test_styles_count_for_nothing_when_the_house_has_them_off():
    ring, a, _ = match(sheet("Striker", "Tough as Nails"), styles=False)
    assert (margin(turn(ring, a, "body_blow", *TIE)), a.endurance) == (0, 36)


def test_two_styles_that_count_in_one_place_add_up(monkeypatch):
    monkeypatch.setitem(STYLES, "Brawler", Style("Brawler", Edge.BODY_BLOW, 2, ""))
    assert attacking("body_blow", *TIE, NO, NO)("Striker", "Brawler") == 1 + 2


def test_no_styles_bring_a_slam_below_one_damage(monkeypatch):
    monkeypatch.setitem(STYLES, "Granite", Style("Granite", Edge.POWER_DAMAGE_TAKEN, -5, ""))
    ring, a, b = grappled(sheet(), sheet("Unbreakable", "Granite"))
    turn(ring, a, "power", *EXECUTE, d20(1), NO)
    assert b.endurance == 35


def test_no_styles_make_a_cheap_shot_pay_charisma_or_do_nothing(monkeypatch):
    monkeypatch.setitem(STYLES, "Villain", Style("Villain", Edge.CHEAP_SHOT_CHARISMA, -5, ""))
    monkeypatch.setitem(STYLES, "Numb", Style("Numb", Edge.CHEAP_SHOT_TAKEN, -5, ""))
    ring, a, b = match(sheet("Villain"), sheet("Numb"))
    turn(ring, a, "cheap_shot", *WIN, "agility")
    assert (a.scores["charisma"], b.scores["agility"]) == (6, 6 - 1)
