"""What the status says of a campaign, and the ways out of its refusals."""

import pytest

from tests.cli.bowl.referee import follow, kill_sam


def test_the_status_has_each_team_and_what_needs_the_referee(episode):
    episode("bowl match record Reavers Giants 2-0 --touchdown Tess:2 --injury 'Reavers #5:dead'")
    status = episode.json("status")
    assert status["bowl_teams"] == [
        {
            "name": "Reavers",
            "wins": 1,
            "draws": 0,
            "losses": 0,
            "value": 860_000 - 50_000,
            "treasury": 140_000,
            "episodes": 1,
        }
    ]
    assert status["attention"] == [
        "Reavers is in episode 1. When the evening is over, end it.",
        "Reavers is down to 10 players: hire more.",
        "Tess has 1 match skill roll due.",
    ]
    episode("bowl fight start 'Sam vs Grum' --dice table")
    assert "league bowl fight play bf1" in episode("status")
    assert "It waits for " in str(episode.json("status")["attention"])
    assert "wrestler" not in episode("status")


def test_a_clash_stays_in_the_status_until_it_is_settled(club):
    club("bowl match record Reavers Giants 0-0 --date 2027-01-01 --injury Sam:seriously-injured")
    club("bowl match record Reavers Giants 0-0 --date 2027-01-15 --completion Sam")
    assert "Sam plays in bm2" in club("status")
    club("bowl match record Reavers Giants 0-0 --date 2027-01-08")
    assert club.json("status")["attention"] == []


def test_each_refused_treatment_leads_to_something_that_works(episode):
    kill_sam(episode)
    episode("bowl heal Sam --roll 1")
    assert "--hospital" in episode.refused("bowl heal Sam")
    episode("bowl heal Sam --hospital --roll 1")
    assert "character correct" in episode.refused("bowl heal Sam --hospital")
    episode("bowl episode end Reavers")
    follow(episode, episode.refused("bowl heal Sam"), "Slip")
    assert episode.json("bowl character show Sam")["status"] == "fit"


@pytest.mark.parametrize(
    ("command", "way_out"),
    [
        ("check Sam Law", "bowl correct-die"),
        ("fight start 'Sam vs Grum' --dice table", "bowl fight rewind"),
        ("card draw Sam", "bowl character correct"),
    ],
)
def test_a_refused_undo_suggests_a_correction_of_the_campaign(episode, command, way_out):
    episode(f"bowl {command}")
    operation = episode.json("history --limit 1")[0]["operation"]
    episode("bowl team staff Reavers --coaches 1")
    assert f"`league {way_out}`" in episode.refused("undo", operation)
