"""What a correction, a cure or a slip of the pen may not get past."""

import pytest

from tests.cli.bowl.referee import SCORES, kill_sam, sheet

MATCH = "bowl match record Reavers Giants 1-0"
CROWDED = "Reavers has 17 players, where the limit is 16."


@pytest.mark.parametrize(
    "revival",
    ["fight rewind bf1 --reason Oops", "fight void bf1 --reason Oops", "heal Sam --roll 6"],
)
def test_a_team_that_a_revival_overfills_is_told_and_plays_no_match(episode, revival):
    kill_sam(episode)
    episode("bowl team treasury Reavers --add 500000 --reason Sponsor")
    for _ in range(6):
        episode("bowl team hire Reavers Lineman")
    assert CROWDED in episode.tries(f"bowl {revival}").err
    assert sheet(episode, "Sam")["status"] != "dead"
    if "rewind" in revival:
        episode("bowl fight void bf1 --reason Enough")
    assert CROWDED in episode.refused(MATCH)
    episode("bowl team release 'Reavers #5'")
    episode(MATCH)


def test_voiding_a_match_death_can_overfill_a_position(club):
    club("bowl team treasury Reavers --add 500000 --reason Sponsor")
    for name in ("Ace", "Bud"):
        club("bowl team hire Reavers Thrower --name", name)
    club(f"{MATCH} --injury Ace:dead")
    club("bowl team hire Reavers Thrower --name Cal")
    for number in (3, 4):
        club(f"bowl team release 'Reavers #{number}'")
    club(f"{MATCH} --injury 'Reavers #5:dead'")
    crowded = "3 in the position Thrower, where the limit is 2"
    assert crowded in club.tries("bowl match void bm1 --reason Oops").err
    assert crowded in club.refused(MATCH)
    assert "at least 11" in club.refused("bowl team release 'Reavers #6'")
    club("bowl team release Cal")
    club(MATCH)


@pytest.mark.parametrize(
    "command", ["check Sam dodge", f"character new Kit --team Reavers {SCORES} --skill dodge"]
)
def test_a_match_skill_is_named_as_one_where_a_role_playing_skill_is_wanted(club, command):
    assert "Dodge is a match skill" in club.refused(f"bowl {command}")
