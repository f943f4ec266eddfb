"""Tournaments as a GM runs them. In the Cup, m1 is Ace vs Duke and m2 is Bull vs Crow."""

import pytest

from league.actions.access import opened, reading
from league.projections.title_shots import title_shots
from tests.cli.cup import APPEAL, FOUR, beat, booked, cup, final, start, table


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
