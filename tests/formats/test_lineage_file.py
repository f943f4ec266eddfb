import json
from datetime import date
from pathlib import Path

import pytest

from league.formats.input_file import InputFile
from league.formats.lineage.file import Holder, RowKind, read_lineage
from league.formats.notation.bookings import KnownNames
from league.formats.reading import Reading
from tests.formats.files import file

DATA = Path(__file__).parents[3] / "shared" / "data"
NOBODY = KnownNames([])


def lineage_in(source, known):
    rows = read_lineage(reading := Reading(source), known)
    return rows, reading.problems.found, reading.notes.in_order()


def read(text, known=NOBODY):
    rows, problems, notes = lineage_in(file(text), known)
    assert problems == []
    return rows, notes


def outline(rows):
    return [(" & ".join(h.name for h in row.holders) or row.change, str(row.date)) for row in rows]


@pytest.mark.skipif(not DATA.is_dir(), reason="the published IWGP history is not beside the repo")
def test_the_iwgp_history_reads_as_published():
    rows, problems, notes = lineage_in(InputFile.open(DATA / "iwgp-heavyweight.csv"), NOBODY)
    published = json.loads((DATA / "iwgp-heavyweight.expected.json").read_text("utf-8"))["reigns"]
    assert (problems, notes) == ([], [])
    assert [(r.holders[0].name, str(r.date), r.days, r.defenses) for r in rows if r.holders] == [
        (r["holder"], r["won"], r["days"], r["defenses"]) for r in published
    ]
    assert sum(row.change is RowKind.VACANCY for row in rows) == 10
    assert (Holder("Keiji Mutoh", ("The Great Muta",)),) in [row.holders for row in rows]


@pytest.mark.parametrize(
    ("cell", "names", "team"),
    [
        ("The Birds\n(Hawk (2) and Owl)", ["Hawk", "Owl"], "The Birds"),
        (r"The Birds (3)\n(Hawk, Owl (2, 4) and Tit)[a]", ["Hawk", "Owl", "Tit"], "The Birds"),
        ("The Birds (Hawk (2) and Owl", ["Hawk", "Owl"], "The Birds"),
        ("Hawk & Owl (The Birds)", ["Hawk", "Owl"], "The Birds"),
        ("The Birds: Hawk & Owl", ["Hawk", "Owl"], "The Birds"),
        ("Rock and Roll Birds (Hawk and Owl)", ["Hawk", "Owl"], "Rock and Roll Birds"),
        ("Hawk (2) and Owl, Jr.†", ["Hawk", "Owl, Jr."], None),
        ("Hawk and Owl (II)", ["Hawk", "Owl (II)"], None),
        ("Comet, KidKid Comet[12][Note 1]", ["Kid Comet"], None),
        ("Comet !Kid Comet *", ["Kid Comet"], None),
        ("Retired Colonel", ["Retired Colonel"], None),
    ],
)
def test_holders_and_teams(cell, names, team):
    [row], _ = read(f'Wrestlers:,Date:\n"{cell}",12.06.1987')
    assert ([holder.name for holder in row.holders], row.team) == (names, team)


def test_former_names_go_to_their_own_holder():
    [row], _ = read("champion,date\nBirds (Hawk (formerly Chick) (2) and Owl),1987-06-12")
    assert row.holders == (Holder("Hawk", ("Chick",)), Holder("Owl"))


def test_a_known_name_is_neither_a_vacancy_nor_a_footnote():
    rows, _ = read("name,date\nVacant,2000-01-01\n[b],2000-01-02", KnownNames(["Vacant", "[b]"]))
    assert outline(rows) == [("Vacant", "2000-01-01"), ("[b]", "2000-01-02")]


BODY = """
The Northern years,The Northern years,The Northern years,The Northern years
1,Hawk,"000000002000-01-01-0000January 1, 2000",Show,Oslo,1,"7003123800000000000♠1,238",
2,Owl,"May 23, 2003[b] (aired May 30)",Show,Oslo,1,<1,
—,Title held up,"May 23, 2003",—,—,—,—,
3,Tit,"June 1, 2003",Show,Oslo,1,9,
3,Tit,"June 1, 2003",Show,Oslo,1,9,
—,Unified with the World title,"June 10, 2003",—,—,—,—,
"""


@pytest.mark.parametrize(
    "header",
    [
        "#,Champion,Date[a],Event,Location,Reign,Days held,Notes",
        "No.,Champion,Championship change,,,Reign statistics,,Notes\n"
        ",,Date,Event,Location,Reign,Days,",
        "No.,Champion,Championship change,Reign statistics,Notes\nDate,Event,Location,Reign,Days",
        "No.,Champion,Championship change,Championship change,Championship change,"
        "Reign statistics,Reign statistics,Notes\n"
        "No.,Champion,Date,Event,Location,Reign,Days,Notes",
        "No.,Champion,Championship change Date,Event,Location,Reign,Reign statistics.Days,Notes",
    ],
)
def test_a_copied_page_with_its_debris(header):
    rows, notes = read(header + BODY)
    assert outline(rows) == [
        ("Hawk", "2000-01-01"),
        ("Owl", "2003-05-23"),
        ("vacancy", "2003-05-23"),
        ("Tit", "2003-06-01"),
        ("retirement", "2003-06-10"),
    ]
    assert [row.days for row in rows] == [1238, 0, None, 9, None]
    assert [note.message for note in notes] == [
        '"The Northern years" is taken for a heading, and left out.'
    ]


def test_newest_first_keeps_the_order_within_a_day():
    rows, _ = read("champion,date\nC,2000-02-01\nB,2000-02-01\nA,2000-01-01")
    assert [name for name, _ in outline(rows)] == ["A", "B", "C"]


def test_days_that_disagree_are_noted_and_the_dates_trusted():
    rows, [note] = read("champion,date,days\nA,2000-01-01,40\nB,2000-02-01,431+")
    assert (note.line, note.message) == (2, "The table gives A 40 days, but its dates give 31.")
    assert rows[1].date == date(2000, 2, 1)


def test_a_reign_lost_before_the_next_leaves_a_vacancy():
    rows, _ = read("champion,won,lost\nA,1/2/2000,25/2/2000\nB,1/3/2000,present")
    assert outline(rows) == [("A", "2000-02-01"), ("vacancy", "2000-02-25"), ("B", "2000-03-01")]


def test_a_revived_title_was_only_vacant():
    rows, _ = read("champion,date,days\nA,2000-01-01,9\nDeactivated,,\nB,2001-01-01,")
    assert outline(rows)[1] == ("vacancy", "2000-01-10")


def test_interim_reigns_count_and_unofficial_ones_are_noted():
    rows, [note] = read(
        "#,champion,date,days\n1,A,2000-01-01,31\n—,B (interim),2000-01-05,27\n"
        "†,C,2000-01-09,1\n2,B,2000-02-01,"
    )
    assert [(row.holders[0].name, row.interim) for row in rows] == [
        ("A", False),
        ("B", True),
        ("B", False),
    ]
    assert "unofficial" in note.message


def test_a_reign_needs_a_date_and_a_name():
    text = "#,champion,date\n1,A,Spring 1987\n2,B,Smarch 1988\n3,C,Unknown\n4,N/A,1990-01-01"
    _, problems, _ = lineage_in(file(text), NOBODY)
    assert [(problem.line, problem.message) for problem in problems] == [
        (2, '"Spring 1987" does not name a day.'),
        (3, '"Smarch 1988" does not name a day.'),
        (4, "The row for C has no date."),
        (5, "This row names no champion."),
    ]


@pytest.mark.parametrize("step", [1, -1])
def test_a_year_or_month_alone_gets_the_likeliest_day_and_a_note(step):
    body = [
        "A,1987,",  # nothing to go on
        "B,1988-06-10,",
        "C,June 1988,",  # not before B
        "D,1989-01-01,40",
        "E,February 1989,",  # 40 days after D
        "F,1990,10",  # 10 days before G
        "G,1990-05-11,",
    ]
    rows, notes = read("\n".join(["champion,date,days", *body[::step]]))
    assert [day for _, day in outline(rows)] == [
        *("1987-01-01", "1988-06-10", "1988-06-10", "1989-01-01"),
        *("1989-02-10", "1990-05-01", "1990-05-11"),
    ]
    assert [name for name, _ in outline(rows)] == list("ABCDEFG")
    assert sum("names no day" in note.message for note in notes) == 4


def test_a_teams_name_alone_means_its_latest_members():
    rows, _ = read(
        "champion,date\nHill and Dale Express (A and B),1990-01-01\n"
        "Hill and Dale Express (A and C),1990-02-01\nX and Y,1990-03-01\n"
        "Hill & Dale Express,1990-04-01"
    )
    assert (outline(rows)[-1][0], rows[-1].team) == ("A & C", "Hill and Dale Express")


def test_vacancies_told_only_in_the_notes_are_pointed_out():
    _, [note] = read("champion,date,notes\nA,1990-01-01,Later vacated.\nB,1991-01-01,")
    assert (note.line, "no row does" in note.message) == (2, True)


@pytest.mark.parametrize(
    ("cell", "known", "holders"),
    [
        ("The Flint Brothers (Rick and Scott Flint)", [], "Rick Flint & Scott Flint"),
        ("The Von Oaks (Al, Bo and Cy Von Oak)", [], "Al Von Oak & Bo Von Oak & Cy Von Oak"),
        ("Rick and Scott Flint", ["Rick Flint"], "Rick Flint & Scott Flint"),
        ("The Flints (Rick and Scott Flint)", ["Rick"], "Rick & Scott Flint"),
        ("Hawk and Kid Comet", [], "Hawk & Kid Comet"),
        ("Team Comet (Hawk and Kid Comet)", [], "Hawk & Kid Comet"),
        ("Big Tom and Kid Comet (Loud, Proud, and Rowdy)", [], "Big Tom & Kid Comet"),
        ("Hawk and Owl (Rock and Roll)", ["Hawk", "Owl"], "Hawk & Owl"),
        ("Big Noise and Bad News (Hawk and Owl)", ["Owl"], "Hawk & Owl"),
        ("**Big&nbsp;Tom** &amp; Owl&nbsp;", [], "Big Tom & Owl"),
    ],
)
def test_partners_are_told_from_their_team_and_share_a_surname_only_on_evidence(
    cell, known, holders
):
    rows, _ = read(f'champion,date\n"{cell}",2020-01-01\n', KnownNames(known))
    assert outline(rows) == [(holders, "2020-01-01")]


def test_a_surname_shown_in_one_row_holds_for_the_others_and_gets_a_note():
    rows, notes = read(
        "champion,date\nRick and Scott Flint,2020-01-01\nRick Flint and Owl,2021-01-01\n"
    )
    assert outline(rows)[0][0] == "Rick Flint & Scott Flint"
    assert [(note.line, note.message) for note in notes] == [(2, "Rick is taken for Rick Flint.")]


def test_an_interim_reign_ends_on_its_date_and_hides_no_vacancy():
    rows, _ = read(
        "champion,date,ended\nAce,2020-01-01,2020-06-01\nBull (interim),2020-02-01,2020-03-01\n"
        "Crow,2020-07-01,\n"
    )
    ends = [(str(row.date), row.interim) for row in rows if row.change is RowKind.VACANCY]
    assert ends == [("2020-03-01", True), ("2020-06-01", False)]
