from datetime import date

import pytest

from league.errors import LeagueError
from league.formats.dates import DateOrder, read_date, read_dates
from league.formats.problems import Problems
from tests.formats.files import options_in


@pytest.mark.parametrize(
    "text",
    [
        *("1987-06-12", "1987/6/12", "19870612", "1987-06-12T20:00:00Z", "1987年6月12日"),
        *("June 12, 1987", "jun. 12 1987", "Friday, June 12th, 1987", "12th of June 1987"),
        *("12-Jun-87", "12 JUNE 1987", "12.06.1987", "12. 6. 1987", "June\xa012, 1987 8:00 PM"),
    ],
)
def test_spellings_of_one_day(text):
    assert read_date(text) == date(1987, 6, 12)


def test_numbers_that_can_be_read_only_one_way():
    assert read_date("25/1/2027") == read_date("1/25/27") == date(2027, 1, 25)
    assert read_date("3/3/2027") == date(2027, 3, 3)


def test_an_ambiguous_date_is_refused_with_both_ways_to_write_it():
    with pytest.raises(LeagueError, match="8 January 2027 or 1 August 2027") as refusal:
        read_date("8/1/2027")
    assert refusal.value.hint == "write it as 2027-01-08 or 2027-08-01."


def test_the_order_settles_it():
    assert read_date("8/1/2027", DateOrder.DMY) == date(2027, 1, 8)
    assert read_date("8.1.2027", DateOrder.MDY) == date(2027, 8, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-02-29", "no such day"),
        ("13/13/2027", "no such day"),
        ("1987", "does not name a day"),
        ("June 1987", "does not name a day"),
        ("tomorrow", "not a date"),
    ],
)
def test_what_is_no_day_is_refused(text, cause):
    with pytest.raises(LeagueError, match=cause):
        read_date(text)


def column(*texts):
    problems = Problems("f")
    return read_dates(enumerate(texts, 2), problems), problems.found


def test_a_later_row_settles_the_column():
    assert column("8/1/2027", "8/15/2027")[0]["8/1/2027"] == date(2027, 8, 1)
    assert column("8/1/2027", "15/1/2027")[0]["8/1/2027"] == date(2027, 1, 8)


def test_an_unsettled_column_names_the_flag_once():
    [problem] = column("8/1/2027", "9/1/2027")[1]
    assert problem.line == 2
    assert options_in(problem.hint) == {"date_order": "dmy"}


def test_a_column_in_both_orders_names_both_lines():
    [problem] = column("15/1/2027", "1/22/2027")[1]
    assert problem.line == 3
    assert "line 2" in problem.message


def test_a_spreadsheets_day_number_is_a_date():
    assert column("36526")[0] == {"36526": date(2000, 1, 1)}
