"""Each command that a campaign suggests can be run, and clears what it was suggested for."""

import pytest

from tests.cli.bowl.referee import KILL, OPENING, SCORES, follow

START = "episode start Reavers --date 2027-01-08"
FIGHT = "fight start 'Grum vs Sam' --dice table"
MURDER = [START, FIGHT, f"fight answer bf1 {OPENING} {KILL} save"]
SCORED = "match record Reavers Giants 4-0 --date 2027-01-01 --touchdown Sam:4"
KILLED = "match record Reavers Ogres 0-0 --date 2026-12-25 --injury Sam:dead"
GIANTS = "team new Giants --race dwarf"
CHARACTER = f"{SCORES} --skill Law"
WHY = "--reason Slip"


def play(gm, commands):
    for command in commands:
        gm(f"bowl {command}")


@pytest.mark.parametrize(
    ("before", "command", "rest"),
    [
        ([], "team show Giants", "Giants --race dwarf"),
        ([], "character show Kit", f"Kit --team Reavers {CHARACTER}"),
        ([], "team staff Reavers --rerolls 2", "60000 Patron"),
        ([], f"character correct 'Reavers #5' --roleplay-points 3 {WHY}", CHARACTER),
        ([], "fall Sam --cause Pit", ""),
        ([GIANTS], "episode start Giants", f"Kit {CHARACTER}"),
        ([START], "episode start Reavers", ""),
        ([START], f"episode correct Reavers --mvp Sam --title Hunt {WHY}", ""),
        ([f"{START} --with Tess"], "fight new 'Sam vs Grum'", ""),
        ([START, "check Sam Law"], "card draw Sam", ""),
        ([START, *["check Sam Law", "reroll Sam"] * 2, "check Sam Law"], "reroll Sam", ""),
        (
            [GIANTS, f"character new Kit --team Giants {CHARACTER}", "episode start Giants"],
            "spell Giants fireball",
            "",
        ),
        ([START, FIGHT], "episode end Reavers", ""),
        (MURDER, "fight run bf1", "Again"),
        (
            [*MURDER, f"fight void bf1 {WHY}", "character rename Tess Bess"],
            f"fight rewind bf1 {WHY}",
            "",
        ),
        ([*MURDER, "episode end Reavers"], "check Sam Law", "Slip"),
        ([KILLED], SCORED, "Slip"),
        ([SCORED], "advance pick Sam Block", ""),
        ([SCORED, "advance roll Sam"], "advance roll Sam", "Block"),
        (["advance toward Sam Catcher", SCORED], "advance roll Sam", ""),
    ],
)
def test_a_refused_command_works_once_its_hint_is_followed(club, before, command, rest):
    play(club, before)
    follow(club, club.refused(f"bowl {command}"), rest)
    club(f"bowl {command}")


@pytest.mark.parametrize(
    ("command", "rest", "then"),
    [
        ("advance position Sam", "Catcher", "0 of the 20 points"),
        ("card play referee 1", "Reavers", "no card"),
    ],
)
def test_a_hint_leads_to_the_next_thing_wanted(club, command, rest, then):
    follow(club, club.refused(f"bowl {command}"), rest)
    assert then in club.refused(f"bowl {command}")


@pytest.mark.parametrize(
    ("before", "about", "rest"),
    [
        ([START], "is in episode 1", ""),
        ([KILLED], "down to 10", "Lineman"),
        ([SCORED, KILLED], "but was dead", "Slip --touchdown Tess:4"),
        ([START, "episode end Reavers --roll 1", KILLED], "is the MVP", "Tess Slip"),
        (
            [KILLED, *["team hire Reavers Lineman"] * 6, f"match void bm1 {WHY}"],
            "Let someone go",
            "'Reavers #9'",
        ),
    ],
)
def test_a_line_of_the_status_goes_once_its_advice_is_followed(club, before, about, rest):
    play(club, [f"team treasury Reavers --add 200,000 {WHY} --date 2026-12-01", *before])
    (line,) = (line for line in club("status").splitlines() if about in line)
    follow(club, line, rest)
    assert about not in club("status")
