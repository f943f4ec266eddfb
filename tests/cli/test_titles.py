import pytest

WORLD = "--title World"


@pytest.fixture
def held(gm):
    gm("title award World Ace --date 2027-01-01")
    return gm


@pytest.mark.parametrize(
    ("line", "reigns"),
    [
        *(
            (f"Bull def. Ace by {finish}", [("Ace", 0), ("Bull", 0)])
            for finish in ("pinfall", "submission", "knockout", "stipulation", "forfeit")
        ),
        ("Bull def. Ace by DQ", [("Ace", 1)]),
        ("Bull def. Ace by count-out", [("Ace", 1)]),
        ("Ace vs Bull - time limit draw", [("Ace", 1)]),
        ("Ace def. Bull", [("Ace", 1)]),
        ("Ace vs Bull - no contest", [("Ace", 0)]),
    ],
)
def test_what_moves_a_belt_and_what_is_a_defense(held, line, reigns):
    held.result("2027-01-08", "Ace vs Bull", line, WORLD)
    assert [(holder, defenses) for holder, _, defenses in held.reigns()] == reigns


def test_a_stipulation_lets_the_belt_move_on_a_disqualification(held):
    held.result("2027-01-08", "Ace vs Bull", "Bull def. Ace by DQ", f"{WORLD} --any-finish")
    assert held.reigns()[-1][0] == "Bull"


def test_a_vacant_belt_goes_to_any_winner_but_not_on_a_draw(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace vs Bull - draw", WORLD)
    gm.result("2027-01-15", "Ace vs Bull", "Bull def. Ace by DQ", WORLD)
    assert gm.reigns() == [("Bull", "2027-01-15", 0)]


def test_the_champion_must_be_in_the_match_but_need_not_be_pinned(held):
    held.result("2027-01-08", "Bull vs Crow", "Bull def. Crow", WORLD)
    held.result("2027-01-15", "Ace vs Bull vs Crow", "Crow def. Bull", WORLD)
    assert [holder for holder, _, _ in held.reigns()] == ["Ace", "Crow"]


def test_days_vacancies_and_combined_reigns(held):
    held.result("2027-01-11", "Ace vs Bull", "Bull def. Ace", WORLD)
    held.result("2027-01-11", "Ace vs Bull", "Ace def. Bull", WORLD)
    held("title vacate World --date 2027-01-21")
    held("title award World Crow --date 2027-02-01")
    held.result("2027-02-21", "Ace vs Bull", "Ace def. Bull")
    held("card new Future --date 2028-01-01")
    history = held.json("title history World")
    assert [(r["number"], r["days"]) for r in history["reigns"]] == [
        (1, 10),
        (2, 0),
        (3, 10),
        (4, 20),
    ]
    assert [(v["vacated"], v["filled"]) for v in history["vacancies"]] == [
        ("2027-01-21", "2027-02-01")
    ]
    combined = [(c["rank"], c["name"], c["reigns"], c["days"]) for c in history["combined"]]
    assert combined == [(1, "Ace", 2, 20), (1, "Crow", 1, 20), (3, "Bull", 1, 0)]
    assert all(shown in held("title history World") for shown in ("<1", "20+", "Vacated"))


def test_a_decree_follows_what_was_played_that_day_unless_placed(gm):
    gm("card new One --date 2027-01-08")
    gm("title award World Ace --date 2027-01-08")
    first = gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", WORLD)
    gm.result("2027-01-08", "Bull vs Crow", "Crow def. Bull", WORLD)
    gm("title award World Duke")
    assert [holder for holder, _, _ in gm.reigns()] == ["Ace", "Bull", "Crow", "Duke"]
    gm(f"title vacate World --after {first}")
    assert gm.json("title history World")["vacancies"][0]["after"] == 2


def test_results_count_in_the_calendars_order_not_the_order_of_recording(held):
    held.result("2027-01-15", "Bull vs Crow", "Crow def. Bull", WORLD)
    held.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", WORLD)
    assert [holder for holder, _, _ in held.reigns()] == ["Ace", "Bull", "Crow"]


def test_one_match_carries_several_belts_which_can_then_be_unified(held):
    held("title new Television")
    held("title award Television Bull")
    assert "one champion" in held.refused("title unify Television World")
    held.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", f"{WORLD} --title Television")
    assert held.json("wrestler show Bull")["titles"] == ["World", "Television"]
    held("title unify Television World")
    assert held.json("wrestler show Bull")["titles"] == ["World"]
    assert held.json("title history Television")["reigns"][0]["ended"] == "2027-01-08"


def test_an_interim_reign_runs_beside_the_champions_until_they_meet(held):
    held.result("2027-01-08", "Bull vs Crow", "Bull def. Crow", f"{WORLD} --interim")
    held.result("2027-01-15", "Bull vs Duke", "Bull def. Duke", WORLD)
    assert held.reigns() == [("Ace", "2027-01-01", 0)]
    held.result("2027-01-22", "Bull vs Ace", "Bull def. Ace", WORLD)
    assert held.reigns()[-1] == ("Bull", "2027-01-22", 0)
    (interim,) = held.json("title history World")["interim_reigns"]
    assert (interim["days"], interim["defenses"], interim["running"]) == (14, 1, False)


def test_a_renamed_title_answers_to_both_names(held):
    held("title rename World Galaxy")
    assert held.json("title history 'the world title'")["title"] == "Galaxy"
    assert "already a title" in held.refused("title new 'Galaxy Championship'")


@pytest.fixture
def tag(gm):
    gm.enter("Eve")
    gm("title new Tag --tag")
    gm("team new Aces Ace Bull")
    gm("title award Tag Aces --date 2027-01-01")
    return gm


def test_half_a_team_is_never_champion(tag):
    assert "tag title" in tag.refused("title award Tag Crow")
    tag.result(
        "2027-01-08", "Ace & Eve vs Crow & Duke", "Crow & Duke def. Ace & Eve", "--title Tag"
    )
    assert tag.reigns("Tag") == [("Ace & Bull", "2027-01-01", 0)]
    tag.result("2027-01-15", "Aces vs Crow & Duke", "Duke def. Bull", "--title Tag")
    assert tag.reigns("Tag")[-1][0] == "Crow & Duke"


def test_the_same_two_people_are_one_team_whatever_they_are_called(tag):
    tag("title award Tag 'Ace & Crow' --date 2027-01-11")
    tag("team edit Aces --name Kings")
    tag("title award Tag 'Bull & Ace' --date 2027-01-16")
    history = tag.json("title history Tag --as-of 2027-01-17")
    assert [(c["reigns"], c["days"]) for c in history["combined_teams"]] == [(2, 11), (1, 5)]
    assert [(c["name"], c["days"]) for c in history["combined"]] == [
        ("Ace", 16),
        ("Bull", 11),
        ("Crow", 5),
    ]


def test_a_stable_defends_with_any_members_where_the_title_allows(tag):
    tag("title new Freebird --any-members")
    tag("title award Freebird Aces")
    tag("team join Aces Eve --date 2027-01-05")
    tag.result(
        "2027-01-08",
        "Ace & Eve vs Crow & Duke",
        "Ace & Eve def. Crow & Duke",
        "--title Tag --title Freebird",
    )
    assert (tag.reigns("Freebird")[0][2], tag.reigns("Tag")[0][2]) == (1, 0)


def test_a_teams_name_means_its_members_of_that_day(tag):
    tag("team leave Aces Bull --date 2027-02-01")
    tag("team join Aces Eve --date 2027-02-01")
    for date, partner in (("2027-01-31", "Bull"), ("2027-02-01", "Eve")):
        match = tag.result(date, "Aces vs Crow & Duke", "Aces beat Crow and Duke")
        assert tag.json(f"match show {match}")["result"]["winners"] == ["Ace", partner]
    assert tag.json("team show Aces")["record"]["wins"] == 2


def test_singles_and_team_matches_are_counted_apart(tag):
    tag.result("2027-01-08", "Aces vs Crow & Duke", "Aces def. Crow & Duke")
    tag.result("2027-01-08", "Ace vs Crow", "Ace vs Crow - double count-out")
    ace = tag.json("wrestler show Ace")
    assert (ace["record"]["wins"], ace["record"]["draws"], ace["team_record"]["wins"]) == (0, 1, 1)
    points = [
        {row["name"]: row["points"] for row in tag.json(f"standings {flag}")}["Ace"]
        for flag in ("", "--teams")
    ]
    assert points == [1, 2]


def test_a_former_name_is_kept_for_the_title_that_had_it(gm):
    gm("title rename World Global")
    gm("title new TV")
    for command in ("title new World", "title rename TV World"):
        assert "World is a former name of Global" in gm.refused(command)
    gm("title rename Global World")
    assert gm.json("title history Global")["title"] == "World"
    assert "already a title called World" in gm.refused("title new 'The World Title'")


def test_no_title_is_called_none_as_that_takes_the_belts_out_of_a_match(gm):
    assert "means no title" in gm.refused("title new None")
    assert "means no title" in gm.refused("title rename World none")


def test_a_wrestler_called_none_can_manage(gm):
    gm("team new Birds Crow Duke --manager Ace")
    assert gm.json("team edit Birds --manager none")["manager"] is None
    gm("wrestler new None")
    assert gm.json("team edit Birds --manager None")["manager"] == "None"
    assert gm.json("team edit Birds --manager ''")["manager"] is None


def test_merging_partners_cant_leave_half_a_team_as_champion(gm):
    gm("title new Tag --tag")
    gm("title award Tag 'Ace & Bull'")
    assert "held Tag together" in gm.refused("wrestler merge Ace Bull")


def test_a_substitute_from_the_stable_still_defends_its_belt(gm):
    gm.enter("Elk", "Fox")
    gm("team new Pack Ace Bull Crow")
    gm("team new Pair Ace Crow")
    gm("title new Tag --any-members")
    gm("title award Tag 'Pack (Ace & Bull)' --date 2027-01-01")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace & Bull vs Elk & Fox' --title Tag")
    gm("match substitute m1 Bull Crow")
    gm("match record m1 'Elk & Fox def. Ace & Crow'")
    assert gm.reigns("Tag")[-1][0] == "Elk & Fox"


def test_adding_a_belt_to_a_match_without_its_champion_says_so(gm):
    gm("title award World Ace")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Bull vs Crow'")
    assert "World is held by Ace" in gm.tries("match edit m1 --title World").err
