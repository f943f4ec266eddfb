"""Layouts from simulators, online leagues and data sets, each against the result that it means."""

import pytest

from league.formats.input_file import InputFile
from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import write_result
from league.formats.reading import Reading
from league.formats.results.file import read_results

IMPORT = "results import --create-missing"
NIGHT = "Night, 2027-01-08\n"


def read(text, known=()):
    reading = Reading(InputFile("results.txt", text.encode()))
    rows = read_results(reading, KnownNames(known))
    reading.problems.refuse_if_any()
    return reading, rows


def table(header, *rows):
    return f"date,{header}\n" + "".join(f"2027-01-08,{row}\n" for row in rows)


def results(text, known=()):
    return [write_result(row.result) for row in read(text, known)[1]]


@pytest.mark.parametrize("known", [(), ("Al", "Bo", "Cy", "Di", "Bo Lee", "Cy Fox")])
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Al beat Bo when Bo tapped out in 7:45.", "Al def. Bo by submission (7:45)"),
        ("Al beat Bo after the referee stopped the match", "Al def. Bo by knockout"),
        ("Al beat Bo after the referee was knocked out", "Al def. Bo by pinfall"),
        ("Al beat Bo with a Lariat after Cy was knocked out", "Al def. Bo by pinfall"),
        ("Al beat Bo in 7:45 when Bo was counted out.", "Al def. Bo by count-out (7:45)"),
        ("Al beat Bo with the Tapped Out Driver", "Al def. Bo by pinfall"),
        ("Al made Bo submit to a Crab in 0:08:00", "Al def. Bo by submission (8:00)"),
        ("Al drew with Bo when the time limit expired.", "Al vs Bo - time limit draw"),
        (
            "In a bout that had good heat, Al and Bo defeated Cy and Di when Al defeated Di by DQ.",
            "Al & Bo def. Cy & Di by disqualification",
        ),
        (
            "Al defeated Bo by pinfall. Al wins the World title.",
            "World title match: Al def. Bo by pinfall - title change",
        ),
        ("Al retained the World title over Bo", "World title match: Al def. Bo by pinfall"),
        ("Al & Bo def. Cy & Di (Al submitted Cy)", "Al & Bo def. Cy & Di by submission"),
        ("Al (5-2) def. Bo (3-4) ***1/2", "Al def. Bo by pinfall"),
        ("Al* def. Bo [NEW] submission", "Al def. Bo by submission"),
        ("Steel Cage: Al defeats Bo", "Al def. Bo by pinfall"),
        ("Battle Royal\nAl defeats Bo and Cy", "Al def. Bo and Cy by pinfall"),
        ("Al (c) vs Bo - Bo wins by DQ", "Bo def. Al (c) by disqualification"),
        ("Bo vs. Bo Lee\nWinner: Bo Lee via sub (1:12)", "Bo Lee def. Bo by submission (1:12)"),
        ("Al & Di def. Bo Lee/Cy Fox", "Al & Di def. Bo Lee & Cy Fox by pinfall"),
    ],
)
def test_a_posted_line_reads_the_same_whether_or_not_its_names_are_known(line, meant, known):
    assert results(NIGHT + line, known) == [meant]


@pytest.mark.parametrize(
    ("header", "row", "meant"),
    [
        ("winner,loser,is_draw", "Al,Bo,True", "Al vs Bo - draw"),
        ("winner,loser,dq,no_contest", "Al,Bo,0,1", "Al vs Bo - no contest"),
        ("winner,loser,type", "Al,Bo,DQ", "Al def. Bo by disqualification"),
        ("winner,loser,How", "Al,Bo,DQ", "Al def. Bo by disqualification"),
        ("winner,loser,How", "Al,Bo,Lariat", "Al def. Bo by pinfall"),
        ("result,Via", "Al def. Bo by KO,YouTube", "Al def. Bo by knockout"),
        ("winner,loser,finish", "Al,Bo,Submission - Crossface", "Al def. Bo by submission"),
        ("winner,loser,finish", "None,Al vs Bo,Draw", "Al vs Bo - draw"),
        ("winner,loser,minutes,seconds", "Al,Bo,5,4", "Al def. Bo by pinfall (5:04)"),
        ("Winner 1,Winner 2,Loser 1,Loser 2", "Al,Bo,Cy,Di", "Al & Bo def. Cy & Di by pinfall"),
        ("Winner,Partner,Loser,Partner", "Al,Bo,Cy,Di", "Al & Bo def. Cy & Di by pinfall"),
        ("Wrestler 1,Wrestler 2,Wrestler 3,Winner", "Al,Bo,Cy,Cy", "Cy def. Al and Bo by pinfall"),
        ("Wrestler,Opponent,Partner,Result", "Al,Bo,Cy,W", "Al & Cy def. Bo by pinfall"),
        ("result,Seconds", "Al def. Bo,Doc Sly", "Al def. Bo by pinfall"),
        ("winners,losers", "\"['Al', 'Bo']\",['Cy']", "Al & Bo def. Cy by pinfall"),
        ("winner,loser,type", 'Al,"Bo, Cy",1 vs 2', "Al def. Bo & Cy by pinfall"),
    ],
)
def test_no_part_of_a_result_is_left_in_another_column(header, row, meant):
    assert results(table(header, row)) == [meant]


@pytest.mark.parametrize(
    ("kind", "titles"),
    [
        ("Ladder Match (World Title)", ("World",)),
        ("Singles - World Championship", ("World",)),
        ("Cage Match for World Title", ("World",)),
        ("Match for the World Championship This was for a contract.", ("World",)),
        ("Ladder match for a World Championship match contract", ()),
        ("Singles match Had Al lost he could not challenge for the World Championship", ()),
    ],
)
def test_a_match_type_gives_only_the_belt_that_is_at_stake(kind, titles):
    assert [row.titles for row in read(table("winner,loser,type", f"Al,Bo,{kind}"))[1]] == [titles]


def test_a_match_that_is_listed_from_both_sides_counts_once():
    reading, rows = read(table("wrestler,opponent,result", "Al,Bo,W", "Bo,Al,L", "Bo,Al,W"))
    assert [row.result.sides[0].names for row in rows] == [("Al",), ("Bo",)]
    assert reading.passed_over == {3: "the match on line 2, from the other side"}


def test_a_repeated_header_may_have_another_order():
    text = table("winner,loser", "Al,Bo") + table("loser,winner", "Cy,Di")
    assert results(text) == ["Al def. Bo by pinfall", "Di def. Cy by pinfall"]


def test_a_heading_that_looks_meant_to_be_read_is_accounted_for():
    reading, _ = read(NIGHT + "Al def. Bo\n## Cy def. Di\n# Week 2 - Jan 15\nBo def. Al")
    assert list(reading.passed_over) == [3]
    assert [note.line for note in reading.notes.in_order()] == [4]


def test_one_finish_among_remarks_stops_the_import_until_they_are_read(gm, file):
    path = file(table("winner,loser,Notes", "Ace,Bull,hot", "Crow,Duke,draw", "Ace,Crow,debut"))
    assert '--column "finish note=Notes"' in gm.refused(IMPORT, path)
    report = gm.json(f"{IMPORT} --column 'finish note=Notes'", path)
    assert report["finishes"] == {"pinfall": 2, "draw": 1}


def test_odd_names_come_in_whole_with_a_note(gm, file):
    names = ["911", "Doink: The Clown", "Psyduck (Myla Grace)"]
    report = gm.json(IMPORT, file(table("winner,loser", *(f"{name},Ace" for name in names))))
    assert report["new"]["wrestlers"] == names
    assert [note.split('"')[1] for note in report["notes"]] == names


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1041,2210", "a placeholder"),
        ("Grudge: Bull,Ace", "other text"),
        ("Ace,Eel Hart KO", "other text"),
    ],
)
def test_the_rest_of_a_file_shows_that_an_odd_name_is_none(gm, file, row, cause):
    assert cause in gm.refused(IMPORT, file(table("winner,loser", row)))
