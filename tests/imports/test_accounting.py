"""Nothing is dropped or guessed in silence, and the GM can steer without editing the file."""

import shlex
from datetime import time, timedelta

import pytest

from tests.formats.files import xlsx

IMPORT = "results import --create-missing"
TABLE = "date,winner,loser,finish\n"
NIGHT = "Night, 2027-01-08\n"


def lines(gm):
    return [match["line"] for card in gm.json("card list") for match in card["matches"]]


def next_try(refusal):
    return shlex.split(refusal.rpartition("Try next: `league ")[2].rstrip("`\n"))


def test_the_summary_accounts_for_rows_columns_and_finishes(gm, file):
    gm("results import", file(NIGHT + "Ace def. Bull"))
    rows = "Ace,Bull,pin,4", ",,,", "Crow,Eel,DQ,2", "Ace,Duke,NC,1", "Ace,Ace,pin,1"
    text = "When,Winner,Loser,Method,Stars\n" + "".join(f"2027-01-08,{row}\n" for row in rows)
    options = file(text), "--column", "date=When", "--set-aside", file("", "aside.csv")
    said = gm(f"{IMPORT} --dry-run", *options)
    assert "5 rows: 2 added, 1 already in, 1 passed over, 1 set aside." in said
    assert "disqualification 1, no contest 1" in said
    assert "1 wrestler: Eel" in said
    assert gm.json(IMPORT, *options)["columns"] == {
        "used": {"date": "When", "winner": "Winner", "loser": "Loser", "finish": "Method"},
        "ignored": ["Stars"],
    }


@pytest.mark.parametrize(
    ("row", "field", "line", "titles"),
    [
        ("Ace,Bull,DQ", "finish", "Ace def. Bull by disqualification", []),
        ("Ace,Bull,World Championship", "title", "Ace def. Bull by pinfall", ["World"]),
        (",,Ace vs Bull", "drawn", "Ace vs Bull - draw", []),
    ],
)
def test_an_unread_column_that_matters_stops_the_import(gm, file, row, field, line, titles):
    refusal = gm.refused("results import", file(f"date,winner,loser,Extra\n2027-01-08,{row}"))
    assert f"--column {field}=Extra" in refusal
    gm("", *next_try(refusal))
    assert [(match["line"], match["titles"]) for match in gm.json("match list")] == [(line, titles)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ace,TBA,", "a placeholder"),
        ("Ace,Eel (pin),", "other text left in it"),
        ("Ace,Eel was robbed and everybody knows,", "other text left in it"),
        ("Ace,B.U.L.L,", 'another spelling of "Bull"'),
        ("Ace,Bull,Wrold", 'another spelling of "World"'),
        ("Ace,Bull,Yes", "a placeholder"),
    ],
)
def test_a_doubtful_new_name_stops_the_import(gm, file, row, cause):
    assert cause in gm.refused(IMPORT, file(f"date,winner,loser,title\n2027-01-08,{row}"))


def test_a_column_of_yes_and_no_names_no_card_or_belt_unless_the_gm_says(gm, file):
    path = file("date,result,PPV,Title Match\n2027-01-08,Ace def. Bull,No,Yes")
    assert gm.json(f"{IMPORT} --dry-run", path)["columns"]["ignored"] == ["PPV", "Title Match"]
    gm(f"{IMPORT} --column 'title=Title Match' --word Yes=World", path)
    assert gm.reigns() == [("Ace", "2027-01-08", 0)]


def test_a_mark_after_a_no_break_space_is_no_part_of_a_belts_name(gm, file):
    gm(IMPORT, file("date,result,title\n2027-01-08,Ace def. Bull,World\xa0(title\xa0change)"))
    assert gm.reigns() == [("Ace", "2027-01-08", 0)]


def test_a_promotions_name_does_not_look_like_a_belt(gm, file):
    path = file("date,result,Fed\n2027-01-08,Ace def. Bull,Pacific Championship Wrestling")
    assert gm.json(IMPORT, path)["columns"]["ignored"] == ["Fed"]


def test_words_give_a_finish_correct_a_name_or_vouch_for_one(gm, file):
    path = file(TABLE + "2027-01-08,Ace,Bul,curfew\n2027-01-08,Crow,TBA,pin")
    assert "--word curfew=FINISH" in gm.refused(IMPORT, path)
    gm(f"{IMPORT} --word curfew=draw --word Bul=Bull --word TBA=TBA", path)
    assert lines(gm) == ["Ace vs Bull - draw", "Crow def. TBA by pinfall"]


def test_one_sheet_of_several_is_chosen(gm, file):
    sheets = ([("date", "result"), ("2027-01-08", f"{who} def. Bull")] for who in ("Ace", "Crow"))
    path = file(xlsx(*sheets).data, "book.xlsx")
    assert "--sheet Sheet1" in gm.refused(IMPORT, path)
    gm(f"{IMPORT} --sheet sheet2", path)
    assert lines(gm) == ["Crow def. Bull by pinfall"]


def test_a_belt_shows_that_a_card_runs_backward(gm, file):
    rows = "2027-01-15,Duke,Crow", "2027-01-15,Crow,Ace", "2027-01-08,Ace,Bull"
    gm(IMPORT, file("date,winner,loser,title\n" + "".join(f"{row},World\n" for row in rows)))
    assert [holder for holder, *_ in gm.reigns()] == ["Ace", "Crow", "Duke"]


def test_faults_are_grouped_by_cause_with_the_command_to_try(gm, file):
    twice = "".join(f"2027-01-08,{name},{name},pin\n" for name in ("Ace", "Bull", "Crow"))
    path = file(TABLE + twice + "2027-01-08,Ace,,pin\n2027-01-08,Ace,Duke,pin")
    refusal = gm.refused("results import", path)
    assert refusal.count("Hint: ") == 2
    assert "4 problems, of 2 kinds." in refusal
    assert next_try(refusal)[-2:] == ["--set-aside", "results-set-aside.csv"]


def test_a_row_set_aside_keeps_the_date_above_it_and_leaves_no_trace(gm, file):
    aside = file("", "aside.csv")
    gm(IMPORT, file(TABLE + "2027-01-08,Ace,Bull,pin\n,Eel,Fox,pinn"), "--set-aside", aside)
    assert len(gm.json("wrestler list")) == 4
    gm(IMPORT, file(aside.read_text("utf-8").replace(",pinn", ",sub")))
    assert lines(gm) == ["Ace def. Bull by pinfall", "Eel def. Fox by submission"]
    assert len(gm.json("card list")) == 1


def test_setting_aside_never_replaces_another_file(gm, file):
    path = file(text := TABLE + "2027-01-08,Ace,Ace,pin\n2027-01-08,Ace,Bull,pin")
    assert "won't be replaced" in gm.refused(IMPORT, path, "--set-aside", path)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(("cell", "cause"), [("#REF!", "#REF!"), ("=A2+7", "no stored value")])
def test_a_broken_cell_is_named_and_not_taken_for_a_blank(gm, file, cell, cause):
    book = xlsx([("date", "result"), ("2027-01-08", "Ace def. Bull"), (cell, "Crow def. Duke")])
    refusal = gm.refused(IMPORT, file(book.data, "book.xlsx"))
    assert "A3" in refusal
    assert cause in refusal


def test_times_that_a_spreadsheet_took_for_hours_are_minutes(gm, file):
    times = time(12, 34), timedelta(hours=25, minutes=10), timedelta(hours=30), time(0, 1, 45)
    rows = [("2027-01-08", "Ace def. Bull", length) for length in times]
    gm(IMPORT, file(xlsx([("date", "result", "time"), *rows]).data, "book.xlsx"))
    assert [line.split()[-1] for line in lines(gm)] == ["(12:34)", "(25:10)", "(30:00)", "(1:45)"]


def test_namesakes_are_told_apart_by_their_links_and_a_comma_stays_in_a_name(empty, file):
    text = "[[Kane (wrestler)|Kane]] def. [[Kane (giant)|Kane]]\nRex Hart, Esq. def. Gus"
    report = empty.json(IMPORT, file(NIGHT + text, "night.txt"))
    assert report["new"]["wrestlers"] == ["Kane", "Kane (giant)", "Rex Hart, Esq.", "Gus"]


def test_a_saved_page_gives_its_results_and_none_of_its_chatter(gm, file):
    texts = [
        *("Name of the event:", "Bash", "Date:", "26.03.2020", "Broadcast date:", "05.04.2020"),
        *(":::: Matchguide Rating: 7.9 ::::", "World Title Match", "Ace defeats Bull (9:10)"),
        *("Three Way Match", "Bull defeats Crow and Duke", "- Crow eliminates Duke (6:35)"),
        *("All workers", '[9.0] "Good show, and Ace beats Duke for match of the night"'),
    ]
    page = "<html><body>" + "".join(f"<div>{text}</div>\n" for text in texts)
    report = gm.json("results import", file(page, "bash.html"))
    assert (report["rows"]["added"], report["rows"]["passed_over"]) == (2, 5)
    assert [(card["name"], card["date"]) for card in gm.json("card list")] == [
        ("Bash", "2020-03-26")
    ]
    assert lines(gm) == ["Ace def. Bull by pinfall (9:10)", "Bull def. Crow and Duke by pinfall"]


@pytest.mark.parametrize(("winner", "reigns"), [("Duke", "Ace Duke"), ("Ace", "Ace Crow Ace")])
def test_a_marked_title_change_is_one_though_the_file_has_a_gap(gm, file, winner, reigns):
    later = f"Later, 2027-06-04\nWorld title match: {winner} def. Crow (c) - title change"
    gm("results import", file(f"{NIGHT}World title match: Ace def. Bull\n{later}"))
    assert [holder for holder, *_ in gm.reigns()] == reigns.split()
    assert gm.json("match show m2")["belts"][0]["outcome"] == "won"


def test_many_unknown_match_types_make_one_note(gm, file):
    rows = "".join(f"2027-01-08,Ace def. Bull,Oddity {letter}\n" for letter in "ABCDEFG")
    (note,) = gm.json("results import", file("date,result,type\n" + rows))["notes"]
    assert '"Oddity E" and 2 more' in note


def test_a_table_of_several_belts_gives_the_one_that_is_named(gm, file):
    rows = "World,Ace,2026-01-10\nTV,Bull,2026-02-01\nWorld,Crow,2026-09-01"
    report = gm.json("title import World", file("title,champion,date\n" + rows))
    assert [holder for holder, *_ in gm.reigns()] == ["Ace", "Crow"]
    assert report["passed_over"] == [{"line": 3, "text": "a reign of TV"}]


def test_a_rosters_lone_weight_is_no_score(empty, file):
    report = empty.json("wrestler import --column name=Gimmick", file("Gimmick,Weight\nEel,154"))
    assert (report["added"], report["columns"]["ignored"]) == (["Eel"], ["Weight"])


def test_rows_are_set_aside_and_known_again_on_either_database(either, file):
    rows = "Ace,Bull,pin,World", "Eel,Eel,pin,TV", "Crow,Ace,sub,World", "Ace,Bull,pinn,"
    text = "date,winner,loser,finish,title\n" + "".join(f"2027-01-08,{row}\n" for row in rows)
    options = file(text), "--set-aside", file("", "aside.csv")
    counts = [either.json(IMPORT, *options)["rows"] for _ in range(2)]
    assert [(c["added"], c["already_in"], c["set_aside"]) for c in counts] == [(2, 0, 2), (0, 2, 2)]
    assert [wrestler["name"] for wrestler in either.json("wrestler list")] == [
        "Ace",
        "Bull",
        "Crow",
    ]
    assert [holder for holder, *_ in either.reigns()] == ["Ace", "Crow"]
