def suggested(gm, flags=""):
    return {award["name"]: award["reason"] for award in gm.json(f"xp suggest last {flags}")}


def earned(gm, name):
    return gm.json("wrestler show", name)["xp"]["earned"]


def test_belts_the_longest_match_wins_and_role_play_earn_a_point(gm):
    gm.enter("Echo", "Fang", "Grit")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull (5:00)", "--title World")
    gm.result("2027-01-01", "Crow vs Duke", "Crow def. Duke (20:00)")
    gm.result("2027-01-01", "Echo vs Fang", "Echo def. Fang by submission (6:00)")
    gm("segment new last Promo --with Grit --with Fang")  # Grit has had no match, so has no room
    assert suggested(gm) == {
        "Ace": "Became World champion",
        "Crow": "Wrestled the longest match of the night",
        "Duke": "Wrestled the longest match of the night",
        "Echo": "Won by submission",
        "Fang": "Role-play in Promo",
    }
    assert earned(gm, "Ace") == 0


def test_accepting_every_week_gives_one_point_for_two_matches(gm):
    totals = []
    for day in range(1, 6):
        gm.result(f"2027-01-0{day}", "Ace vs Bull", "Ace def. Bull")
        gm("xp suggest last --accept")
        totals.append(earned(gm, "Ace"))
    assert totals == [1, 1, 2, 2, 3]


def test_a_card_pays_once_and_a_void_takes_it_back(gm):
    for day in range(1, 5):
        match = gm.result(f"2027-01-0{day}", "Ace vs Bull", "Ace def. Bull")
    assert list(suggested(gm, "--accept")) == ["Ace"]
    assert suggested(gm, "--accept") == {}
    gm(f"match void {match} --reason tape")
    assert earned(gm, "Ace") == 0


def test_a_guest_a_forfeit_and_a_league_without_xp_earn_nothing(gm):
    gm("card new Later --date 2027-02-01")
    assert "no results" in gm.refused("xp suggest Later")
    gm("wrestler new Guest")
    gm.result("2027-01-01", "Ace vs Guest", "Guest def. Ace")
    gm.result("2027-01-01", "Bull vs Crow", "Bull def. Crow by forfeit")
    assert suggested(gm) == {}
    gm("rules set xp off")
    assert "doesn't use XP" in gm.refused("xp suggest last --accept")


def test_a_suggestion_can_be_seen_as_it_stood_but_only_accepted_now(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    before = gm.events()
    gm("xp suggest last --accept")
    gm.result("2027-01-08", "Crow vs Duke", "Crow def. Duke")
    assert list(suggested(gm, f"--at-event {before}")) == ["Ace"]
    assert suggested(gm, "--as-of 2027-01-02") == {}
    assert gm.tries("xp suggest last --accept --as-of 2027-01-08").code == 2


def test_whoever_stood_out_and_is_passed_over_is_named_with_the_reason(gm):
    gm("wrestler new Guest")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm("xp suggest last --accept")
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm.result("2027-01-08", "Crow vs Guest", "Guest def. Crow")
    assert "Ace (Won by pinfall) gets no XP: the book's limit" in gm("xp suggest last")
    gm.result("2027-01-08", "Duke vs Bull", "Duke def. Bull")
    told = gm("xp suggest last --accept")
    assert "Ace (Won by pinfall) gets no XP: the book's limit" in told
    assert "Guest (Won by pinfall) gets no XP, having no sheet." in told
    assert "Duke (" not in told


def test_a_correction_says_what_xp_it_takes_back_and_what_is_due_until_that_is_given(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull (20:00)")
    gm.result("2027-01-01", "Crow vs Duke", "Crow def. Duke (5:00)")
    gm("xp suggest last --accept")
    gm.result("2027-01-08", "Crow vs Duke", "Crow def. Duke")
    due = "As corrected, Show 2027-01-01 has XP to suggest, for Ace, Bull"
    overturn = "match overturn m1 'Bull def. Ace' --reason tape --revoke-xp"
    for flags in ("--dry-run", ""):
        told = " ".join(gm.tries(f"{overturn} {flags}").err.split())
        assert "All the XP awarded for m1 is taken back" in told
        assert '1 from Bull for "Wrestled the longest match of the night"' in told
        assert f"{due}: see `league xp suggest c1`." in told
    assert due in str(gm.json("status")["attention"])
    gm("xp suggest c1 --accept --only Bull")
    assert "As corrected" not in gm("status")
    gm("match overturn m2 'Duke def. Crow' --reason tape")
    assert "has XP to suggest, for Ace, Duke" in str(gm.json("status")["attention"])
    gm("undo")
    assert "As corrected" not in gm("status")
