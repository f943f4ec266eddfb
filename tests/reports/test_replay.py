"""A book that outlasts its view is always what starting again would give."""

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
