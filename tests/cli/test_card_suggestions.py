import pytest


def _eight(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke", "Echo", "Fang", "Grit", "Hawk")
    gm("title new World")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-01", "Crow vs Duke", "Crow def. Duke")
    gm.result("2027-01-08", "Crow vs Echo", "Crow def. Echo")


@pytest.fixture
def league(built):
    """Ace has been champion since 1 January, and Crow has won twice."""
    return built(_eight)


def suggest(gm, date, flags=""):
    gm.tries(f"card new 'Show {date}' --date {date}")
    return gm.json(f"card suggest 'Show {date}' {flags}")


def people(match):
    return {name for side in match["sides"] for name in side}


def of_kind(card, kind):
    return [(people(match), match["titles"]) for match in card["matches"] if match["kind"] == kind]


def test_a_belt_rests_then_goes_to_the_top_contender_in_the_main_event(league):
    assert not any(match["titles"] for match in suggest(league, "2027-01-15")["matches"])
    main_event = suggest(league, "2027-01-22")["matches"][-1]
    assert (people(main_event), main_event["titles"]) == ({"Ace", "Crow"}, ["World"])
    assert "Crow (the top contender)" in main_event["reason"]
    assert of_kind(suggest(league, "2027-02-05"), "overdue") == [({"Ace", "Crow"}, ["World"])]


@pytest.mark.parametrize(
    ("date", "played", "order"),
    [
        ("2027-01-15", False, ["m5", "m6", "m4"]),
        ("2027-01-22", False, ["m5", "m4", "m6"]),  # m6 is for World, the older belt
        ("2027-01-15", True, ["m4", "m5", "m6"]),
    ],
)
def test_suggestions_go_on_before_a_bigger_title_match_to_come(league, date, played, order):
    league("title new TV")
    league(f"card new 'Show {date}' --date {date}")
    league("card book next 'Grit vs Hawk' --title TV")
    if played:
        league("match record m4 'Grit def. Hawk'")
    booked = suggest(league, date, "--accept --matches 3")
    assert [match["id"] for match in booked["matches"]] == ["m5", "m6"]
    assert [match["id"] for match in league.json("card show", booked["id"])["matches"]] == order


def test_a_beaten_challenger_goes_to_the_back_of_the_line(league):
    league.result("2027-01-22", "Ace vs Crow", "Ace def. Crow", "--title World")
    league.result("2027-01-29", "Crow vs Hawk", "Crow def. Hawk")
    ((wrestlers, _),) = of_kind(suggest(league, "2027-02-12"), "contender")
    assert "Crow" not in wrestlers


def test_a_vacant_belt_goes_between_the_two_best(league):
    league("title vacate World --reason test")
    assert of_kind(suggest(league, "2027-01-15"), "vacant") == [({"Ace", "Crow"}, ["World"])]


def test_a_beaten_champion_gets_one_rematch_but_not_the_next_week(league):
    league.result("2027-01-15", "Ace vs Crow", "Crow def. Ace", "--title World")
    assert of_kind(suggest(league, "2027-01-22"), "rematch") == []
    league.result("2027-01-22", "Grit vs Hawk", "Grit def. Hawk")
    assert of_kind(suggest(league, "2027-01-29"), "rematch") == [({"Ace", "Crow"}, ["World"])]
    league.result("2027-01-29", "Ace vs Crow", "Ace def. Crow", "--title World")
    league.result("2027-02-05", "Grit vs Fang", "Grit def. Fang")
    assert of_kind(suggest(league, "2027-02-12"), "rematch") == []


@pytest.mark.parametrize("titles", [[], ["World"]])
def test_a_match_without_a_clean_finish_is_owed_a_rematch(league, titles):
    league.result("2027-01-08", "Ace vs Hawk", "Hawk def. Ace by DQ", "--title World" * len(titles))
    league.result("2027-01-15", "Bull vs Duke", "Bull def. Duke")
    assert of_kind(suggest(league, "2027-01-20"), "rematch") == [({"Ace", "Hawk"}, titles)]


def test_a_tournaments_winner_gets_their_shot_and_status_says_so_until_it_is_booked(league):
    league("tournament new Cup --type knockout Grit Hawk --title-shot World")
    assert "Cup has no match coming" in league("status")
    league("tournament book Cup --card 'Show 2027-01-08'")
    league("match record m4 'Hawk def. Grit'")
    assert "A shot at World is owed to Hawk" in league("status")
    card = suggest(league, "2027-01-15", "--accept")
    assert of_kind(card, "title_shot") == [({"Ace", "Hawk"}, ["World"])]
    assert "is owed" not in league("status")


def test_an_interim_champion_defends_until_the_champion_is_back(league):
    league("wrestler injure Ace --until 2027-03-01")
    league.result("2027-01-15", "Fang vs Grit", "Fang def. Grit", "--title World --interim")
    assert of_kind(suggest(league, "2027-02-05"), "contender") == [({"Fang", "Crow"}, ["World"])]
    assert of_kind(suggest(league, "2027-03-05"), "unification") == [({"Ace", "Fang"}, ["World"])]


def test_a_belt_booked_on_a_coming_card_is_left_alone(league):
    suggest(league, "2027-01-22", "--accept")
    assert not any(match["titles"] for match in suggest(league, "2027-02-05")["matches"])


def test_a_running_feud_is_booked_and_an_ended_one_is_not(league):
    league("feud new Blood Duke Hawk")
    assert of_kind(suggest(league, "2027-01-15"), "feud") == [({"Duke", "Hawk"}, [])]
    league("feud end Blood")
    assert of_kind(suggest(league, "2027-01-15"), "feud") == []


def test_teams_wrestle_each_other_and_for_a_tag_title(league):
    league("team new Birds Crow Hawk")
    league("team new Beasts Bull Fang")
    teams = {"Crow", "Hawk", "Bull", "Fang"}
    assert of_kind(suggest(league, "2027-01-15"), "teams") == [(teams, [])]
    league("title new Tag --tag")
    assert of_kind(suggest(league, "2027-01-15"), "vacant") == [(teams, ["Tag"])]
    league("rules set default_rules pccs")
    card = suggest(league, "2027-01-15", "--accept")
    assert [len(people(match)) for match in card["matches"]] == [2] * 4


def test_a_short_card_goes_to_those_left_off_longest(league):
    ((wrestlers, _),) = of_kind(suggest(league, "2027-01-15", "--matches 1"), "left_off")
    assert wrestlers < {"Fang", "Grit", "Hawk"}


def test_the_absent_the_sheetless_and_the_booked_are_left_alone(league):
    league("wrestler injure Bull --until 2027-01-16")
    league("wrestler injure Crow --until 2027-01-15")
    league("wrestler suspend Duke")
    league("wrestler retire Echo")
    league("wrestler new Guest")
    league("card new 'Show 2027-01-15' --date 2027-01-15")
    league("card book next 'Ace vs Fang vs Grit'")
    card = suggest(league, "2027-01-15")
    assert list(map(people, card["matches"])) == [{"Crow", "Hawk"}]
    assert {absent["name"]: absent["reason"] for absent in card["left_out"]} == {
        "Bull": "injured until 2027-01-16",
        "Duke": "suspended",
        "Guest": "no sheet",
    }
    assert "is full" in league.refused("card suggest next --matches 1")


def test_a_league_with_no_sheets_at_all_still_gets_a_card(empty):
    empty("wrestler new Ace")
    empty("wrestler new Bull")
    assert list(map(people, suggest(empty, "2027-01-01")["matches"])) == [{"Ace", "Bull"}]


def test_accept_books_what_was_shown_as_one_operation(league):
    shown, events = suggest(league, "2027-01-22")["matches"], league.events()
    assert league.tries("card suggest next").err == ""
    league("card suggest next --accept --dry-run")
    assert league.events() == events
    league("card suggest next --accept")
    booked = league.json("card show next")["matches"]
    assert [(m["sides"], m["titles"]) for m in booked] == [(m["sides"], m["titles"]) for m in shown]
    league("undo")
    assert league.json("card show next")["matches"] == []


def test_a_card_is_suggested_as_things_stood_on_an_earlier_day_or_event(gm):
    def for_the_belt(flags=""):
        return [m["kind"] for m in gm.json(f"card suggest Gala {flags}")["matches"] if m["titles"]]

    gm("card new Gala --date 2027-01-15")
    before = gm.events()
    gm("title award World Ace --date 2027-01-10")
    assert for_the_belt() == []
    assert for_the_belt("--as-of 2027-01-09") == ["vacant"]
    assert for_the_belt(f"--at-event {before}") == ["vacant"]
    assert gm.tries(f"card suggest Gala --accept --at-event {before}").code == 2


def pairs(card):
    return [people(match) for match in card["matches"]]


def test_players_come_before_the_gms_own_champion_and_those_left_off_are_named(league):
    for wrestler, player in (("Bull", "Sam"), ("Duke", "Kit"), ("Echo", "Lou"), ("Crow", "sam")):
        league(f"wrestler edit {wrestler} --player {player}")
    card = suggest(league, "2027-02-05", "--matches 2")
    assert pairs(card) == [{"Duke", "Echo"}, {"Ace", "Crow"}]
    assert card["players_left_out"] == []
    short = suggest(league, "2027-02-05", "--matches 1")
    assert pairs(short)[0] < {"Bull", "Crow", "Duke", "Echo"}
    (left_off,) = short["players_left_out"]
    assert f"1 player has no match: {left_off}." in league("card suggest next --matches 1")


def test_an_odd_number_of_players_makes_a_three_way(empty):
    empty.enter("Ace", "Bull", "Crow")
    for name in ("Ace", "Bull", "Crow"):
        empty(f"wrestler edit {name} --player {name}r")
    assert pairs(suggest(empty, "2027-01-01", "--accept")) == [{"Ace", "Bull", "Crow"}]


def test_a_champions_partner_is_passed_over_until_they_feud(league):
    league("team new Pals Ace Crow")
    assert {"Ace", "Crow"} not in pairs(suggest(league, "2027-02-05"))
    league("feud new Split Ace Crow")
    assert {"Ace", "Crow"} in pairs(suggest(league, "2027-02-05"))


def test_faces_meet_heels(league):
    faces = {"Ace", "Crow", "Fang", "Hawk"}
    for name in ("Ace", "Bull", "Crow", "Duke", "Echo", "Fang", "Grit", "Hawk"):
        league(f"wrestler edit {name} --alignment {'face' if name in faces else 'heel'}")
    assert [len(pair & faces) for pair in pairs(suggest(league, "2027-01-15"))] == [1] * 4


@pytest.mark.parametrize(
    ("name", "date", "flags", "saved"),
    [
        ("Gala", "2027-03-26", "", True),
        ("Gala", "2027-04-16", "", True),  # 13 weeks to the day
        ("Gala", "2027-04-17", "", False),
        ("Gala 2", "2027-03-26", "", True),  # a month after Gala 1
        ("Week 7", "2027-02-19", "", False),
        ("Week 7: The Reckoning", "2027-02-19", "", True),
        ("Week 7", "2027-02-19", "--title TV", True),
        ("Week 3", "2027-01-22", "", True),
    ],
)
def test_a_match_is_saved_for_a_coming_big_card(league, name, date, flags, saved):
    league("title new TV")
    for other, day in (("Week 4", "01-29"), ("Week 5", "02-05"), ("Gala 1", "02-26")):
        league(f"card new '{other}' --date 2027-{day}")
    card = league.json(f"card new '{name}' --date {date}")["id"]
    league(f"card book {card} 'Duke vs Hawk' {flags}")
    league("challenge new Duke Hawk")
    league("challenge accept i1")
    assert ({"Duke", "Hawk"} not in pairs(suggest(league, "2027-01-15"))) == saved


def test_an_accepted_challenge_is_booked_and_leaves_the_inbox_until_that_is_undone(league):
    league("challenge new Hawk Ace --title World")
    assert of_kind(suggest(league, "2027-01-15"), "challenge") == []
    league("challenge accept i1")
    card = suggest(league, "2027-01-15", "--accept")
    assert of_kind(card, "challenge") == [({"Ace", "Hawk"}, ["World"])]
    assert league.json("inbox list") == []
    league("undo")
    assert [item["id"] for item in league.json("inbox list")] == ["i1"]


def test_only_the_numbered_suggestions_are_booked(league):
    shown = [match["line"] for match in suggest(league, "2027-01-22")["matches"]]
    assert "from 1 to 4" in league.refused("card suggest next --accept --only 1 --only 5")
    league("card suggest next --accept --only 4 --only 2")
    assert [m["line"] for m in league.json("card show next")["matches"]] == [shown[1], shown[3]]


def test_a_battle_royal_last_week_makes_no_match_a_repeat(league):
    everyone = "Ace vs Bull vs Crow vs Duke vs Echo vs Fang vs Grit vs Hawk"
    league.result("2027-01-15", everyone, "Ace def. Bull", "--type battle-royal")
    league("card new 'Show 2027-01-22' --date 2027-01-22")
    league("card book next 'Ace vs Hawk'")
    assert len(suggest(league, "2027-01-22")["matches"]) == 3
