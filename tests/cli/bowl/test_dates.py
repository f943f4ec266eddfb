"""Matches and episodes count by date, so one can be entered late or corrected."""

import pytest

from tests.cli.bowl.referee import SCORES, everything, kill_sam, sheet, team

MATCH = "bowl match record Reavers Giants"
EIGHTH = f"{MATCH} 1-0 --date 2027-01-08 --touchdown Sam --injury Tess:seriously-injured"
FIFTEENTH = (
    f"{MATCH} 0-1 --date 2027-01-15 --injury Sam:dead --injury 'Reavers #4:seriously-injured'"
)


def absent(gm):
    return [who["name"] for who in team(gm)["players"] if who["misses_match"]]


def survives_a_rebuild(gm):
    before = everything(gm)
    gm("rebuild")
    return everything(gm) == before and gm.json("verify")["ok"]


def test_a_match_voided_and_recorded_again_counts_where_it_was(club):
    club(EIGHTH)
    club(FIFTEENTH)
    before = team(club)
    club("bowl match void bm1 --reason Slip")
    club(EIGHTH)
    assert team(club) == before
    assert (absent(club), sheet(club, "Sam")["spp"]["match"]) == (["Reavers #4"], 3)
    assert survives_a_rebuild(club)


def test_the_dead_play_in_no_later_match_and_one_on_record_is_pointed_out(club):
    club(f"{MATCH} 1-0 --date 2027-01-22 --touchdown Sam")
    assert "Sam plays in bm1, but was dead" in club.tries(FIFTEENTH).err
    assert "Sam is dead" in club.refused(f"{MATCH} 1-0 --date 2027-01-29 --touchdown Sam")


def test_the_injured_may_have_missed_a_match_that_is_yet_to_be_recorded(club):
    club(EIGHTH)
    assert "misses this match" in club.refused(f"{MATCH} 0-0 --mvp Tess")
    ran = club.tries(f"{MATCH} 0-0 --mvp Tess --date 2027-01-22")
    assert (ran.code, "Record the match that they missed" in ran.err) == (0, True)


def test_one_player_takes_two_injuries_in_a_match(club):
    club(f"{MATCH} 0-0 --injury Sam:seriously-injured:ag --injury Sam:seriously-injured:ma")
    assert sheet(club, "Sam")["lost"] == ["ag", "ma"]
    club(f"{MATCH} 0-0")
    assert absent(club) == []


def test_a_late_match_counts_for_a_player_whose_hiring_was_recorded_later(club):
    club("bowl team hire Reavers Lineman --name Pike --date 2027-02-01")
    club(f"{MATCH} 1-0 --date 2027-01-08 --touchdown Pike")
    assert sheet(club, "Pike")["spp"]["match"] == 3


def test_a_pick_dated_before_its_roll_still_spends_it(club):
    club(f"{MATCH} 2-0 --date 2027-01-15 --touchdown Sam:2")
    club("bowl advance roll Sam --roll 1,2")
    assert club.json("bowl advance pick Sam Block --date 2027-01-01")["advances"] == []


def test_a_late_episode_is_played_with_the_team_as_it_stood(club):
    club("bowl episode start Reavers --date 2027-01-12")
    club("bowl episode end Reavers --roll 2")
    club(FIFTEENTH)
    club(f"bowl character new Kit --team Reavers {SCORES} --skill Law")
    late = club.json("bowl episode start Reavers --date 2027-01-08")
    assert (late["number"], late["players"]) == (2, ["Sam", "Tess"])
    assert "still in episode 2" in club.refused("bowl episode start Reavers")
    club("bowl check Sam Law --roll 1")
    assert club.json("bowl reroll Sam --roll 6")["rerolls_left"] == 1
    club("bowl fall Tess --roll 6,6,5,6,1")
    assert "out for the episode" in club.refused("bowl clue Tess")
    club("bowl fight start 'Sam vs Grum' --dice table")
    club("bowl fight void bf1 --reason Dream")
    assert survives_a_rebuild(club)
    club("bowl episode end Reavers --roll 1")
    sam = sheet(club, "Sam")
    assert (sam["status"], sam["spp"]["roleplay"]) == ("dead", 3 + 5 + 3)
    assert absent(club) == ["Reavers #4"]  # Tess missed the match of the 15th
    assert [(e["number"], e["mvp"]) for e in club.json("bowl episode list")] == [
        (2, "Sam"),
        (1, "Tess"),
    ]
    assert club.json("bowl episode start Reavers")["number"] == 3


def test_a_character_made_since_can_play_in_a_late_episode(club):
    club(f"bowl character new Kit --team Reavers {SCORES} --skill Law --date 2027-02-01")
    club("bowl episode start Reavers --date 2027-01-08 --with Kit")
    club("bowl episode end Reavers")
    assert sheet(club, "Kit")["spp"]["roleplay"] == 3 + 5


def test_an_episode_moves_with_all_that_happened_in_it(club):
    club("bowl episode start Reavers --date 2037-01-08")
    club("bowl fall Tess --roll 6,6,5,6,1")
    kill_sam(club)
    club("bowl episode end Reavers --roll 2")
    club(f"{MATCH} 0-0 --date 2027-01-15")
    assert absent(club) == ["Tess"]
    club("bowl episode correct Reavers --date 2027-01-08 --reason Typo")
    assert (absent(club), club.json("status")["date"]) == ([], "2027-01-15")
    assert club.json("bowl fight show bf1")["date"] == "2027-01-08"
    assert sheet(club, "Sam", "--as-of 2027-01-08")["status"] == "dead"
    assert survives_a_rebuild(club)
    club("undo")
    assert absent(club) == ["Tess"]


def test_an_episodes_players_title_and_mvp_are_corrected(episode):
    fix = "bowl episode correct Reavers --reason Slip"
    assert "has no MVP" in episode.refused(f"{fix} --mvp Sam")
    episode("bowl episode end Reavers --roll 2")
    assert "didn't play" in episode.refused(f"{fix} --with Sam")
    assert "changes nothing" in episode.refused(f"{fix} --mvp Tess --with Tess --with Sam")
    assert "no episode 2" in episode.refused(f"{fix} --episode 2 --title X")
    fixed = episode.json(f"{fix} --with Sam --mvp Sam --title Alone")
    assert (fixed["title"], fixed["players"], fixed["mvp"]) == ("Alone", ["Sam"], "Sam")
    assert [sheet(episode, name)["spp"]["roleplay"] for name in ("Sam", "Tess")] == [8, 0]
    assert episode.json("bowl audit Reavers")["ok"]


def test_a_match_is_corrected_in_place_and_keeps_what_is_left_out(club):
    club("bowl team new Orcs --race orc")
    club(
        "bowl match record Reavers Orcs 1-0 --date 2027-01-08 --touchdown Sam --completion Sam "
        "--mvp Sam --mvp 'Orcs #1' --winnings 10,000 --winnings Orcs:20,000 --injury Tess:dead"
    )
    fix = "bowl match correct bm1 --reason Slip"
    before = everything(club)
    assert ["Tess", "condition", "dead", "fit"] in map(
        str.split, club(f"{fix} --injury none --dry-run").splitlines()
    )
    assert everything(club) == before
    assert "changes nothing" in club.refused(f"{fix} --mvp Sam --score 1-0")
    assert "it scored 0" in club.refused(f"{fix} --score 0-0")
    fixed = club.json(f"{fix} --score 1-1 --injury none --mvp Tess --winnings Orcs:0")
    assert [
        (side["winnings"], {p["name"]: p["spp"] for p in side["players"]}, side["injuries"])
        for side in fixed["sides"]
    ] == [(10_000, {"Sam": 3 + 1, "Tess": 5}, []), (0, {"Orcs #1": 5}, [])]
    assert [row["points"] for row in club.json("bowl standings")] == [1, 1]
    assert survives_a_rebuild(club)
    club("undo")
    assert everything(club) == before


def test_a_matchs_date_decides_who_misses_which(club):
    club(EIGHTH)
    club(f"{MATCH} 0-0 --date 2027-01-15")
    club("bowl match correct bm1 --date 2027-01-22 --reason Slip")
    assert absent(club) == ["Tess"]
    assert [match["id"] for match in club.json("bowl match list")] == ["bm2", "bm1"]


def test_a_match_can_be_corrected_to_name_someone_hired_after_it_was_recorded(club):
    club(EIGHTH)
    club("bowl team hire Reavers Lineman --name Pike")
    club("bowl match correct bm1 --touchdown Pike --reason Slip")
    assert [sheet(club, name)["spp"]["match"] for name in ("Sam", "Pike")] == [0, 3]


@pytest.mark.parametrize(
    ("touchdowns", "position", "points"), [(6, "Lineman", 18), (8, "Catcher", 0)]
)
def test_a_change_of_position_follows_a_corrected_match(club, touchdowns, position, points):
    club("bowl advance toward Sam Catcher")
    club(f"{MATCH} 9-0 --touchdown Sam:7")
    club(f"bowl match correct bm1 --touchdown Sam:{touchdowns} --reason Slip")
    sam = sheet(club, "Sam")
    assert (sam["position"], sam["spp"]["match"]) == (position, points)
    assert team(club)["treasury"] == 140_000 - 20_000 * (position == "Catcher")
