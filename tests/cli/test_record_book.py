import math

import pytest


def _history(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    belt = "--title World"
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull (10:00)", belt)  # m1
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow (2:00)", belt)  # m2
    gm.result("2027-01-15", "Ace vs Bull", "Ace vs Bull - No Contest (0:30)")  # m3
    gm.result("2027-01-22", "Ace vs Duke", "Ace def. Duke (5:00)")  # m4
    gm.result("2027-01-22", "Ace & Bull vs Crow & Duke", "Crow & Duke def. Ace & Bull (40:00)")
    gm.result("2027-01-29", "Ace vs Bull", "Ace vs Bull - Time Limit Draw (30:00)", belt)  # m6
    gm.result("2027-02-05", "Ace vs Bull", "Bull def. Ace (12:00)", belt)  # m7
    gm.result("2027-02-12", "Ace vs Bull vs Crow", "Crow def. Ace and Bull")  # m8


@pytest.fixture
def league(built):
    return built(_history)


def marks(gm, key, flags=""):
    (listed,) = (r for r in gm.json(f"records {flags}") if r["key"] == key)
    return [(mark["name"], mark["value"]) for mark in listed["marks"]]


def rated(gm, kind="singles", flags=""):
    return {row["name"]: row["rating"] for row in gm.json(f"ratings {flags}")[kind]}


def test_a_streak_survives_a_no_contest_and_a_team_loss_but_not_a_draw(league):
    assert marks(league, "winning_streaks") == [("Ace", 3)]
    assert marks(league, "unbeaten_streaks")[0] == ("Ace", 4)
    assert marks(league, "losing_streaks") == [("Ace", 2)]


def test_a_running_reign_can_be_among_the_longest_but_not_the_shortest(league):
    assert marks(league, "longest_reigns") == [("Ace", 35), ("Bull", 7)]
    assert marks(league, "shortest_reigns") == [("Ace", 35)]
    assert marks(league, "most_defenses") == [("Ace", 2)]
    assert "7+" in league("records")


def test_match_lengths_keep_teams_apart_and_skip_no_contests(league):
    assert [seconds for _, seconds in marks(league, "longest_matches")] == [1800, 720, 600]
    assert [seconds for _, seconds in marks(league, "shortest_matches", "--top 1")] == [120]
    assert [seconds for _, seconds in marks(league, "team_longest_matches")] == [2400]


def test_records_follow_corrections_and_dates(league):
    assert marks(league, "longest_reigns", "--as-of 2027-01-10") == [("Ace", 9)]
    league("match overturn m4 'Duke def. Ace' --reason tape")
    assert marks(league, "winning_streaks") == [("Ace", 2)]
    league("match void m2 --reason tape")
    assert marks(league, "winning_streaks") == []


def test_versus_credits_neither_with_a_third_sides_win(league):
    report = league.json("versus ace bull")
    singles = report["singles"]
    assert singles["wins"] == {"Ace": 1, "Bull": 1}
    assert (singles["draws"], singles["no_contests"], singles["others"]) == (1, 1, 1)
    assert [match["id"] for match in singles["matches"]] == ["m1", "m3", "m6", "m7", "m8"]
    assert (report["team"]["matches"], report["as_partners"]["losses"]) == ([], 1)
    assert league.json("versus Ace Duke")["team"]["wins"] == {"Ace": 0, "Duke": 1}
    assert "two different" in league.refused("versus Ace ace")


def test_versus_takes_a_team_as_any_side_made_of_its_members_that_day(league):
    league("team new Aces Ace Bull")
    league("team new Crows Crow Duke")
    league.enter("Eel")
    league("team join Aces Eel --date 2027-02-15")
    league("team leave Aces Bull --date 2027-02-15")
    league.result("2027-02-19", "Ace & Eel vs Crow & Duke", "Ace & Eel def. Crow & Duke")  # m9
    league.result("2027-02-26", "Ace & Bull vs Crow & Duke", "Ace & Bull def. Crow & Duke")
    report = league.json("versus aces crows")
    assert (report["names"], report["singles"]["matches"]) == (["Aces", "Crows"], [])
    assert report["team"]["wins"] == {"Aces": 1, "Crows": 1}
    assert [match["id"] for match in report["team"]["matches"]] == ["m5", "m9"]
    assert league.json("versus Bull Crows")["team"]["wins"] == {"Bull": 1, "Crows": 1}
    own = league.json("versus Eel Aces")
    assert (own["team"]["matches"], own["as_partners"]["wins"]) == ([], 1)
    assert "did you mean Crows" in league.refused("versus Ace Crowss")


def test_a_career_has_belts_rivals_and_every_result(league):
    career = league.json("wrestler career Ace")
    assert career["singles"]["record"] == league.json("wrestler show Ace")["record"]
    assert [(b["title"], b["days"], b["defenses"]) for b in career["belts"]] == [("World", 35, 2)]
    assert career["rivals"][0] == {
        "name": "Bull",
        "record": {"wins": 1, "losses": 1, "draws": 1, "no_contests": 1},
    }
    assert [match["id"] for match in career["matches"]] == [f"m{n}" for n in range(1, 9)]
    assert [match["id"] for match in career["matches"] if match["rating"] is None] == ["m3"]
    assert career["singles"]["ratings"][-1]["rating"] == rated(league)["Ace"]


def test_a_first_result_moves_ratings_as_weng_and_lin_give(gm):
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    c = math.sqrt(2 * (variance + (25 / 6) ** 2))
    step = variance / c / 2
    sigma = math.sqrt(variance * (1 - math.sqrt(variance) / c * variance / c**2 / 4))
    gm.result("2027-01-01", "Ace vs Bull", "Bull def. Ace")
    assert rated(gm) == {
        "Bull": 1000 + round(40 * (25 + step - 3 * sigma)),
        "Ace": 1000 + round(40 * (25 - step - 3 * sigma)),
    }


def test_losers_among_many_sides_are_level_and_teams_are_rated_apart(gm):
    gm.result("2027-01-01", "Ace vs Bull vs Crow", "Bull def. Ace and Crow")
    before = rated(gm)
    assert before["Bull"] > before["Ace"] == before["Crow"]
    gm.result("2027-01-08", "Ace & Crow vs Bull & Duke", "Ace & Crow def. Bull & Duke")
    team = rated(gm, "team")
    assert team["Ace"] == team["Crow"] > team["Bull"] == team["Duke"]
    assert rated(gm) == before


def test_the_three_losers_of_a_four_way_fall_alike(gm):
    gm.result("2027-01-01", "Ace vs Bull vs Crow vs Duke", "Bull def. Ace, Crow and Duke")
    after = rated(gm)
    assert after["Bull"] > 1000 > after["Ace"] == after["Crow"] == after["Duke"]


def test_ratings_go_by_the_calendar_not_the_order_of_entry(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm.result("2027-01-01", "Ace vs Bull", "Bull def. Ace")
    assert list(rated(gm)) == ["Ace", "Bull"]  # the later win was the upset
    assert list(rated(gm, flags="--as-of 2027-01-01")) == ["Bull", "Ace"]


def test_contenders_leave_out_the_champion_the_injured_and_the_long_gone(league):
    def contenders():
        (world,) = league.json("ratings")["titles"]
        return {name for c in world["contenders"] for name in c["wrestlers"]}

    assert contenders() == {"Ace", "Crow", "Duke"}
    league("wrestler injure Crow")
    assert contenders() == {"Ace", "Duke"}
    league.result("2028-06-01", "Ace vs Bull", "Ace def. Bull")
    assert contenders() == {"Ace"}
    assert set(rated(league)) == {"Ace", "Bull"}
    assert len(rated(league, flags="--all")) == 4


@pytest.mark.parametrize("report", ["records", "ratings", "versus Ace Bull", "wrestler career Ace"])
def test_each_report_prints_with_and_without_results(gm, league, report):
    for paste in ("", "--format csv", "--format markdown"):
        assert gm(f"{report} {paste}").strip()
        assert "Ace" in league(f"{report} {paste}")
