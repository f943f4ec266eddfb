"""Tournaments as a GM runs them. In the Cup, m1 is Ace vs Duke and m2 is Bull vs Crow."""

import pytest

from league.actions.access import opened, reading
from league.projections.title_shots import title_shots

FOUR = "Ace Bull Crow Duke"
APPEAL = "match overturn m1 'Duke def. Ace' --reason 'a foot on the rope'"


def start(gm, terms="--type knockout", entrants=FOUR):
    gm(f"tournament new Cup {terms} {entrants}")
    gm("tournament book Cup --from 2027-01-08")


def cup(gm, flags=""):
    return gm.json(f"tournament show Cup {flags}")


def booked(gm):
    matches = (match for match in cup(gm)["matches"] if match["status"] == "booked")
    return {frozenset(" & ".join(side) for side in m["sides"]): m["id"] for m in matches}


def beat(gm, *results):
    """Each result is a winner and a loser, and perhaps how."""
    for winner, loser, *how in map(str.split, results):
        gm(
            f"match record {booked(gm)[frozenset([winner, loser])]}",
            " ".join([winner, "def.", loser, *how]),
        )


def table(gm, flags=""):
    return [(row["rank"], row["name"], row["points"]) for row in cup(gm, flags)["standings"]]


def final(gm):
    return cup(gm)["rounds"][-1]["fixtures"][0]


def _won(gm):
    gm("init Test")
    gm.enter(*FOUR.split())
    gm("title new World")
    start(gm, "--type knockout --title World")
    beat(gm, "Ace Duke", "Bull Crow", "Ace Bull")


@pytest.fixture
def won(built):
    return built(_won)


def test_block_a_of_the_1991_g1_climax(either):
    gm = either
    gm.enter("Muto", "Fujinami", "Norton", "Vader")
    start(gm, "--type round-robin", "Vader Norton Fujinami Muto")
    beat(gm, "Norton Muto", "Fujinami Vader", "Vader Norton by count-out", "Muto Fujinami")
    drawn = booked(gm)[frozenset(["Fujinami", "Norton"])]
    gm(f"match record {drawn} 'Fujinami vs Norton - double count-out'")
    assert cup(gm)["winner"] is None
    beat(gm, "Muto Vader")
    assert set(table(gm)) == {(1, "Muto", 4), (2, "Fujinami", 3), (2, "Norton", 3), (4, "Vader", 2)}
    report = cup(gm)
    assert (report["winner"], len(report["matches"])) == ("Muto", 6)
    assert report["blocks"][0]["grid"][0] == [None, "loss", "win", "win"]


def test_running_each_card_in_turn_plays_a_knockout_with_byes(gm):
    gm.enter("Eel")
    start(gm, "--type knockout --title World", f"{FOUR} Eel")
    cards = [gm.json("card run next --seed cup") for _ in range(3)]
    assert [(card["date"], len(card["matches"])) for card in cards] == [
        ("2027-01-08", 1),
        ("2027-01-15", 2),
        ("2027-01-22", 1),
    ]
    (winner,) = cards[-1]["matches"][0]["result"]["winners"]
    assert cup(gm)["winner"] == winner
    assert gm.reigns() == [(winner, "2027-01-22", 0)]
    assert sum(row["wins"] for row in cup(gm)["standings"]) == 4  # a bye is not a win


def test_a_whole_knockout_can_be_recorded_on_one_night(gm, tmp_path):
    gm(f"tournament new Cup --type knockout {FOUR}")
    gm("card new Night --date 2027-01-08")
    gm("tournament book Cup --card Night")
    gm("tournament book Cup --card Night")
    (results := tmp_path / "results.txt").write_text("Ace def. Duke\nCrow def. Bull\nCrow def. Ace")
    assert len(gm.json("card record Night", results)["matches"]) == 3
    assert cup(gm)["winner"] == "Crow"


def test_a_round_goes_on_an_ordinary_card_and_takes_over_a_match_already_there(gm):
    match = gm.result("2027-01-08", "Duke vs Ace", "Duke def. Ace")
    gm(f"tournament new Cup --type knockout {FOUR}")
    gm("tournament book Cup --card last")
    assert [m["id"] for m in cup(gm)["matches"]] == [match, "m2"]
    assert final(gm)["entrants"] == ["Duke", None]


def test_a_round_cannot_come_before_the_one_that_feeds_it(gm):
    start(gm)
    gm("card new Early --date 2027-01-01")
    assert "on or after 2027-01-08" in gm.refused("tournament book Cup --card Early --round 2")


def test_a_draw_waits_for_a_rematch(gm):
    start(gm)
    beat(gm, "Bull Crow")
    assert "needs a rematch" in gm.tries("match record m1 'Ace vs Duke - draw'").err
    assert "needs a rematch" in gm("status")
    assert booked(gm) == {}
    gm("card new Rematch --date 2027-01-10")
    gm("tournament book Cup --card Rematch")
    beat(gm, "Duke Ace")
    assert (final(gm)["entrants"], final(gm)["date"]) == (["Duke", "Bull"], "2027-01-15")
    assert "m3" in gm.refused(APPEAL)  # there would have been no rematch


def test_a_ruling_settles_a_draw_and_nothing_else(gm):
    start(gm)
    assert "no draw or tie" in gm.refused("tournament advance Cup Duke --reason toss")
    gm("match record m1 'Ace vs Duke - draw'")
    gm("tournament advance Cup Duke --reason toss")
    beat(gm, "Bull Crow")
    assert list(booked(gm)) == [{"Duke", "Bull"}]


def test_a_tie_atop_a_block_needs_a_playoff(gm):
    start(gm, "--type round-robin --title World", "Ace Bull Crow")
    beat(gm, "Ace Bull", "Bull Crow", "Crow Ace")
    assert cup(gm)["winner"] is None
    gm("card new Decider --date 2027-02-01")
    gm("tournament book Cup --card Decider")
    gm("match record m4 'Crow def. Ace and Bull'")
    assert cup(gm)["winner"] == "Crow"
    assert [points for _, _, points in table(gm)] == [2, 2, 2]
    assert gm.reigns() == [("Crow", "2027-02-01", 0)]


def test_the_winners_of_two_blocks_meet_in_a_final(gm):
    start(gm, "--type round-robin --blocks 2")
    beat(gm, "Duke Ace", "Bull Crow", "Duke Bull")
    assert cup(gm)["winner"] == "Duke"
    assert [(row["block"], row["name"]) for row in cup(gm)["standings"]][::2] == [
        ("A", "Duke"),
        ("B", "Bull"),
    ]


def test_one_block_has_a_final_if_asked_and_its_own_points(gm):
    start(gm, "--type round-robin --final --points win=3", "Ace Bull Crow")
    beat(gm, "Crow Ace", "Crow Bull", "Bull Ace", "Bull Crow")
    assert table(gm) == [(1, "Crow", 6), (2, "Bull", 3), (3, "Ace", 0)]
    assert cup(gm)["winner"] == "Bull"


def test_a_withdrawal_forfeits_what_is_left_and_what_was_played_stands(gm):
    start(gm, "--type round-robin")
    beat(gm, "Duke Ace")
    before = cup(gm)
    gm("tournament withdraw Cup Duke --date 2027-01-09")
    assert {name: points for _, name, points in table(gm)} == {
        "Ace": 0,
        "Bull": 2,
        "Crow": 2,
        "Duke": 2,
    }
    assert not any("Duke" in pair for pair in booked(gm))
    assert table(gm, "--as-of 2027-01-08")[0] == (1, "Duke", 2)
    assert "already withdrawn" in gm.refused("tournament withdraw Cup Duke")
    gm("undo")
    assert cup(gm) == before


def test_a_walkover_in_the_final_wins_the_belt(gm):
    start(gm, "--type knockout --title World")
    beat(gm, "Ace Duke", "Bull Crow")
    assert "already out" in gm.refused("tournament withdraw Cup Duke")
    gm("tournament withdraw Cup Ace")
    assert (cup(gm)["winner"], booked(gm)) == ("Bull", {})
    assert gm.reigns() == [("Bull", "2027-01-08", 0)]


def test_teams_enter_by_name_or_as_partners(gm):
    gm("team new Wreckers Ace Bull")
    start(gm, entrants="Wreckers 'Crow & Duke'")
    gm("match record m1 'Wreckers def. Crow & Duke'")
    assert cup(gm)["winner"] == "Wreckers"


def test_an_unbooked_or_voided_match_can_be_booked_again(gm):
    start(gm)
    beat(gm, "Ace Duke")
    gm("match void m1 --reason 'a ringer'")
    gm("match unbook m2")
    assert (booked(gm), len(cup(gm)["attention"])) == ({}, 2)
    gm("tournament book Cup --card c1")
    assert list(booked(gm)) == [{"Ace", "Duke"}, {"Bull", "Crow"}]
    assert "nothing left to book" in gm.refused("tournament book Cup --card c1")


def test_a_substitute_wrestles_for_the_entrant(gm):
    gm.enter("Eel")
    start(gm)
    assert "counts for Duke" in gm.tries("match substitute m1 Duke Eel").err
    beat(gm, "Eel Ace")
    assert final(gm)["entrants"] == ["Duke", None]


def test_correcting_an_early_result_rebooks_an_unplayed_final(gm):
    start(gm)
    beat(gm, "Ace Duke", "Bull Crow")
    changes = [(c["before"], c["after"]) for c in gm.json(APPEAL)["changes"]]
    assert ("Final: Ace vs Bull, booked as m3", "Final: Duke vs Bull, booked as m3") in changes
    assert booked(gm) == {frozenset(["Duke", "Bull"]): "m3"}


def test_a_final_comes_off_its_card_while_an_entrant_is_unknown_and_goes_back(gm):
    start(gm)
    beat(gm, "Ace Duke", "Bull Crow")
    gm("match overturn m1 'Ace vs Duke - draw' --reason 'both were down'")
    assert booked(gm) == {}
    gm(APPEAL)
    assert gm.json("card show c2")["matches"][0]["sides"] == [["Duke"], ["Bull"]]


def test_a_played_final_depends_on_the_semi_finals(won):
    assert "m3" in won.refused(APPEAL)
    preview = won.json(f"{APPEAL} --dry-run")
    assert preview["dependents"] == ["m3"]
    assert ("Winner: Ace", None) in [(c["before"], c["after"]) for c in preview["changes"]]
    assert cup(won)["winner"] == "Ace"


def test_keep_leaves_the_bracket_and_the_belt(won):
    won(f"{APPEAL} --later keep")
    assert (cup(won)["winner"], won.reigns()) == ("Ace", [("Ace", "2027-01-15", 0)])
    assert won.json("wrestler show Duke")["record"]["wins"] == 1


@pytest.mark.parametrize(("later", "status"), [("recount", "finished"), ("void", "void")])
def test_otherwise_the_final_is_to_be_wrestled_again(won, later, status):
    won(f"{APPEAL} --later {later}")
    assert won.json("match show m3")["status"] == status
    assert (cup(won)["winner"], cup(won)["uncounted"], won.reigns()) == (None, ["m3"], [])
    won("tournament book Cup --from 2027-02-01")
    beat(won, "Duke Bull")
    assert won.reigns() == [("Duke", "2027-02-01", 0)]


def test_a_round_robins_belt_follows_a_correction_and_its_defenses_depend_on_it(gm):
    start(gm, "--type round-robin --title World", "Ace Duke")
    beat(gm, "Ace Duke")
    defense = gm.result("2027-02-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    assert gm.reigns() == [("Ace", "2027-01-08", 1)]
    assert defense in gm.refused(APPEAL)
    gm(f"{APPEAL} --later recount")
    assert gm.reigns() == [("Duke", "2027-01-08", 0)]


@pytest.mark.parametrize("later", ["keep", "recount", "void"])
def test_undo_redo_and_rebuild_agree(won, later):
    before = cup(won), won.reports()
    won(f"{APPEAL} --later {later}")
    after = cup(won), won.reports()
    won("undo")
    assert (cup(won), won.reports()) == before != after
    won("redo")
    won("rebuild")
    assert (cup(won), won.reports()) == after


def test_undoing_a_result_unbooks_the_match_that_it_led_to(gm):
    start(gm)
    beat(gm, "Ace Duke", "Bull Crow")
    gm("undo")
    assert list(booked(gm)) == [{"Bull", "Crow"}]


def test_as_of_shows_the_bracket_of_that_day(won):
    then = cup(won, "--as-of 2027-01-08")
    assert (then["winner"], then["rounds"][-1]["fixtures"][0]["entrants"]) == (
        None,
        ["Ace", "Bull"],
    )
    assert then["attention"] == []
    assert table(won) == [(1, "Ace", 4), (2, "Bull", 2), (3, "Crow", 0), (3, "Duke", 0)]


def test_a_merged_wrestler_keeps_their_place(gm):
    gm.enter("Ace Senior")
    start(gm)
    beat(gm, "Ace Duke")
    gm("wrestler merge Ace 'Ace Senior'")
    beat(gm, "Bull Crow")
    assert list(booked(gm)) == [{"Ace Senior", "Bull"}]


def test_two_entrants_of_one_tournament_are_not_merged(gm):
    gm(f"tournament new Cup --type knockout {FOUR}")
    assert "Ace and Bull are both entered in Cup" in gm.refused("wrestler merge Ace Bull")


def test_a_title_shot_is_owed_until_it_is_had(gm):
    gm("title award World Crow --date 2027-01-01")
    start(gm, "--type knockout --title-shot World", "Ace Bull")
    assert owed(gm) == []
    beat(gm, "Bull Ace")
    assert owed(gm) == [("t1", ("w2",))]
    gm.result("2027-01-15", "Crow vs Bull", "Crow def. Bull", "--title World")
    assert owed(gm) == []


def owed(gm):
    with opened(gm.location) as database, reading(database) as view:
        return [(shot.title, shot.side.wrestlers) for shot in title_shots(view)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--type knockout Ace", "2 to 128"),
        ("--type knockout Ace ace", "entered twice"),
        ("--type knockout Ace Bul", "did you mean Bull"),
        ("--type knockout Ace 'Bull & Crow'", "sides of 1 and 2"),
        ("--type knockout --blocks 2 Ace Bull Crow Duke", "no blocks"),
        ("--type round-robin --blocks 2 Ace Bull Crow", "give --blocks 1."),
        ("--type knockout --title World 'Ace & Bull' 'Crow & Duke'", "singles title"),
    ],
)
def test_a_tournament_that_cannot_be_run_is_refused(gm, arguments, cause):
    assert cause in gm.refused(f"tournament new Cup {arguments}")


@pytest.mark.parametrize(
    ("kind", "size"), [("knockout", 33), ("round-robin", 12), ("round-robin", 20)]
)
def test_brackets_and_grids_fit_eighty_columns(empty, monkeypatch, kind, size):
    names = [f"The Unspeakably Long-Named Wrestler {n}" for n in range(size)]
    empty.enter(*names)
    empty(f"tournament new Cup --type {kind}", *names)
    empty("card new Night --date 2027-01-08")
    empty("tournament book Cup --card Night")
    empty("card run Night --seed wide")
    monkeypatch.setenv("COLUMNS", "80")
    assert max(map(len, empty("tournament show Cup").splitlines())) <= 80


def test_a_bracket_is_there_from_its_first_card_however_early_that_is_moved(gm):
    start(gm, "--type knockout --date 2027-01-05")
    beat(gm, "Ace Duke", "Bull Crow", "Bull Ace")
    gm("card edit c1 --date 2027-01-02")
    then = cup(gm, "--as-of 2027-01-03")
    assert (then["rounds"][-1]["fixtures"][0]["entrants"], then["winner"]) == (
        ["Ace", "Bull"],
        None,
    )


@pytest.mark.parametrize("move", ["c1 --date 2027-01-20", "c2 --date 2027-01-07"])
def test_a_final_is_not_moved_before_its_semi_finals_unless_its_stakes_are_kept(gm, move):
    start(gm, "--type knockout --title World")
    beat(gm, "Ace Duke", "Bull Crow", "Bull Ace")
    assert "m3 would come before" in gm.refused(f"card edit {move}")
    gm(f"card edit {move} --later keep")
    assert [cup(gm, f"--as-of 2027-01-{day}")["winner"] for day in (14, 15)] == [None, "Bull"]
    assert gm.reigns(flags="--as-of 2027-01-16") == [("Bull", "2027-01-15", 0)] == gm.reigns()


def test_a_final_that_was_recorded_first_counts_once_the_semi_finals_lead_to_it(gm):
    start(gm, "--type knockout --title World")
    gm("card book c2 'Ace vs Bull'")
    gm("match record m3 'Bull def. Ace'")
    beat(gm, "Ace Duke")
    assert "m3, Ace vs Bull, counts for Cup" in gm.tries("match record m2 'Bull def. Crow'").err
    assert (cup(gm)["winner"], gm.reigns()) == ("Bull", [("Bull", "2027-01-15", 0)])


def test_a_nights_results_may_give_the_final_first(gm, tmp_path):
    gm(f"tournament new Cup --type knockout {FOUR}")
    gm("card new Night --date 2027-01-08")
    gm("tournament book Cup --card c1")
    gm("tournament book Cup --card c1")
    (file := tmp_path / "night.txt").write_text("Crow def. Ace\nAce def. Duke\nBull def. Crow\n")
    assert "night.txt:1: No match" in gm.refused("card record c1", file)
    file.write_text("Bull def. Ace\nAce def. Duke\nBull def. Crow\n")
    gm("card record c1", file)
    assert cup(gm)["winner"] == "Bull"


@pytest.mark.parametrize("move", ["match move m3 --after m1", "match move m2 --after m3"])
def test_a_one_night_final_stays_after_its_semi_finals(gm, move):
    gm(f"tournament new Cup --type knockout {FOUR}")
    gm("card new Night --date 2027-01-08")
    gm("tournament book Cup --card c1")
    gm("tournament book Cup --card c1")
    beat(gm, "Ace Duke", "Bull Crow", "Bull Ace")
    assert "m3 would come before" in gm.refused(move)
    assert gm.json("match move m2 --after start")["running_order"] == ["m2", "m1", "m3"]


def test_a_final_stays_after_semi_finals_on_another_card_of_its_day(gm):
    start(gm)
    beat(gm, "Ace Duke", "Bull Crow", "Bull Ace")
    gm("card edit c2 --date 2027-01-08")
    assert "m3 would come before" in gm.refused("card edit c2 --after start")


def test_a_prize_won_by_forfeit_is_billed_under_a_backdated_name(gm):
    gm("tournament new Cup Ace Bull --type knockout --title World --date 2027-01-05")
    gm("tournament withdraw Cup Bull --date 2027-01-08")
    gm("wrestler rename Ace King --date 2027-01-06")
    assert (gm.reigns(), gm.json("verify --quick")["ok"]) == ([("King", "2027-01-08", 0)], True)
    gm("undo")
    assert (gm.reigns(), gm.json("verify --quick")["ok"]) == ([("Ace", "2027-01-08", 0)], True)
