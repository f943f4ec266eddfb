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


def test_taking_a_belt_off_a_played_match_shows_the_reign_that_goes(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    edit = "match edit m1 --title none --reason Mistake --dry-run"
    assert [change["kind"] for change in gm.json(edit)["changes"]] == ["reign"]
    assert "Reigns" in gm(edit)


def test_moving_a_title_match_shows_the_reigns_and_keeps_its_reason(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-08", "Ace vs Crow", "Crow def. Ace", "--title World")
    assert "Reigns" in gm("match move m2 --after start --later recount --reason 'Misremembered'")
    assert gm.json("history")[-1]["reason"] == "Misremembered"


def test_a_result_file_read_again_does_not_bring_back_a_void_match(gm, tmp_path):
    (file := tmp_path / "night.txt").write_text("Ace def. Bull\n")
    gm("card new Night --date 2027-01-08")
    gm("card record c1 --book-missing", file)
    gm("match void m1 --reason Mistake")
    before = gm.events()
    assert "m1 has been corrected since" in gm.tries("card record c1 --book-missing", file).err
    assert gm.events() == before
    gm("card book c1 'Ace vs Bull'")
    assert gm.json("card record c1", file)["matches"][1]["status"] == "finished"


def test_a_recount_says_what_becomes_of_later_matches_and_their_xp(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-15", "Ace vs Crow", "Crow def. Ace", "--title World")
    gm("xp award Crow 1 --reason Champion --match m2")
    ran = gm.tries("match overturn m1 'Bull def. Ace' --reason Ropes --later recount --dry-run")
    assert ran.out.startswith("Dry run: Overturned m1")
    assert "(no longer for World)" in ran.out
    assert "stands: x1 to Crow" in ran.err
