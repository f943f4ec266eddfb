"""Records, points and tie-breaks. A wrestler is a letter, and a team several."""

from collections import Counter

import pytest

from league.games.engine.verdict import Finish, Verdict
from league.promotion.calendar import FIRST_NIGHT
from league.promotion.matches import Booking, Match, Side
from league.promotion.standings import (
    Record,
    Scoring,
    appearances_in,
    ranked,
    table,
    table_of_tallies,
)


def match(number, result):
    """`a>b` is a win for a, `a=b` a draw and `a~b` a no contest. A finish may follow a colon."""
    sides, _, finish = result.partition(":")
    sign = next(sign for sign in ">=~" if sign in sides)
    usual = {">": "pinfall", "=": "time_limit", "~": "no_contest"}[sign]
    booking = Booking(tuple(Side(tuple(side)) for side in sides.split(sign)), "wrestling", "any")
    verdict = Verdict(0 if sign == ">" else None, Finish(finish or usual))
    return Match(f"m{number}", "c1", (FIRST_NIGHT, 1, number), booking, verdict)


def standings(entrants, results, points=None):
    matches = [match(*numbered) for numbered in enumerate(results.split())]
    played = (appearance for match in matches for appearance in appearances_in(match))
    return table(list(entrants), played, Scoring(points or {}))


def rows(places):
    return [(place.rank, place.entrant, place.points, place.tiebreak) for place in places]


def test_wins_losses_draws_and_no_contests_are_counted_apart():
    record = standings("ab", "a>b b>a b>a a=b a=b a=b a~b a~b a~b a~b")[1].record
    assert (record, record.matches, str(record)) == (Record(1, 2, 3, 4), 10, "1-2-3 (4 NC)")


def test_a_record_starts_empty_and_mentions_no_contests_only_if_it_has_any():
    assert (Record().matches, str(Record())) == (0, "0-0-0")


def test_a_win_is_two_points_and_a_draw_one():
    expected = [(1, "a", 4, None), (2, "b", 3, None), (3, "c", 1, None), (4, "d", 0, None)]
    assert rows(standings("dcba", "a>b a>d b>d b=c c~d")) == expected


def test_points_for_a_finish_outrank_those_for_its_outcome():
    points = {"win": 3, "win:count_out": 1, "loss:forfeit": -2}
    places = standings("ab", "a>b a>b:count_out a>b:forfeit", points)
    assert [place.points for place in places] == [7, -2]
    assert Scoring(points).in_full() == points | {"draw": 1}


def test_equals_share_a_rank_in_the_order_they_came():
    merits = {"c": 1, "b": 2, "a": 2, "d": 0}
    order = ranked(merits, lambda name: (merits[name],))
    assert list(order) == [(1, "b"), (1, "a"), (3, "c"), (4, "d")]


def test_those_level_on_points_are_split_by_their_meetings_before_their_wins():
    places = standings("bacd", "a>b b>c b>d a=c a=d")
    assert rows(places)[:2] == [(1, "a", 4, "2 head to head"), (2, "b", 4, "0 head to head")]


def test_wins_split_those_whom_their_meetings_do_not():
    places = standings("bacd", "a>c b=c b=d d>c")
    assert rows(places)[1:3] == [(2, "a", 2, "1 win"), (3, "b", 2, "0 wins")]


def test_a_table_gives_both_reasons_where_it_took_both():
    places = standings("cbaxyz", "a>c b>c a>x b=x b=y c>y c>z")
    assert rows(places)[:3] == [
        (1, "a", 4, "2 head to head, then 2 wins"),
        (2, "b", 4, "2 head to head, then 1 win"),
        (3, "c", 4, "0 head to head"),
    ]


@pytest.mark.parametrize("results", ["a>b b>c c>a", ""])
def test_what_is_still_tied_shares_a_rank_and_has_no_reason(results):
    assert [(p.rank, p.tiebreak) for p in standings("abc", results)] == [(1, None)] * 3


def test_partners_have_not_met_each_other():
    places = standings("abcxy", "ab>xy c>x")
    assert rows(places)[:3] == [(1, "a", 2, None), (1, "b", 2, None), (1, "c", 2, None)]


def test_only_those_level_on_points_have_their_matches_looked_up():
    wins, asked = {"a": 2, "b": 1, "c": 1, "d": 0}, []
    tallies = {entrant: Counter({("win", "pinfall"): n}) for entrant, n in wins.items()}
    table_of_tallies(tallies, lambda level: asked.append(level) or (), Scoring())
    assert asked == [["b", "c"]]
