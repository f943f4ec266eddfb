"""How each fixture of a tournament is settled, and when. Days are of one January."""

from dataclasses import replace
from datetime import date

import pytest

from league.games.engine.verdict import Finish, Verdict
from league.promotion.bracket_fold import work_out
from league.promotion.matches import Booking, Match, Side
from league.promotion.seeding import all_play_all
from league.promotion.standings import Record
from league.promotion.tournaments import (
    Pairing,
    Plan,
    Ruling,
    Tournament,
    TournamentType,
    Withdrawal,
)

SEMI, OTHER_SEMI, FINAL = "knockout/1/1", "knockout/1/2", "knockout/2/1"


def jan(day):
    return date(2027, 1, day)


class Cup:
    def __init__(self, size, kind=TournamentType.KNOCKOUT, **plan):
        sides = tuple(Side((f"w{seed}",)) for seed in range(1, size + 1))
        self.tournament = Tournament("k1", "Cup", None, sides, Plan(kind, **plan))
        self.matches = {}

    @property
    def bracket(self):
        return work_out(self.tournament, self.matches)

    def __getitem__(self, name):
        return next(fixture for fixture in self.bracket.fixtures if fixture.id == name)

    def book(self, fixture, seeds, day=1, **state):
        name = f"m{len(self.matches) + 1}"
        booking = Booking(tuple(map(self.tournament.entrant, seeds)), "wrestling", "singles")
        self.matches[name] = Match(name, "c1", (jan(day), 1, len(self.matches)), booking, **state)
        self.tournament.pairings[name] = Pairing(fixture, seeds)

    def win(self, fixture, *seeds, day=1):
        """The first seed wins."""
        self.book(fixture, seeds, day, verdict=Verdict(0, Finish.PINFALL))

    def draw(self, fixture, *seeds, day=1):
        self.book(fixture, seeds, day, verdict=Verdict(None, Finish.TIME_LIMIT))

    def block(self, results, day=1):
        """`1>2` is a win for the first seed, and `1=2` a draw."""
        for one, sign, two in results.split():
            fixture = f"block/{min(one, two)}/{max(one, two)}"
            (self.win if sign == ">" else self.draw)(fixture, int(one), int(two), day=day)

    def withdraw(self, seed, day=1):
        gone = (*self.tournament.withdrawals, Withdrawal(jan(day), seed))
        self.tournament = replace(self.tournament, withdrawals=gone)

    def rule(self, fixture, seed, day=1):
        rulings = (*self.tournament.rulings, Ruling(jan(day), fixture, seed))
        self.tournament = replace(self.tournament, rulings=rulings)


def league(size, **plan):
    return Cup(size, TournamentType.ROUND_ROBIN, **plan)


def outcome(fixture):
    return fixture.settled_by, fixture.winner, fixture.date and fixture.date.day


def round_names(cup):
    return list(dict.fromkeys(map(cup.bracket.name_of, cup.bracket.fixtures)))


def test_a_round_robin_of_four_ends_with_its_top_two_seeds():
    assert all_play_all([1, 2, 3, 4]) == [[(1, 4), (2, 3)], [(1, 3), (2, 4)], [(1, 2), (3, 4)]]


def test_the_last_rounds_of_a_knockout_have_names():
    assert round_names(Cup(16)) == ["Round 1", "Quarter-finals", "Semi-finals", "Final"]
    assert round_names(league(4, final=True)) == ["Round 1", "Round 2", "Round 3", "Final"]


def test_only_a_knockout_round_is_a_final():
    assert (Cup(4).bracket.final.id, league(4).bracket.final) == (FINAL, None)


def test_a_final_waits_on_the_semi_finals_that_are_not_settled():
    cup = Cup(4)
    cup.win(SEMI, 4, 1)
    assert (cup[FINAL].seeds, cup[FINAL].known, cup[FINAL].is_due) == ((4, None), (), False)
    assert cup.bracket.feeding(cup[FINAL]) == [cup[OTHER_SEMI]]
    assert (cup[SEMI].is_due, cup[OTHER_SEMI].is_due) == (False, True)
    assert (cup.bracket.winner, cup.bracket.decided) == (None, None)


def test_a_tournament_is_decided_on_the_day_of_the_last_thing_that_it_rests_on():
    cup = Cup(4)
    cup.win(SEMI, 1, 4, day=9)
    cup.win(OTHER_SEMI, 3, 2, day=2)
    cup.win(FINAL, 3, 1, day=5)
    assert (cup.bracket.winner, cup.bracket.decided) == (3, jan(9))


def test_a_final_that_the_semi_finals_do_not_lead_to_is_stranded():
    cup = Cup(4)
    cup.win(FINAL, 1, 2)
    cup.win(SEMI, 1, 4)
    cup.book(OTHER_SEMI, (2, 3))
    assert (cup.bracket.winner, cup.bracket.stranded) == (None, ("m1",))


@pytest.mark.parametrize(
    ("seeds", "state", "booked"),
    [
        ((1, 4), {}, "m1"),
        ((1, 3), {}, "m1"),
        ((1, 4), {"playing": True}, "m1"),
        ((1, 3), {"playing": True}, None),
        ((1, 4), {"void": True}, None),
    ],
)
def test_a_fixture_is_due_unless_a_match_for_it_is_yet_to_end(seeds, state, booked):
    cup = Cup(4)
    cup.book(SEMI, seeds, **state)
    assert (cup[SEMI].booked, cup[SEMI].is_due) == (booked, booked is None)


def test_a_drawn_knockout_match_needs_a_rematch_and_one_more_is_stranded():
    cup = Cup(2)
    assert not cup[SEMI].is_deadlocked
    cup.draw(SEMI, 1, 2)
    assert cup[SEMI].is_deadlocked
    cup.win(SEMI, 2, 1, day=8)
    cup.book(SEMI, (1, 2), 9, verdict=Verdict(0, Finish.PINFALL), playing=True)
    assert (outcome(cup[SEMI]), cup[SEMI].played) == (("match", 2, 8), ("m1", "m2"))
    assert cup[SEMI].finishes == (Finish.TIME_LIMIT, Finish.PINFALL)
    assert (cup[SEMI].is_deadlocked, cup[SEMI].booked) == (False, None)
    assert cup.bracket.stranded == ("m3",)


@pytest.mark.parametrize(("ruled_on", "settled_on"), [(3, 5), (7, 7)])
def test_the_latest_ruling_that_fits_settles_a_draw(ruled_on, settled_on):
    cup = Cup(4)
    for fixture, seed in [(SEMI, 1), (SEMI, 4), (SEMI, 2), (FINAL, 1)]:
        cup.rule(fixture, seed, ruled_on)
    assert cup[SEMI].settled_by is None
    cup.draw(SEMI, 1, 4, day=5)
    cup.withdraw(4, day=9)
    assert outcome(cup[SEMI]) == ("ruling", 4, settled_on)


@pytest.mark.parametrize(("left_on", "settled_on"), [(3, 5), (7, 7)])
def test_a_withdrawal_forfeits_unless_the_other_side_goes_too(left_on, settled_on):
    cup = Cup(4)
    cup.draw(SEMI, 1, 4, day=5)
    for seed in (2, 1):
        cup.withdraw(seed, left_on)
    assert outcome(cup[SEMI]) == ("forfeit", 4, settled_on)
    assert cup[SEMI].finishes == (Finish.TIME_LIMIT, Finish.FORFEIT)
    cup.withdraw(4, 9)
    assert (outcome(cup[SEMI]), cup[SEMI].finishes) == (
        ("abandoned", None, 9),
        (Finish.TIME_LIMIT,),
    )
    assert outcome(cup[FINAL]) == ("bye", 3, 9)


def test_when_all_in_a_playoff_go_the_place_passes_down_the_table():
    cup = league(4)
    cup.block("1=2 3=4 1>3 1>4 2>3 2>4")
    cup.draw("playoff/A/1", 1, 2)
    for seed in (1, 2):
        cup.withdraw(seed)
    assert (cup.bracket.winner, cup.bracket.abandoned) == (None, False)
    cup.win("playoff/A/1/again", 4, 3)
    assert cup.bracket.winner == 4


def test_someone_who_leaves_a_round_robin_forfeits_what_is_left_and_the_rest_stands():
    cup = league(3, points={"win:forfeit": 1})
    cup.block("1>2")
    cup.withdraw(1)
    table = {place.entrant: (place.record, place.points) for place in cup.bracket.tables["A"]}
    assert table == {"1": (Record(1, 1), 2), "2": (Record(0, 1), 0), "3": (Record(1, 0), 1)}


def test_a_round_robin_is_won_only_when_all_of_it_is_played():
    cup = league(3)
    cup.block("2>1 2>3")
    assert cup.bracket.winner is None
    cup.block("1=3", day=8)
    assert (cup.bracket.winner, cup.bracket.decided) == (2, jan(8))


def test_a_tie_at_the_top_needs_a_playoff_after_the_last_round():
    cup = league(4, blocks=2, final=True)
    cup.block("1=4", day=2)
    assert round_names(cup) == ["Round 1", "Playoff", "Final"]
    assert [f.id for f in cup.bracket.fixtures][2:] == ["playoff/A/1", FINAL]
    tie = cup["playoff/A/1"]
    assert (tie.seeds, tie.block, tie.date, tie.is_deadlocked) == ((1, 4), "A", jan(2), True)
    cup.win(tie.id, 4, 1, day=9)
    assert (cup[FINAL].seeds, cup[FINAL].date) == ((4, None), jan(9))


def test_a_short_blocks_playoff_follows_the_last_round_of_the_longest():
    cup = league(5, blocks=2, final=True)
    cup.block("2=3")
    assert cup["playoff/B/1"].round == 3


def test_two_level_at_the_top_of_one_block_both_go_to_its_final():
    cup = league(3, final=True)
    cup.block("1=2 1>3 2>3")
    assert cup.bracket.final.seeds == (1, 2)
    assert "Playoff" not in round_names(cup)


def test_two_level_for_second_place_play_off_for_the_final():
    cup = league(3, final=True)
    cup.block("3>1 3>2 1=2")
    assert (cup["playoff/A/2"].seeds, cup.bracket.final.seeds) == ((1, 2), (3, None))


def test_a_leader_who_withdraws_gives_way_to_the_next():
    cup = league(3, final=True)
    cup.block("1>2 1>3 2>3")
    cup.book("knockout/4/1", (1, 2))
    cup.withdraw(1, day=8)
    assert (cup.bracket.final.seeds, cup.bracket.final.date) == ((2, 3), jan(8))
    cup.withdraw(2, day=9)
    assert outcome(cup.bracket.final) == ("forfeit", 3, 9)


def test_a_leader_who_has_wrestled_beyond_the_block_keeps_their_place():
    cup = league(3, final=True)
    cup.block("1>2 1>3 2>3", day=3)
    cup.draw("knockout/4/1", 1, 2, day=4)
    cup.withdraw(1, day=8)
    assert (outcome(cup.bracket.final), cup.bracket.stranded) == (("forfeit", 2, 8), ())


def test_the_winner_of_a_playoff_keeps_their_place_too():
    cup = league(4, blocks=2, final=True)
    cup.block("1=4 2>3")
    cup.win("playoff/A/1", 4, 1)
    cup.withdraw(4, day=8)
    assert (cup[FINAL].seeds, outcome(cup[FINAL])) == ((4, 2), ("forfeit", 2, 8))
