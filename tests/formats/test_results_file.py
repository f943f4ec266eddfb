from datetime import date, time

import pytest

from league.errors import BadFile
from league.formats.dates import DateOrder
from league.formats.notation.bookings import KnownNames
from league.formats.notation.result_lines import write_result
from league.formats.results.file import read_results
from league.formats.results.text import result_lines_in
from tests.formats.files import file, options_in, read_by, xlsx

NOBODY = KnownNames([])
EXPECTED = [
    (date(2027, 1, 8), "Week 1", "A def. B by submission (12:34)"),
    (date(2027, 1, 8), "Week 1", "C vs D - draw"),
    (date(2027, 1, 15), "Week 2", "B def. A by pinfall"),
]
CARDS = "{}\nA def. B by submission (12:34)\nC vs D - draw\n---\n\n{}\n  B def. A\n"


def read(source, order=None):
    rows, problems = read_by(read_results, source, NOBODY, order=order)
    assert problems == []
    return [(row.date, row.card, write_result(row.result)) for row in rows]


@pytest.mark.parametrize(
    "headings",
    [
        ("Week 1, 2027-01-08", "Week 2, January 15, 2027"),
        ("Our results\n\nWeek 1 (8/1/2027)", "# a comment\nWeek 2 - 15/1/2027"),
        ("## Week 1, Friday, January 8, 2027", "**Week 2, 15 Jan 2027**"),
        ("January 8, 2027: Week 1", "[b]Week 2, 15.01.2027[/b]"),
    ],
)
def test_text_with_a_heading_above_each_card(headings):
    assert read(file(CARDS.format(*headings))) == EXPECTED


@pytest.mark.parametrize(
    "source",
    [
        file(
            "Result;Event;Date\nA def. B by submission (12:34);Week 1;1/8/2027\nC vs D - draw;;\n"
            ";Week 2;1/15/2027\nB def. A;;"
        ),
        xlsx(
            [
                ["Date", "Show", "Winner", "Loser", "Finish", "Time"],
                [date(2027, 1, 8), "Week 1", "A", "B", "Sub", time(12, 34)],
                [date(2027, 1, 8), "Week 1", "C", "D", "Draw", "-"],
                [date(2027, 1, 15), "Week 2", "B", "A"],
            ]
        ),
    ],
)
def test_tables_as_people_keep_them(source):
    assert read(source) == EXPECTED


def test_titles_come_from_the_column_and_the_line_once_each():
    text = "date,result,title,type\n2027-01-08,World title match: A def. B,World Title; TV,cage"
    [row], _ = read_by(read_results, file(text), NOBODY)
    assert (row.titles, row.match_type) == (("World Title", "TV"), "cage")
    assert row.card == "Card of 2027-01-08"


def test_an_unsettled_date_needs_the_order():
    source = file("Week 1, 8/1/2027\nA def. B")
    [problem] = read_by(read_results, source, NOBODY)[1]
    assert options_in(problem.hint) == {"date_order": "dmy"}
    assert read(source, DateOrder.MDY)[0][0] == date(2027, 8, 1)


def test_every_fault_is_reported_by_line():
    text = "A def. B\nWeek 1, 2027-02-30\nA vs B\nWeek 2, 2027-03-01\nA def. B\nnonsense"
    rows, problems = read_by(read_results, file(text), NOBODY)
    assert [row.line for row in rows] == [5]
    assert sorted(problem.line for problem in problems) == [1, 2, 3, 6]


def test_a_new_card_does_not_inherit_a_date():
    text = "date,card,result\n2027-01-08,Week 1,A def. B\n,Week 2,B def. A"
    assert [str(p) for p in read_by(read_results, file(text, "f"), NOBODY)[1]] == [
        "f:3: This row has no date."
    ]


def test_a_table_without_results_is_refused():
    with pytest.raises(BadFile, match='no "result" column'):
        read(file("date,card\n2027-01-08,Week 1"))


def test_one_cards_lines_leave_out_comments_and_its_heading():
    text = "Week 1, 2027-01-08\n\n# the opener\nA def. B\n> a fine match\n#1 Fan def. C"
    assert result_lines_in(file(text), KnownNames(())) == [
        (4, "A def. B", None),
        (6, "#1 Fan def. C", None),
    ]
