"""A book that outlasts its view is always what starting again would give."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from league.actions.access import reading
from league.projections.replay import Replay
from league.store.database import Database


class Taken(list):
    take = list.append


def _three_weeks(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")  # m1
    gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow")  # m2
    gm.result("2027-01-08", "Ace vs Duke", "Duke def. Ace")  # m3
    gm("card new Brawl --date 2027-01-22")
    gm("card book Brawl 'Ace vs Bull'")  # m4
    gm("card book Brawl 'Crow vs Duke'")  # m5


@pytest.fixture
def league(built):
    return built(_three_weeks)


def read(gm, replay):
    with (
        closing(Database.open(gm.location)) as database,
        reading(database) as view,
        replay.over(view) as book,
    ):
        return book


def order(book):
    return " ".join(match.id for match in book)


def test_later_results_are_added_to_the_same_book(league):
    book = read(league, replay := Replay(Taken))
    assert order(book) == "m1 m3 m2"
    league("match record m4 'Ace def. Bull'")
    assert read(league, replay) is book
    league("wrestler alias Ace Acer")
    league("match record m5 'Crow def. Duke'")
    assert read(league, replay) is book
    assert order(book) == "m1 m3 m2 m4 m5"


@pytest.mark.parametrize(
    ("change", "then"),
    [
        ("match record m4 'Ace def. Bull'", "m1 m3 m2 m4 m5"),
        ("match overturn m1 'Bull def. Ace' --reason ropes", "m1 m3 m2 m5"),
        ("match void m3 --reason error", "m1 m2 m5"),
        ("card edit Brawl --date 2027-01-02", "m1 m5 m3 m2"),
        ("wrestler merge Bull Crow", "m1 m3 m2 m5"),
        ("undo", "m1 m3 m2"),
    ],
)
def test_a_change_to_the_past_starts_the_book_again(league, change, then):
    league("match record m5 'Crow def. Duke'")
    before = list(read(league, replay := Replay(Taken)))
    league(change)
    book = read(league, replay)
    assert order(book) == then
    assert book == read(league, Replay(Taken)) != before


def test_a_book_that_failed_half_way_is_not_used_again(league):
    def fail(match):
        book.append(match)
        raise MemoryError

    book = read(league, replay := Replay(Taken))
    book.take = fail
    league("match record m4 'Ace def. Bull'")
    with pytest.raises(MemoryError):
        read(league, replay)
    assert order(read(league, replay)) == "m1 m3 m2 m4"


def _rival(gm):
    gm("init Rival")
    gm.enter("Ace", "Bull")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")  # m1
    gm.result("2027-01-01", "Ace vs Bull", "Bull def. Ace")  # m2


def winners(gm, replay):
    with (
        closing(Database.open(gm.location)) as database,
        reading(database) as view,
        replay.over(view) as book,
    ):
        return " ".join(f"{match.id}:{match.winners[0]}" for match in book)


def test_each_league_keeps_its_own_book(league, built):
    book = read(league, replay := Replay(Taken))
    assert order(read(built(_rival), replay)) == "m2 m1"
    assert read(league, replay) is book


def test_a_borrowed_book_does_not_hold_up_another_league(league, built):
    rival, replay = built(_rival), Replay(Taken)
    with (
        ThreadPoolExecutor(1) as thread,
        closing(Database.open(league.location)) as database,
        reading(database) as view,
        replay.over(view),
    ):
        assert thread.submit(winners, rival, replay).result(timeout=60) == "m2:w2 m1:w2"


def test_threads_on_several_leagues_and_their_copies_each_get_their_own_results(league, built):
    ahead, corrected = built(_three_weeks), built(_three_weeks)
    ahead("match record m4 'Bull def. Ace'")
    corrected("match overturn m1 'Bull def. Ace' --reason ropes")
    expected = {
        league: "m1:w1 m3:w4 m2:w1",
        ahead: "m1:w1 m3:w4 m2:w1 m4:w2",
        corrected: "m1:w2 m3:w4 m2:w1",
        built(_rival): "m2:w2 m1:w2",
    }
    replay, asked = Replay(Taken), [*expected] * 40
    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(lambda gm: winners(gm, replay), asked))
    assert found == [expected[gm] for gm in asked]
