import json

import pytest

from league.errors import BadFile
from league.formats.roster_entries import RosterEntry
from league.formats.roster_file import read_roster
from league.games.wrestling.sheet import MoveKind, NamedMove, Sheet
from tests.formats.files import file, read_by, xlsx

FINISHERS = (NamedMove("Drop", MoveKind.POWER), NamedMove("Hammer", MoveKind.BODY_BLOW))
SHEET = Sheet(9, 5, 3, 8, 4, 7, FINISHERS, ("Power Wrestling", "Unbreakable"))
HEADER = "Wrestler,STR,TEC,AGI,STA,CHA,WT,Finisher 2,Finisher 1,Style 1,Style 2"
ROW = "Anvil,9,5,3,8,4,7.0,Hammer:Body Blow,Drop:power,power wrestling,Unbreakable"
TOML = """# The roster
[[wrestler]]
name = "Anvil"
strength = 9
technique = 5
agility = 3
stamina = 8
charisma = 4
weight = 7
finishers = ["Drop:power", { name = "Hammer", kind = "body_blow" }]
style_1 = "Power Wrestling"
style_2 = "Unbreakable"
"""
LISTED = {
    "id": "w1",
    "name": "Anvil",
    "attributes": {"str": 9, "tec": 5, "agi": 3, "stamina": 8, "charisma": 4, "weight": 7},
    "endurance": 51,
    "finishers": [{"name": "Drop", "kind": "power"}, {"name": "Hammer", "kind": "body_blow"}],
    "styles": ["Power Wrestling", "Unbreakable"],
    "record": {"wins": 1},
    "titles": ["World"],
    "player": None,
}


@pytest.mark.parametrize(
    "source",
    [
        file(f"{HEADER}\n{ROW}"),
        xlsx([HEADER.split(","), ROW.split(",")]),
        file(TOML, "roster.toml"),
        file(TOML, "stdin"),
        file(json.dumps([LISTED], indent=2), "roster.json"),
        file(json.dumps([LISTED], indent=2), "stdin"),
    ],
)
def test_every_format_gives_the_same_wrestler(source):
    assert read_by(read_roster, source) == ([RosterEntry(2, "Anvil", SHEET)], [])


def test_the_optional_columns():
    header = f"{HEADER},player,xp,bought endurance,status,move 1,aliases,tactics,height,notes"
    row = f'{ROW},Sam,"1,200",2,Injured,Jab:body blow,Tin; Iron,"a, b",6,x'
    [entry], problems = read_by(read_roster, file(f"{header}\n{row}"))
    assert (entry.player, entry.xp, entry.status, problems) == ("Sam", 1200, "injured", [])
    assert (entry.aliases, entry.tactics) == (("Tin", "Iron"), ("a", "b"))
    assert entry.sheet.moves == (NamedMove("Jab", MoveKind.BODY_BLOW),)
    assert entry.sheet.bought_endurance == 2


def test_listed_xp_gives_its_balance():
    listed = LISTED | {"xp": {"earned": 9, "spent": 5, "balance": 4}}
    assert read_by(read_roster, file(json.dumps([listed]), "r.json"))[0][0].xp == 4


def test_a_row_with_no_scores_has_no_sheet():
    assert read_by(read_roster, file(f"{HEADER}\nDoc Sly,-,,")) == ([RosterEntry(2, "Doc Sly")], [])


def test_every_fault_is_reported_by_line():
    rows = [ROW.replace("9", "nine").replace("Unbreakable", "Unbrakable"), ROW, "Tom,9", ",9"]
    entries, problems = read_by(read_roster, file("\n".join([HEADER, *rows])))
    assert [entry.line for entry in entries] == [3]
    assert [problem.line for problem in problems] == [2, 2, 4, 5, 5]
    assert problems[1].hint == "did you mean Unbreakable?"


@pytest.mark.parametrize(
    "source",
    [file(f"{HEADER},Stlye 3\n{ROW},Flyer"), file(TOML + 'stlyes = ["Flyer"]', "r.toml")],
)
def test_a_mistyped_key_is_not_silently_lost(source):
    [problem] = read_by(read_roster, source)[1]
    assert 'looks like "style' in problem.message


def test_a_missing_score_column_is_one_problem():
    [problem] = read_by(read_roster, file("name,str,tec,agi,sta,cha\nA,1,1,1,1,1\nB,1,1,1,1,1"))[1]
    assert (problem.line, problem.message) == (1, "There is no column for weight.")


@pytest.mark.parametrize(
    "source",
    [file(HEADER), file("[1]", "r.json"), file(TOML + '[[wrestlr]]\nname = "B"', "r.toml")],
)
def test_what_is_no_roster_is_refused(source):
    with pytest.raises(BadFile):
        read_by(read_roster, source)
