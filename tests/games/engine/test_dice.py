"""Seeded dice, and the quick table."""

from collections import Counter
from hashlib import sha256
from random import Random

from league.games.engine.dice import SeededRng, seeded_face
from league.games.engine.quick import QuickTable, play_quickly
from tests.games.engine.race import Course, Race


def test_a_seeded_die_can_be_recomputed_by_hand():
    by_hand = [
        int(sha256(f"abc:die:{n}:0".encode()).hexdigest(), 16) % 20 + 1 for n in range(1, 30)
    ]
    assert [seeded_face("abc", n, 20) for n in range(1, 30)] == by_hand


def test_a_draw_that_would_favour_the_low_faces_is_made_again():
    first, second = (int(sha256(f"jkl:die:1:{n}".encode()).hexdigest(), 16) for n in (0, 1))
    # Only one whole run of so vast a die's faces fits, and the first draw is just past it.
    assert second < first > 2**255
    assert seeded_face("jkl", 1, sides=first) == second + 1


def test_a_draw_for_a_choice_is_the_first_twelve_digits_of_its_hash_as_a_fraction():
    rng = SeededRng("abc", 3)
    hashes = [sha256(f"abc:whim:3:{draw}".encode()).hexdigest() for draw in (0, 1)]
    assert [rng.random(), rng.random()] == [float.fromhex(f"0.{h[:12]}") for h in hashes]


def test_the_quick_table_takes_advice_unless_there_is_one_option_and_keeps_no_record():
    table = QuickTable(None, Random(1))
    assert table.choose("a", "pace", ("walk", "sprint"), lambda rng: "sprint") == "sprint"
    assert table.choose("a", "pace", ("walk",), lambda rng: "sprint") == "walk"
    assert not table.recording


def test_the_quick_tables_faces_are_even():
    table = QuickTable(None, Random(1))
    faces = Counter(table.roll("a", 6, "test") for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert (
        sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5
    )  # chi-squared, p = 0.001


def test_quick_play_repeats_for_a_seed():
    def winners():
        return [play_quickly(Race(), Course(), Random(n)).winner for n in range(30)]

    assert winners() == winners()
    assert set(winners()) == {0, 1}
