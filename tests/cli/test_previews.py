"""What a correction prints."""


def test_a_standing_that_is_the_same_for_the_season_and_for_all_time_is_printed_once(gm):
    gm("season start First --date 2027-01-01")
    match = gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    printed = gm(f"match overturn {match} 'Bull def. Ace' --reason Tape")
    rows = [line for line in printed.splitlines() if "point" in line]
    assert sorted(row.split()[1] for row in rows) == ["Ace", "Bull"]
    assert "All-time" not in printed


def test_an_all_time_standing_that_differs_from_the_seasons_is_printed_too(gm):
    gm.result("2026-12-01", "Ace vs Crow", "Ace def. Crow")
    gm("season start First --date 2027-01-01")
    match = gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    printed = gm(f"match void {match} --reason Tape")
    season, all_time = printed.split("All-time standings")
    assert "2-0-0" not in season
    assert "2-0-0, 4 points" in all_time
