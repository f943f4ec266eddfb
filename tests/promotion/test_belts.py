"""A belt's history follows every fact that bears on it, one command after another."""

import pytest

from league.errors import NotFound
from league.projections import lineages
from league.projections.defenses import last_at_stake, spoken_for
from league.projections.lineages import LINEAGES, champions, titles_so_far
from league.projections.title_shots import title_shots
from league.projections.titles import TITLES, find_title, title_key
from league.promotion.cards import START, CardEdited, CardReordered
from league.promotion.matches import (
    Booking,
    MatchBooked,
    MatchOverturned,
    MatchRecorded,
    MatchStarted,
    MatchVoided,
)
from league.promotion.roster import (
    WrestlerAliased,
    WrestlerEntered,
    WrestlerMerged,
    WrestlerRenamed,
)
from league.promotion.titles import Act, TitleCreated, TitleRenamed
from league.promotion.tournaments import EntrantWithdrawn, Plan, TournamentCreated, TournamentType
from tests.promotion.office import DRAWN, FIRST_WINS, SECOND_WINS, jan, opened, sides_of

FINAL_OF_TWO = ("k1", "knockout/1/1", (1, 2))


@pytest.fixture
def office():
    with opened() as office:
        yield office


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("World", "world"),
        ("the World Heavyweight Title", "world heavyweight"),
        ("Tag Team Championships", "tag team"),
        ("The Belt", "the belt"),
    ],
)
def test_a_belt_is_known_by_its_name_without_ornaments_unless_that_is_all_of_it(name, key):
    assert title_key(name) == key


def test_a_belt_answers_to_every_name_that_it_has_had(office):
    office(*(TitleRenamed("t1", name) for name in ("Globe", "Galaxy", "World")))
    title = find_title(office.view, "globe title")
    assert (title.id, title.name, title.former_names) == ("t1", "World", ("Globe", "Galaxy"))
    with pytest.raises(NotFound):
        find_title(office.view, "Cruiserweight")


def test_creating_a_belt_or_a_decree_is_something_that_happened_and_a_booking_is_not(office):
    office(TitleCreated("t3", "Tag", True, False, jan(5)))
    office.book(20, "a b", "t3")
    assert office.view.today == jan(5)
    office.award(9, "ab", "t3")
    assert office.view.today == jan(9)


@pytest.mark.parametrize(("day", "titles"), [(2, "t1 t2"), (3, "t1 t2 t4"), (5, "t1 t2 t3 t4")])
def test_a_belt_is_there_from_when_it_was_created_or_first_held(office, day, titles):
    office(*(TitleCreated(title, title, False, False, jan(5)) for title in ("t3", "t4")))
    office.award(3, "a", "t4")
    with office.on(day) as past:
        assert [title.id for title in titles_so_far(past)] == titles.split()
    assert len(titles_so_far(office.view)) == 4


def test_the_champions_are_those_of_belts_that_are_not_retired(office):
    office.award(1, "a")
    office.award(2, "", "t2", Act.RETIRE)
    assert [(title.id, reign.holders) for title, reign in champions(office.view)] == [
        ("t1", ("a",))
    ]


def test_an_award_bears_the_name_of_its_day_and_a_published_reign_its_own(office):
    office.award(5, "ab")
    office.award(6, "ac")
    office.award(7, "ab", act=Act.IMPORT, billed=("X", "Y"))
    office(WrestlerRenamed("a", "Z", jan(5)))
    office.award(8, "a")
    assert [billed for billed, _, _ in office.reigns()] == ["AB", "ZC", "XY", "Z"]


def test_a_merged_wrestler_keeps_their_reigns_and_is_not_their_own_partner(office):
    for day, holders in enumerate(("ac", "ab"), start=1):
        office.award(day, holders)
    office(WrestlerMerged("a", "b"))
    assert [reign.holders for reign in office.lineage().reigns] == [("b", "c"), ("b",)]


def test_a_belt_that_was_won_in_the_ring_follows_a_merge(office):
    office.result(8, "a b", "t1")
    office(WrestlerMerged("a", "c"))
    assert office.lineage().champion.holders == ("c",)


def test_a_decree_after_a_match_goes_wherever_the_match_does(office):
    office.award(1, "a")
    plain = office.result(8, "c d")
    office.result(8, "a b", "t1")
    office.award(None, "c", after=plain)
    assert office.reigns() == [("A", 1, 0), ("C", 8, 0)]
    office(CardReordered("c8", "m2", START))
    assert office.reigns() == [("A", 1, 1), ("C", 8, 0)]
    office.award(9, "d")
    office(CardEdited("c8", date=jan(10)))
    assert office.reigns() == [("A", 1, 0), ("D", 9, 0), ("C", 10, 0)]


def test_moving_only_the_match_that_a_decree_follows_moves_the_decree(office):
    office.award(1, "a")
    office.award(None, "c", after=office.result(7, "c d"))
    office.result(8, "a b", "t1")
    office.book(9, "b d")
    office(CardEdited("c8", date=jan(20), keep_stakes=True))
    office(CardEdited("c7", date=jan(8)), CardEdited("c9", date=jan(8)))
    assert office.reigns() == [("A", 1, 0), ("C", 8, 0)]
    office(CardEdited("c7", after="c9"))
    assert office.reigns() == [("A", 1, 1), ("C", 8, 0)]


def test_a_past_day_counts_matches_where_their_stakes_were_kept(office):
    office.award(1, "a")
    office.result(8, "a b", "t1")
    office.award(None, "c", after=office.result(8, "c d"))
    office.result(9, "d c", "t1")
    office(CardEdited("c8", date=jan(20), keep_stakes=True))
    office.award(10, "b")
    with office.on(8) as past:
        assert office.reigns(view=past) == [("A", 1, 1), ("C", 8, 0)]


def test_a_result_that_is_late_overturned_or_void_changes_the_history_after_it(office):
    office.award(1, "a")
    office.result(15, "b c", "t1")
    late = office.result(8, "b a", "t1")
    assert office.reigns() == [("A", 1, 0), ("B", 8, 1)]
    office(MatchOverturned(late, SECOND_WINS))
    assert office.reigns() == [("A", 1, 1)]
    office(MatchVoided(late))
    assert office.reigns() == [("A", 1, 0)]


def test_a_new_result_extends_a_history_without_reading_it_all_again(office, monkeypatch):
    office.award(1, "a")
    office.result(2, "c d", "t2")
    office.tournament("k1", "c d")
    match = office.book(8, "b a", "t1")
    monkeypatch.delattr(lineages, "trace")
    monkeypatch.setattr(lineages, "_MOST_CHANGES", 1)
    office(
        MatchRecorded(match, FIRST_WINS),
        EntrantWithdrawn("k1", 1, jan(8)),
        WrestlerEntered("e", "E", None),
        WrestlerAliased("a", "Ace"),
    )
    assert office.reigns() == [("A", 1, 0), ("B", 8, 0)]


def test_a_match_may_be_booked_and_recorded_at_once(office):
    office.book(8, "c d")
    booking = Booking(sides_of("a b"), "wrestling", "any", titles=("t1",))
    office(MatchBooked("m2", "c8", booking), MatchRecorded("m2", FIRST_WINS))
    assert office.reigns() == [("A", 8, 0)]


def test_a_history_that_is_read_between_results_counts_each_once(office):
    office.award(1, "a")
    view, matches = office.view, [office.book(day, "a b", "t1") for day in (8, 9)]
    for defenses, match in enumerate(matches, start=1):
        view.apply(MatchRecorded(match, FIRST_WINS))
        assert view[LINEAGES]["t1"].champion.defenses == defenses


def test_a_belt_that_is_taken_away_leaves_no_history(office):
    view = office.view
    view[TITLES].remove("t2")
    assert view[LINEAGES].ids() == ["t1"]


def test_a_prize_that_was_at_stake_in_the_final_is_won_there_and_only_once(office):
    office.tournament("k1", "a b", title="t1")
    final = office.result(8, "a b", "t1", pairing=FINAL_OF_TWO)
    assert [(reign.holders, reign.match) for reign in office.lineage().reigns] == [(("a",), final)]
    assert office.reigns("t2") == []


def test_a_prize_is_won_in_the_rematch_of_a_drawn_final(office):
    office.tournament("k1", "a b", title="t1")
    office.result(7, "a b", pairing=FINAL_OF_TWO, verdict=DRAWN)
    office.result(8, "a b", pairing=FINAL_OF_TWO, verdict=DRAWN)
    final = office.result(9, "a b", "t1", pairing=FINAL_OF_TWO)
    assert [reign.match for reign in office.lineage().reigns] == [final]


@pytest.mark.parametrize(
    ("kind", "fixture"),
    [(TournamentType.KNOCKOUT, "knockout/1/1"), (TournamentType.ROUND_ROBIN, "block/1/2")],
)
def test_a_prize_not_at_stake_is_awarded_after_the_last_match_if_vacant(office, kind, fixture):
    office.award(1, "c")
    office.tournament("k1", "a b", kind, title="t1")
    defense = office.result(8, "c d", "t1")
    office.result(8, "a b", pairing=("k1", fixture, (1, 2)))
    assert (office.reigns(), office.lineage().lapsed) == ([("C", 1, 1)], ("k1",))
    office.award(None, "", act=Act.VACATE, after=defense)
    assert office.reigns() == [("C", 1, 1), ("", 8, 0), ("A", 8, 0)]
    assert office.lineage().champion.note == "Won Cup"


def test_a_prize_is_awarded_when_a_drawn_final_is_forfeited(office):
    office.tournament("k1", "a b", title="t1")
    office.result(8, "a b", "t1", pairing=FINAL_OF_TWO, verdict=DRAWN)
    office(EntrantWithdrawn("k1", 1, jan(9)))
    assert office.reigns() == [("B", 9, 0)]


def test_a_prize_takes_a_new_name_that_is_dated_before_it_was_won(office):
    office.tournament("k1", "a b", title="t1")
    office(EntrantWithdrawn("k1", 1, jan(9)))
    for name in "YZ":
        office(WrestlerRenamed("b", name, jan(5)))
        assert office.reigns() == [(name, 9, 0)]


def test_a_final_that_the_bracket_does_not_lead_to_was_not_for_the_belt(office):
    office.tournament("k1", "a b c", title="t1")
    office.result(8, "a b", "t1", pairing=("k1", "knockout/2/1", (1, 2)))
    assert office.reigns() == []
    office.result(7, "b c", pairing=("k1", "knockout/1/2", (2, 3)))
    assert office.reigns() == [("A", 8, 0)]


def test_a_belt_was_last_at_stake_when_either_champion_last_won_or_defended_it(office):
    def since():
        return last_at_stake(office.view, office.lineage())

    assert since() is None
    for day, holder in enumerate("aca", start=1):
        office.award(day, holder)
        assert since() == jan(day)
    for day in (4, 5, 6):
        office.result(day, "a b", "t1")
        assert since() == jan(day)
    office.result(7, "b c", "t1", interim=True)
    assert since() == jan(7)
    office.award(9, "", act=Act.VACATE)
    assert since() == jan(9)


@pytest.mark.parametrize(
    ("day", "playing", "waits"),
    [(7, False, False), (7, True, True), (8, False, True), (9, False, True)],
)
def test_a_belt_waits_on_a_match_that_is_under_way_or_yet_to_come(office, day, playing, waits):
    office.result(8, "c d", "t2")
    match = office.book(day, "a b", "t1")
    office(*[MatchStarted(match, 1)] * playing)
    assert spoken_for(office.view) == ({"t1"} if waits else set())


def test_a_prize_waits_until_its_tournament_is_won(office):
    office.tournament("k1", "a b", title="t1")
    office.tournament("k2", "a b")
    assert spoken_for(office.view) == {"t1"}
    office.result(8, "a b", pairing=FINAL_OF_TWO)
    assert spoken_for(office.view) == set()


def shots(view):
    return [(s.tournament, s.title, s.side.key, s.earned.day, s.booked) for s in title_shots(view)]


@pytest.mark.parametrize("day", [8, 9])
def test_a_title_shot_is_owed_from_the_final_until_it_has_a_result(office, day):
    office.tournament("k1", "a b", title_shot="t1")
    for _ in range(3):
        office.result(8, "a c", "t1")
    assert shots(office.view) == []
    office.result(8, "a b", "t1", pairing=FINAL_OF_TWO)
    office.result(9, "a c", "t2")
    office.result(9, "b c", "t1")
    office(MatchVoided(office.book(day, "a c", "t1")))
    assert shots(office.view) == [("k1", "t1", "a", 8, None)]
    first, *_ = (office.book(when, "c a", "t1") for when in (day, 20, 21))
    assert shots(office.view) == [("k1", "t1", "a", 8, first)]
    office(MatchRecorded(first, FIRST_WINS))
    assert shots(office.view) == []


def test_title_shots_come_oldest_first_and_at_once(office):
    view, plan = office.view, Plan(TournamentType.KNOCKOUT, title_shot="t1")
    for name in ("k10", "k9"):
        view.apply(TournamentCreated(name, "Cup", None, sides_of("a b"), plan))
        view.apply(EntrantWithdrawn(name, 1, jan(8)))
    assert shots(view) == [("k9", "t1", "b", 8, None), ("k10", "t1", "b", 8, None)]


def test_a_title_shot_is_owed_again_as_soon_as_its_match_is_void(office):
    office.tournament("k1", "a b", title_shot="t1")
    office(EntrantWithdrawn("k1", 1, jan(8)))
    match, view = office.result(9, "b c", "t1"), office.view
    view.apply(MatchVoided(match))
    assert shots(view) == [("k1", "t1", "b", 8, None)]
