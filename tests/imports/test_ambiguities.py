"""Cells that can be read two ways are decided on evidence, or else refused with the fix."""

import pytest

from tests.imports.test_wild_layouts import IMPORT, NIGHT, read, results, table

ONE = "--word 'Slate, Juno=Juno Slate'"


@pytest.mark.parametrize(
    "text",
    [
        table("winner,loser", '"Slate, Juno",Tam Voss'),
        table("winner,loser", 'Tam Voss,"Slate, Juno"', "Tam Voss,Rook Daly"),
        table("wrestler 1,wrestler 2,winner", '"Slate, Juno",Tam Voss,Tam Voss'),
        table("winner,loser,type", '"Slate, Juno & Voss, Tam","Daly, Rook & Fay, Ed",Tag'),
    ],
)
def test_a_surname_first_with_no_evidence_is_refused_with_both_fixes(gm, file, text):
    refusal = gm.refused(IMPORT, path := file(text))
    assert '"Slate, Juno" could be one wrestler' in refusal
    assert "Slate, Juno=Juno Slate" in refusal
    assert "Slate, Juno=Slate & Juno" in refusal
    assert "Juno Slate" in gm.json(f"{IMPORT} {ONE}", path)["new"]["wrestlers"]


def test_a_comma_in_a_result_line_joins_partners_with_a_note_that_gives_the_fix(gm, file):
    said = gm.tries(IMPORT, file(NIGHT + "Ax, Smash def. Hawk, Animal by DQ"))
    assert "Ax & Smash def. Hawk & Animal" in said.out
    assert "Ax, Smash=Smash Ax" in said.err


@pytest.mark.parametrize(
    ("word", "names"),
    [
        (ONE, ["Juno Slate", "Rob Van Horn"]),
        ("--word 'Slate, Juno=Slate & Juno'", ["Slate", "Juno", "Van Horn", "Rob"]),
    ],
)
def test_one_answer_settles_the_whole_file(gm, file, word, names):
    path = file(table("winner,loser", '"Slate, Juno","Van Horn, Rob"'))
    assert gm.json(f"{IMPORT} {word}", path)["new"]["wrestlers"] == names


@pytest.mark.parametrize(
    ("known", "other", "winner", "note"),
    [
        (["Juno Slate"], "Al,Bo,", "Juno Slate", "is taken for Juno Slate"),
        ([], "Juno Slate,Bo,", "Juno Slate", "is taken for Juno Slate"),
        ([], '"Slate, Juno",Bo,Singles', "Slate, Juno", ""),
        (["Slate", "Juno"], "Al,Bo,", "Slate & Juno", ""),
        ([], "Juno,Bo,", "Slate & Juno", ""),
        ([], '"Al Fox, Bo Lee",Cy,', "Slate & Juno", "are taken for two wrestlers"),
    ],
)
def test_the_league_or_the_rest_of_the_file_decides(known, other, winner, note):
    text = table("winner,loser,type", '"Slate, Juno",Tam Voss,', other)
    assert results(text, known)[0] == f"{winner} def. Tam Voss by pinfall"
    notes = [each.message for each in read(text, known)[0].notes.in_order()]
    assert [note in each for each in notes] == [True] * bool(note)


def test_a_champion_with_the_surname_first_makes_no_tag_title(gm, file):
    path = file('champion,date\n"Slate, Juno",2027-01-08\n"Voss, Tam",2027-02-08\n')
    assert "could be one wrestler" in gm.refused("title import Harbour", path)
    report = gm.json(f"title import Harbour {ONE}", path)
    assert report["new"]["wrestlers"] == ["Juno Slate", "Tam Voss"]


def test_each_row_in_doubt_can_be_set_aside(gm, file, tmp_path):
    path = file(table("winner,loser", '"Slate, Juno",Al', "Al,Bo", 'Bo,"Slate, Juno"'))
    report = gm.json(f"{IMPORT} --set-aside {tmp_path / 'rest.csv'}", path)
    assert [row["line"] for row in report["set_aside"]] == [2, 4]
    assert report["new"]["wrestlers"] == ["Al", "Bo"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ed Fay", "Ed Fay (Raw)"),
        ("Ed Fay (Raw)", "Ed Fay"),
        ("Ed Fay (Raw)", "Ed Fay [NXT]"),
    ],
)
def test_a_name_with_a_bracket_is_no_second_person_until_the_gm_says(gm, file, first, second):
    path = file(table("winner,loser", f"{first},Al", f"{second},Al"))
    assert f'"{second}" looks like the same person as "{first}"' in gm.refused(IMPORT, path)
    for meaning, names in ((first, [first, "Al"]), (second, [first, "Al", second])):
        report = gm.json(f"{IMPORT} --dry-run --word '{second}={meaning}'", path)
        assert report["new"]["wrestlers"] == names


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("wrestler import", "name\nEd Fay (Raw)\n"),
        ("wrestler import", 'name,player\n"Fay, Ed",Ann\n'),
        ("title import Harbour", "champion,date\nEd Fay (Raw),2027-01-08\n"),
        (IMPORT, table("winner,loser,type", '"Fay, Ed",Al,Singles')),
    ],
)
def test_no_import_enters_someone_on_the_roster_again(gm, file, command, text):
    gm("wrestler import", file("name\nEd Fay\n", "roster.csv"))
    assert 'the same person as "Ed Fay"' in gm.refused(command, file(text))


def test_a_roster_that_lists_both_has_two_people_and_says_so(gm, file):
    said = gm.tries("wrestler import", file("name\nEd Fay\nEd Fay (Raw)\n"))
    assert "Added 2 wrestlers" in said.out
    assert "Ed Fay (Raw) is entered apart from their namesake" in said.err


def test_namesakes_who_meet_are_two_people_with_a_note(gm, file):
    report = gm.json(IMPORT, file(table("winner,loser", "Ed Fay,Al", "Ed Fay (II),Ed Fay")))
    assert report["new"]["wrestlers"] == ["Ed Fay", "Al", "Ed Fay (II)"]
    assert any('"Ed Fay (II)" meets a namesake' in note for note in report["notes"])


@pytest.mark.parametrize("name", ["**Ed Fay**", "<b>Ed Fay</b>&nbsp;"])
def test_markup_in_a_roster_is_kept_with_a_note_that_gives_the_fix(gm, file, name):
    path = file(f"name,player\n{name},Ann\n")
    assert f"{name}=Ed Fay" in gm.tries("wrestler import --dry-run", path).err
    assert gm.json(f"wrestler import --word '{name}=Ed Fay'", path)["added"] == ["Ed Fay"]


def test_stray_words_after_a_time_are_not_blamed_on_the_finish(gm, file):
    refusal = gm.refused(IMPORT, file(NIGHT + "Al def. Bo by submission (8:02) Gala Night"))
    assert "remove the words after the time" in refusal


def timed(header, times):
    return table(f"winner,loser,{header}", *(f"Al,Bo,{time}" for time in times.split(";")))


@pytest.mark.parametrize(
    "times",
    [
        "19:30;19:50;20:15;20:40",
        "20:00:00;20:00:00;20:00:00;20:00:00",
        "7:30;8:00;8:20;9:00",
        "19:32;19:51;20:14;20:40;21:07",
        "8:00 PM;8:20 PM",
        "8pm",
        "19:30 EST",
        "19h30",
        "19:32:10",
        "2027-01-08 19:30:00",
    ],
)
def test_times_of_day_are_refused_until_they_are_left_out(gm, file, times):
    refusal = gm.refused(IMPORT, path := file(timed("Time", times)))
    assert "times of day" in refusal
    assert "--column time=" in refusal
    assert gm.json(f"{IMPORT} --column time=", path)["columns"]["ignored"] == ["Time"]


@pytest.mark.parametrize(
    ("header", "times", "seconds"),
    [
        ("Duration", "19:30", [1170]),
        ("Time", "19:30;8:02", [1170, 482]),
        ("Time", "19:30;25:00", [1170, 1500]),
        ("Time", "15:00;20:00;14:00", [900, 1200, 840]),
        ("finish,Time", "time limit draw,20:00", [1200]),
    ],
)
def test_lengths_that_only_resemble_them_are_read(header, times, seconds):
    assert [row.result.seconds for row in read(timed(header, times))[1]] == seconds


def test_the_gm_may_say_that_they_are_lengths(gm, file):
    path = file(timed("Time", "19:30;19:50;20:15;20:40"))
    assert "(19:30)" in gm(f"{IMPORT} --column time=Time", path)


@pytest.mark.parametrize("times", ["8:00;8:30", "19:30", "19:30;19:50;20:15"])
def test_a_few_round_times_are_lengths_with_a_note(times):
    (note,) = read(timed("Time", times))[0].notes.in_order()
    first = times.partition(";")[0]
    assert note.message == f'"{first}" and the like are taken for minutes and seconds.'
