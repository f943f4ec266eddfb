import pytest

from league.errors import LeagueError
from league.names import clean_name


@pytest.mark.parametrize("name", ['"', '" "', "“”", "'", '\\"', ",", "\u200b", "\u0301"])
def test_what_a_slip_leaves_behind_is_no_name(name):
    with pytest.raises(LeagueError, match="only quotation marks"):
        clean_name(name)


@pytest.mark.parametrize("name", ['"Big" Tom', "???", "😀", "武藤", "'X'"])
def test_a_name_needs_no_latin_letter(name):
    assert clean_name(name) == name
