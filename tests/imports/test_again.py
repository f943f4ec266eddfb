"""Any import, run again, adds nothing, whatever has been changed since."""

import pytest

from tests.support.requirements import ROOT

FIXTURES = ROOT / "fixtures"
TAG_LINEAGE = (
    "champion,date\n"
    "The Aviators (El Halcon and Kid Comet),2024-01-06\n"
    "The Wreckers (Big Tom and Scrapyard Sal),2025-06-07\n"
)
CARD = """
name = "Spring Fling"
date = 2027-05-07
[[segment]]
title = "A warning"
with = ["Doc Sly"]
[[match]]
sides = "The Wreckers vs Doc Sly & Duchess Vex"
result = "The Wreckers def. Doc Sly & Duchess Vex"
[[match]]
sides = "Kid Comet vs Mika Thunder"
"""


def imports(folder):
    (folder / "tag.csv").write_text(TAG_LINEAGE, "utf-8")
    (folder / "card.toml").write_text(CARD, "utf-8")
    return [
        ("wrestler import", FIXTURES / "roster.csv"),
        ("wrestler import --update", FIXTURES / "roster.csv"),
        ("title import World", FIXTURES / "world-title.csv"),
        ("title import 'Tag Team'", folder / "tag.csv"),
        ("results import --create-missing", FIXTURES / "past-results.csv"),
        ("card import", folder / "card.toml"),
    ]


def everything_imported(gm):
    gm("init Test")
    for command, path in imports(ROOT.joinpath(gm.location).parent):
        gm(command, path)


WHY = "--reason mistake"
CHANGES = {
    "nothing": [],
    "a team renamed": ["team edit 'The Wreckers' --name 'Demolition Inc'"],
    "a team renamed twice": [
        "team edit 'The Aviators' --name Flyboys",
        "team edit Flyboys --name 'Air Force'",
    ],
    "a team's members changed": [
        "team join 'The Wreckers' 'Mama Granite'",
        "team leave 'The Wreckers' 'Big Tom'",
    ],
    "wrestlers renamed": ["wrestler rename 'Iron Anvil' Forge", "wrestler rename 'Kid Comet' Nova"],
    "belts renamed": ["title rename World Universal", "title rename 'Tag Team' Doubles"],
    "a slip merged": ["wrestler merge 'Kid Commet' 'Kid Comet'"],
    "merged into another": ["wrestler new Newcomer", "wrestler merge 'Mika Thunder' Newcomer"],
    "two of the roster merged": ["wrestler merge 'Johnny Sunrise' 'The Night Heron'"],
    "cards renamed and moved": [
        "card edit 'Autumn Assault' --name 'Fall Brawl' --date 2025-09-20",
        "card edit 'Spring Fling' --name 'May Day' --date 2027-05-01",
    ],
    "a title change's card moved": ["card edit c1 --date 2025-06-14 --later recount"],
    "a title change overturned": [
        f"match overturn m3 'Old Man Harrow def. Iron Anvil by DQ' {WHY} --later recount"
    ],
    "matches voided": [f"match void {match} {WHY} --later recount" for match in ("m2", "m9")],
    "a card's result overturned": [
        f"match overturn m9 'Doc Sly & Duchess Vex def. The Wreckers' {WHY}"
    ],
    "a booking changed": ["match edit m10 --type cage", "segment edit s1 --title Threats"],
    "a booking played": ["match run m10 --seed 1"],
    "a booking dropped": ["match unbook m10"],
    "a sheet edited": ["wrestler edit 'Doc Sly' --strength 5 --charisma 7"],
    "a purchase": [f"xp award 'Big Tom' 20 {WHY}", "xp spend 'Big Tom' endurance"],
    "absences": ["wrestler retire 'Mika Thunder'", "title vacate World"],
    "a belt retired": ["title retire World"],
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_import_adds_anything_after(built, tmp_path, change):
    gm = built(everything_imported)
    for command in CHANGES[change]:
        gm(command)
    before = gm.events()
    for command, path in imports(tmp_path):
        said = gm(command, path)
        assert gm.events() == before, f"{command}: {said}"


def test_old_results_keep_a_teams_name_of_the_day(built):
    gm = built(everything_imported)
    gm("team edit 'The Wreckers' --name 'Demolition Inc'")
    gm("results import", FIXTURES / "past-results.csv")
    assert sorted(team["name"] for team in gm.json("team list")) == [
        "Demolition Inc",
        "The Aviators",
    ]
    assert gm.json("match show m2")["line"].startswith("The Wreckers")


@pytest.mark.parametrize("option", ["", "--update"])
def test_a_character_that_has_changed_since_stays_changed(empty, file, option):
    roster = file("name,alignment,hometown,short name\nEel Pie,face,Hull,Eel")
    empty("wrestler import", roster)
    empty("wrestler edit Eel --alignment heel --short-name Pie")
    before = empty.events()
    empty(f"wrestler import {option}", roster)
    assert empty.events() == before
