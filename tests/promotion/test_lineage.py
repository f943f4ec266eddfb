"""Who holds a belt after these matches and decrees. A wrestler is a letter, and a team several."""

from dataclasses import replace
from datetime import date

import pytest

from league.games.engine.verdict import Finish, Verdict
from league.promotion.lineage import Lineage, Reign, extend, trace
from league.promotion.matches import Booking, KeptResult, Match, Side
from league.promotion.titles import Act, Decree, Title


def jan(day):
    return date(2027, 1, day)


def bout(day, sides, winner=0, finish="pinfall", *, place=0, teams=(None,) * 3, **booking):
    """Its id is `m`, its day, and a letter for its place on the card."""
    lineup = tuple(Side(tuple(s), team) for s, team in zip(sides.split(), teams, strict=False))
    terms = Booking(lineup, "wrestling", "any", **{"titles": ("t1",)} | booking)
    verdict = Verdict(winner, Finish(finish))
    billed = {wrestler: wrestler.upper() for wrestler in terms.wrestlers}
    return Match(f"m{day}{'abc'[place]}", "c1", (jan(day), 0, place), terms, verdict, billed)


def decree(act, day, holders="", **more):
    return Decree(act, jan(day), tuple(holders), tuple(holders.upper()), **more)


def award(day, holders, **more):
    return decree(Act.AWARD, day, holders, **more)


def published(day, holders="", **more):
    return decree(Act.IMPORT, day, holders, **more)


def vacate(day, **more):
    return decree(Act.VACATE, day, **more)


def history(*entries, **title):
    decrees = tuple(entry for entry in entries if isinstance(entry, Decree))
    matches = [entry for entry in entries if isinstance(entry, Match)]
    return trace(Title("t1", "World", None, decrees=decrees, **title), matches)


def rows(line):
    """Each reign's holders, first day, last day and defenses."""
    return [("".join(r.holders), r.won.day, r.ended and r.ended.day, r.defenses) for r in line]


def holders(lineage):
    return ["".join(reign.holders) for reign in lineage.reigns]


def test_a_new_belt_has_no_champion():
    lineage = history()
    assert (lineage, lineage.champion, lineage.retired) == (Lineage("t1"), None, False)


@pytest.mark.parametrize("finish", ["pinfall", "submission", "knockout", "stipulation", "forfeit"])
def test_a_belt_moves_on_a_decisive_finish(finish):
    lineage = history(award(1, "a"), bout(8, "a b", 1, finish))
    assert rows(lineage.reigns) == [("a", 1, 8, 0), ("b", 8, None, 0)]
    assert lineage.champion == Reign(("b",), ("B",), jan(8), match="m8a", imported_defenses=0)


@pytest.mark.parametrize(
    ("winner", "finish", "defenses"),
    [
        (0, "pinfall", 1),
        (1, "disqualification", 1),
        (1, "count_out", 1),
        (None, "time_limit", 1),
        (None, "double_count_out", 1),
        (None, "no_contest", 0),
    ],
)
def test_keeping_the_belt_is_a_defense_unless_there_was_no_contest(winner, finish, defenses):
    lineage = history(award(1, "a"), bout(8, "a b", winner, finish))
    assert rows(lineage.reigns) == [("a", 1, None, defenses)]


@pytest.mark.parametrize("finish", ["disqualification", "count_out"])
def test_a_match_may_put_the_belt_up_on_any_finish(finish):
    assert holders(history(award(1, "a"), bout(8, "a b", 1, finish, any_finish=True))) == ["a", "b"]


def test_a_vacant_belt_goes_to_any_winner_but_not_on_a_draw():
    lineage = history(bout(1, "a b", None, "draw"), bout(8, "a b", 1, "count_out"))
    assert rows(lineage.reigns) == [("b", 8, None, 0)]


def test_a_draw_for_a_vacated_belt_is_nobodys_defense():
    lineage = history(award(1, "a"), vacate(2), bout(8, "a b", None, "draw"))
    assert rows(lineage.reigns) == [("a", 1, 2, 0), ("", 2, None, 0)]


def test_a_belt_is_not_at_stake_without_its_champion():
    lineage = history(award(1, "a"), bout(8, "b c"))
    assert (holders(lineage), lineage.stranded, lineage.interim) == (["a"], ("m8a",), ())


def test_with_three_sides_whoever_wins_takes_it():
    assert holders(history(award(1, "a"), bout(8, "b a c", 2))) == ["a", "c"]


def test_only_finished_matches_for_this_belt_count():
    unplayed = replace(bout(9, "a b"), verdict=None)
    lineage = history(award(1, "a"), bout(8, "a b", 1, titles=("t2",)), unplayed)
    assert (rows(lineage.reigns), lineage.stranded) == ([("a", 1, None, 0)], ())


def test_a_result_that_was_kept_for_the_belt_outranks_the_new_one():
    kept = KeptResult(Verdict(1, Finish.PINFALL))
    lineage = history(award(1, "a"), replace(bout(8, "a b"), kept=kept, kept_at=(jan(5), 0, 0)))
    assert rows(lineage.reigns) == [("a", 1, 5, 0), ("b", 5, None, 0)]


def test_defenses_belong_to_the_reign_that_they_were_made_in():
    lineage = history(
        award(1, "a"), bout(2, "a b"), bout(3, "a b", 1), bout(4, "a b", 1), bout(5, "b c")
    )
    assert [reign.defended for reign in lineage.reigns] == [("m2a",), ("m4a", "m5a")]
    parts = [lineage.part_played_by(match) for match in ("m2a", "m3a", "m5a", "m6a")]
    assert parts == ["defended", "won", "defended", None]


def test_two_changes_on_one_day_keep_card_order():
    lineage = history(award(1, "a"), bout(8, "b c", 1, place=1), bout(8, "a b", 1))
    assert holders(lineage) == ["a", "b", "c"]


def test_days_are_the_end_less_the_start_and_a_running_reign_counts_to_today():
    lineage = history(award(1, "a"), award(8, "b"), award(8, "c"))
    assert [reign.days(jan(20)) for reign in lineage.reigns] == [7, 0, 12]
    assert [lineage.champion.days(today) for today in (jan(7), None)] == [0, 0]


def test_a_reign_with_no_date_has_no_length_and_comes_first():
    lineage = history(replace(award(1, "a"), date=None), bout(8, "a b", 1))
    assert [reign.days(jan(9)) for reign in lineage.reigns] == [0, 1]


def test_a_vacancy_is_a_row_with_its_reason_until_the_next_champion():
    vacant = history(award(1, "a"), vacate(5, note="injured"), vacate(6))
    assert (vacant.champion, vacant.reigns[-1].note) == (None, "injured")
    filled = history(award(1, "a"), vacate(5), bout(8, "b c"))
    assert rows(filled.reigns) == [("a", 1, 5, 0), ("", 5, 8, 0), ("b", 8, None, 0)]


def test_a_retired_belt_ends_every_reign_and_is_at_stake_in_nothing():
    entries = (award(1, "a"), award(2, "b", interim=True), decree(Act.RETIRE, 5), bout(8, "a b"))
    lineage = history(*entries)
    assert rows(lineage.reigns + lineage.interim) == [("a", 1, 5, 0), ("b", 2, 5, 0)]
    assert (lineage.retired, lineage.champion, lineage.stranded) == (True, None, ("m8a",))


def test_an_award_brings_a_retired_belt_back():
    lineage = history(award(1, "a"), decree(Act.RETIRE, 5), award(9, "b"))
    assert (rows(lineage.reigns), lineage.retired) == ([("a", 1, 5, 0), ("b", 9, None, 0)], False)


def test_a_decree_comes_before_its_days_matches_unless_it_follows_one():
    assert holders(history(award(8, "a"), bout(8, "a b", 1))) == ["a", "b"]
    card = (bout(8, "a b"), bout(8, "c d", 1, place=1))
    assert holders(history(award(8, "c", after="m8a"), *card)) == ["a", "c", "d"]


def test_decrees_of_one_day_keep_their_order():
    lineage = history(vacate(8, after="m8a"), award(8, "c"), bout(8, "a b"))
    assert holders(lineage) == ["a", "", "c"]


def test_a_tag_title_moves_for_the_whole_team_in_any_order_or_not_at_all():
    lineage = history(
        award(1, "ab"),
        bout(2, "ac de", 1),
        bout(3, "a d", 1),
        bout(4, "ba cd", 1, teams=(None, "g2")),
    )
    assert (holders(lineage), lineage.stranded) == (["ab", "cd"], ("m2a", "m3a"))
    assert lineage.champion.team == "g2"


@pytest.mark.parametrize(
    ("side", "team", "any_members", "defends"),
    [
        ("ab", None, True, True),
        ("ad", "g1", True, True),
        ("ad", "g2", True, False),
        ("ad", None, True, False),
        ("ab", "g1", False, False),
    ],
)
def test_a_stable_defends_with_any_members_if_the_title_allows(side, team, any_members, defends):
    match = bout(8, f"xy {side}", 1, teams=(None, team))
    lineage = history(award(1, "abc", team="g1"), match, any_members=any_members)
    assert rows(lineage.reigns) == [("abc", 1, None, int(defends))]


def test_having_no_team_name_does_not_make_two_sides_one_stable():
    assert history(award(1, "ab"), bout(8, "cd ef"), any_members=True).stranded == ("m8a",)


INTERIM = (award(1, "a"), bout(2, "b c", interim=True))


def test_an_interim_belt_has_its_own_line_of_reigns_and_defenses():
    lineage = history(*INTERIM, bout(3, "b c"), bout(4, "b c", 1), bout(5, "a d"))
    assert rows(lineage.reigns) == [("a", 1, None, 1)]
    assert rows(lineage.interim) == [("b", 2, 4, 1), ("c", 4, None, 0)]
    assert (lineage.interim_champion.holders, lineage.part_played_by("m2a")) == (("c",), "won")


@pytest.mark.parametrize(
    ("winner", "reigns"),
    [
        (0, [("a", 1, None, 1)]),
        (1, [("a", 1, 8, 0), ("b", 8, None, 0)]),
        (2, [("a", 1, 8, 0), ("c", 8, None, 0)]),
    ],
)
def test_when_the_two_champions_meet_one_belt_is_left(winner, reigns):
    lineage = history(*INTERIM, bout(8, "a b c", winner))
    assert (rows(lineage.reigns), rows(lineage.interim)) == (reigns, [("b", 2, 8, 0)])


@pytest.mark.parametrize(("winner", "finish"), [(1, "count_out"), (None, "draw")])
def test_an_indecisive_meeting_unifies_nothing(winner, finish):
    lineage = history(*INTERIM, bout(8, "a b", winner, finish))
    assert (holders(lineage), rows(lineage.interim)) == (["a"], [("b", 2, None, 0)])


def test_an_interim_champion_fights_for_the_real_belt_once_it_is_vacant():
    lineage = history(*INTERIM, vacate(5), bout(8, "b c"))
    assert (holders(lineage), lineage.interim_champion) == (["a", "", "b"], None)


@pytest.mark.parametrize(("crowned", "ended"), [("b", 8), ("d", None)])
def test_an_interim_reign_ends_if_its_holder_is_made_champion(crowned, ended):
    assert rows(history(*INTERIM, award(8, crowned)).interim) == [("b", 2, ended, 0)]


def test_an_interim_belt_that_is_given_up_leaves_no_vacancy():
    lineage = history(*INTERIM, vacate(5, interim=True))
    assert (holders(lineage), rows(lineage.interim)) == (["a"], [("b", 2, 5, 0)])


@pytest.mark.parametrize(("listed", "defenses"), [(0, 1), (4, 4)])
def test_published_defenses_and_recorded_ones_are_not_added_together(listed, defenses):
    assert history(published(1, "a", defenses=listed), bout(2, "a b")).champion.defenses == defenses


def test_a_published_reign_is_won_in_that_days_match_and_not_twice():
    card = (bout(8, "a c"), bout(8, "a b", 1, place=1))
    lineage = history(published(1, "a"), published(8, "b"), *card)
    assert rows(lineage.reigns) == [("a", 1, 8, 1), ("b", 8, None, 0)]
    assert lineage.champion.match == "m8b"


def test_two_published_reigns_of_one_day_take_its_wins_in_order():
    card = [bout(8, "a b", n % 2, place=n) for n in (2, 1, 0)]
    lineage = history(*(published(8, who, defenses=n) for n, who in enumerate("aba")), *card)
    assert [(r.match, r.defenses) for r in lineage.reigns] == [("m8a", 0), ("m8b", 1), ("m8c", 2)]


def test_an_award_claims_no_match():
    champion = history(award(8, "a"), bout(8, "a b")).champion
    assert (champion.match, champion.defended) == (None, ("m8a",))


def test_a_later_edition_updates_a_reign_and_does_not_repeat_it():
    editions = (published(8, "a", defenses=0), published(8, "a", defenses=3))
    assert rows(history(award(1, "z"), *editions).reigns) == [("z", 1, 8, 0), ("a", 8, None, 3)]
    lineage = history(*editions, bout(8, "a b"), bout(8, "a c", place=1))
    assert [(reign.match, reign.defended) for reign in lineage.reigns] == [("m8a", ("m8b",))]


def test_a_table_may_list_two_reigns_running():
    assert holders(history(published(8, "a"), published(9, "a"))) == ["a", "a"]


def test_an_award_to_the_champion_begins_no_reign():
    assert rows(history(published(8, "a"), award(9, "a")).reigns) == [("a", 8, None, 0)]


def test_a_reign_won_in_the_ring_is_not_begun_again_by_a_table_that_is_a_day_out():
    lineage = history(published(1, "a"), bout(7, "a b", 1), published(8, "b", defenses=2))
    assert rows(lineage.reigns) == [("a", 1, 7, 0), ("b", 7, None, 2)]


def test_a_published_vacancy_follows_the_champions_last_match_that_day():
    card = (bout(8, "a b", None, "draw"), bout(8, "b a", None, "draw", place=1))
    lineage = history(published(1, "a"), published(2, "z", interim=True), published(8), *card)
    assert rows(lineage.reigns) == [("a", 1, 8, 2), ("", 8, None, 0)]


def test_a_gms_vacancy_comes_before_that_days_matches():
    assert holders(history(award(1, "a"), vacate(8), bout(8, "a b", 1))) == ["a", "", "b"]


def test_a_published_vacancy_that_is_filled_that_day_comes_before_the_match_for_it():
    card = (bout(8, "b c"), bout(8, "a d", None, "draw", place=1))
    lineage = history(published(1, "a"), published(8), published(8, "b"), *card)
    assert holders(lineage) == ["a", "", "b"]


def test_a_published_reign_with_no_match_comes_before_that_days_matches():
    lineage = history(published(1, "a"), published(8, "b"), bout(8, "a b", None, "draw"))
    assert rows(lineage.reigns) == [("a", 1, 8, 0), ("b", 8, None, 1)]


def test_a_published_vacancy_never_comes_before_the_reign_that_it_ends():
    lineage = history(award(8, "a", after="m8a"), published(8), bout(8, "b c"))
    assert holders(lineage) == ["b", "a", ""]


def test_a_published_vacancy_does_not_wait_for_a_match_that_was_never_played():
    unplayed = replace(bout(8, "a d", place=1), verdict=None)
    lineage = history(published(1, "a"), published(8), bout(8, "b c"), unplayed)
    assert holders(lineage) == ["a", "", "b"]


def extended(entries, *results):
    decrees = tuple(entry for entry in entries if isinstance(entry, Decree))
    return extend(Title("t1", "World", None, decrees=decrees), history(*entries), results)


@pytest.mark.parametrize(
    "entries",
    [
        (),
        (*INTERIM, bout(3, "a d"), bout(4, "c d")),
        (award(1, "a"), decree(Act.RETIRE, 2)),
        (award(1, "a"), award(7, "b"), bout(8, "a b")),
    ],
)
@pytest.mark.parametrize("results", [(), (bout(9, "a b", 1), bout(8, "a d", place=1))])
def test_later_results_extend_a_lineage_as_tracing_it_again_would(entries, results):
    assert extended(entries, *results) == history(*entries, *results)


@pytest.mark.parametrize(
    "entries",
    [
        (bout(8, "a b", place=1),),
        (bout(8, "a b"),),
        (award(1, "a"), award(2, "c"), published(8, "b")),
        (award(1, "a"), award(9, "b")),
    ],
)
def test_a_lineage_is_not_extended_by_a_result_that_may_belong_within_it(entries):
    assert extended(entries, bout(8, "a b", 1), bout(20, "a b")) is None
