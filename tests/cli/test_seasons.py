"""Seasons: where they begin and end, their points, divisions and awards."""

import pytest


def points(gm, flags=""):
    return {row["name"]: row["points"] for row in gm.json(f"standings {flags}") if row["points"]}


def awards(gm, name="One"):
    return {a["name"]: (a["winners"], a["detail"]) for a in gm.json("season show", name)["awards"]}


def _two_seasons(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("season start One")
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull (9:00)", "--title World")
    gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow (21:30)", "--title World")
    gm.result("2027-01-15", "Bull vs Duke", "Bull vs Duke - draw")
    gm("season end")
    gm("season start Two --points win=3 --points 'Win:Count-Out=1' --points loss:dq=-1")
    gm.result("2027-01-22", "Crow vs Duke", "Duke def. Crow")


@pytest.fixture
def two(built):
    return built(_two_seasons)


def test_the_last_card_played_belongs_to_the_old_season(two):
    assert points(two, "--season one") == {"Ace": 4, "Bull": 1, "Duke": 1}
    assert points(two) == {"Duke": 3}
    assert points(two, "--all-time") == {"Ace": 4, "Duke": 3, "Bull": 1}


def test_a_second_card_on_the_day_of_the_change_belongs_to_the_new_season(two):
    two("card new Evening --date 2027-01-15")
    two("card book Evening 'Crow vs Bull'")
    two("match record m5 'Crow def. Bull'")
    assert "Crow" not in points(two, "--season One")
    assert points(two)["Crow"] == 3


def test_a_first_season_counts_that_days_card_only_if_given_its_date(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm("season start One")
    assert points(gm) == {}
    gm("undo")
    gm("season start One --date 2027-01-08")
    assert points(gm) == {"Ace": 2}


def test_points_go_by_finish(two):
    two.result("2027-01-29", "Ace vs Bull", "Ace def. Bull by count-out")
    two.result("2027-01-29", "Crow vs Duke", "Duke def. Crow by DQ")
    assert points(two) == {"Duke": 6, "Ace": 1, "Crow": -1}


def test_as_of_gives_the_season_of_that_day(two):
    assert points(two, "--as-of 2027-01-15") == {"Ace": 4, "Bull": 1, "Duke": 1}
    (then,) = two.json("season list --as-of 2027-01-08")
    assert (then["name"], then["running"], then["matches"]) == ("One", True, 1)


def test_the_summary_has_awards_and_the_titles_won(two):
    assert awards(two) == {
        "Wrestler of the season": (["Ace"], "4 points"),
        "Longest winning streak": (["Ace"], "2 wins"),
        "Most title defenses": (["Ace"], "1 defense"),
        "Most matches": (["Ace", "Bull"], "2 matches"),
        "Longest match": (["Ace vs Crow"], "21:30"),
    }
    longest = two.json("season show One")["awards"][-1]
    assert (longest["key"], longest["value"], longest["matches"]) == ("longest_match", 1290, ["m2"])
    assert "Ace vs Crow (m2)" in two("season show One")
    one, second = two.json("season list")
    assert one["titles"] == [{"date": "2027-01-08", "prize": "World", "winner": "Ace"}]
    assert second["titles"] == []


def test_a_closed_season_follows_a_correction_and_the_preview_shows_it(two):
    report = two.json("match overturn m1 'Bull def. Ace' --reason ropes --later recount")
    changes = {c["subject"]: c["after"] for c in report["changes"] if c["kind"] == "season"}
    assert changes == {
        "One: Bull": "#1, 1-0-1, 3 points",
        "One: Ace": "#2, 1-1-0, 2 points",
        "One: Duke": "#3, 0-0-1, 1 point",
    }
    assert awards(two)["Wrestler of the season"] == (["Bull"], "3 points")


def test_a_tie_is_broken_head_to_head_and_says_so(gm):
    gm("season start One")
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow")
    gm.result("2027-01-15", "Ace vs Duke", "Duke def. Ace")
    assert [(r["rank"], r["name"], r["tiebreak"]) for r in gm.json("standings")[:2]] == [
        (1, "Duke", "2 head to head"),
        (2, "Ace", "0 head to head"),
    ]


def test_a_division_ranks_its_own_on_all_their_results(two):
    two("season division Heavy Ace Bull Crow --season One")
    two("season division Junior Crow Duke --season One")
    rows = two.json("standings --season One --division junior")
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [
        (1, "Duke", 1),
        (2, "Crow", 0),
    ]
    assert len(two.json("standings --season One --division Heavy")) == 2
    assert awards(two)["Top of Junior"] == (["Duke"], "1 point")
    two("season division Junior --remove --season One")
    assert "no division" in two.refused("standings --season One --division Junior")


def test_divisions_carry_over_and_survive_a_merge(gm):
    gm("season start One")
    gm("season division Heavy Ace Bull")
    gm("season end")
    gm("season start Two --keep-divisions")
    gm("wrestler merge Ace Crow")
    assert [row["name"] for row in gm.json("standings --division Heavy")] == ["Bull", "Crow"]


def test_seasons_do_not_overlap(two):
    assert "still running" in two.refused("season start Three")
    assert "within One" in two.refused("season start Zero --date 2027-01-09 --until 2027-01-10")


def test_an_earlier_season_needs_its_last_day(gm):
    gm.result("1991-08-07", "Ace vs Bull", "Bull def. Ace")
    gm("season start Now --date 2027-01-01")
    assert "--until" in gm.refused("season start 1991 --date 1991-01-01")
    gm("season start 1991 --date 1991-01-01 --until 1991-12-31")
    assert (points(gm, "--season 1991"), points(gm)) == ({"Bull": 2}, {})


def test_a_seasons_end_cannot_be_undone_from_under_the_next(two):
    (ended,) = (o["operation"] for o in two.json("history") if o["summary"].startswith("Ended"))
    assert "depends on this" in two.refused(f"undo {ended}")


def test_rebuilding_gives_the_same_seasons(two):
    before = two.json("season list")
    two("rebuild")
    assert two.json("season list") == before


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("win", "like win=3"),
        ("win=1.5", "whole number"),
        ("tie=1", "no outcome"),
        ("draw:pin=1", "no finish"),
    ],
)
def test_points_that_make_no_sense_are_refused(gm, typed, cause):
    assert cause in gm.refused("season start One --points", typed)


def test_a_past_season_that_outruns_the_calendar_is_told_its_latest_day(gm):
    gm.result("2020-10-12", "Ace vs Bull", "Ace def. Bull")
    refusal = gm.refused("season start 2020 --date 2020-01-01 --until 2020-12-31")
    assert "give 2020-10-12 at the latest" in refusal
