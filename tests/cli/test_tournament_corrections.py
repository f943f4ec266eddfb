"""A tournament follows corrections, moves and merges. m1 is Ace vs Duke, m2 Bull vs Crow."""

import pytest

from tests.cli.cup import APPEAL, FOUR, beat, booked, cup, start, table


def _won(gm):
    gm("init Test")
    gm.enter(*FOUR.split())
    gm("title new World")
    start(gm, "--type knockout --title World")
    beat(gm, "Ace Duke", "Bull Crow", "Ace Bull")


@pytest.fixture
def won(built):
    return built(_won)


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
